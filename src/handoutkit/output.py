"""Writing files whole or not at all, and sparing those that someone has edited."""

import hashlib
import json
import os
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from handoutkit.problems import Finding, HandoutError, Problem, file_problem

RECORD = ".handoutkit.json"
RECORD_VERSION = 1
_JOURNAL = ".handoutkit.journal"
_LOCK = ".handoutkit.lock"
_PART = ".handoutkit-part"
_LONGEST_PART_NAME = 40  # characters of the file's own name, so that the whole is never too long


@dataclass
class Report:
    """What a job did."""

    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    checked: list[Path] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    # For a pack's cover note: the names of the files that need a colour printer, and of what has pieces.
    in_colour: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)

    def include(self, other: "Report") -> None:
        """Add another report's entries, but none twice: the looks of one file often share a warning."""
        for name, entries in vars(other).items():
            own = getattr(self, name)
            own += [entry for entry in entries if entry not in own]

    @property
    def ok(self) -> bool:
        """Whether all was done, and nothing needs a person."""
        return not (self.kept or self.errors or any(finding.level == "fail" for finding in self.findings))


@contextmanager
def whole_file(path: Path, part: Path | None = None) -> Iterator[IO[bytes]]:
    """Open a file that takes its name only when it is complete."""
    part = part or path.with_name(f".{path.name[:_LONGEST_PART_NAME]}.{os.getpid()}{_PART}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with part.open("wb") as file:
            yield file
        part.replace(path)
    except OSError as error:
        raise HandoutError(file_problem(error, path, "write")) from error
    finally:
        with suppress(OSError):
            part.unlink()


class OutputFolder:
    """A folder that remembers what was written in it. Open one with `output_folder`."""

    def __init__(self, root: Path, force: bool, report: Report) -> None:
        self.root, self.force, self.report = root, force, report
        self._hashes: dict[str, set[str]] = defaultdict(set)
        self._groups: dict[str, set[str]] = defaultdict(set)
        for name, entry in _read_record(root):
            self._remember(name, entry["sha256"], entry["group"])

    def write(self, name: str, data: bytes, group: str = "") -> None:
        """Write `name`, a path with forward slashes, unless the file there has been edited."""
        path, new = self.root / name, hashlib.sha256(data).hexdigest()
        try:
            present = _hash_of(path)
            if present not in {None, new, *self._hashes[name]} and not self.force:
                self.report.kept.append(path)
                return
            self.root.mkdir(exist_ok=True)  # a run that wrote nothing may just have removed it
            self._journal(name, new, group)
            if present != new:
                with whole_file(path, self.root / _PART) as file:
                    file.write(data)
            self._hashes[name] = {new}
            self.report.written.append(path)
        except OSError as error:
            self.report.errors.append(file_problem(error, path, "write"))
        except HandoutError as error:
            self.report.errors += error.problems

    def remove_others(self, group: str, needed: Collection[str]) -> None:
        """Remove the unedited files of `group` that are no longer needed."""
        for name in sorted(self._groups[group].difference(needed)):
            path = self.root / name
            try:
                present = _hash_of(path)
                if present in self._hashes[name]:
                    path.unlink()
                    self.report.removed.append(path)
                elif present:
                    message = "this sheet is no longer needed, but it has been edited, so it was kept"
                    self.report.warnings.append(Problem(message, "delete it when you like", str(path)))
                    continue
                self._groups[group].discard(name)
            except OSError as error:
                self.report.errors.append(file_problem(error, path, "write"))

    def save_record(self) -> None:
        files = {
            name: {"sha256": sorted(self._hashes[name]), "group": group}
            for group, names in self._groups.items()
            for name in names
        }
        record = json.dumps({"version": RECORD_VERSION, "files": files}, indent=1, sort_keys=True)
        if files:
            with whole_file(self.root / RECORD, self.root / _PART) as file:
                file.write(record.encode() + b"\n")
        (self.root / _JOURNAL).unlink(missing_ok=True)

    def _journal(self, name: str, digest: str, group: str) -> None:
        """Note a file before it appears, so that a run that is killed doesn't make it look edited."""
        with (self.root / _JOURNAL).open("a", encoding="ascii") as journal:
            journal.write("\n" + json.dumps([name, {"sha256": [digest], "group": group}]))
        self._remember(name, [digest], group)

    def _remember(self, name: str, digests: Collection[str], group: str) -> None:
        self._hashes[name].update(digests)
        self._groups[group].add(name)


@contextmanager
def output_folder(root: Path, force: bool, report: Report) -> Iterator[OutputFolder]:
    """Open a folder for one run. A second run into the same folder waits for the first."""
    with ExitStack() as stack:
        try:
            is_new = not root.exists()
            root.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_locked(root))
        except OSError as error:
            raise HandoutError(file_problem(error, root, "write")) from error
        folder = OutputFolder(root, force, report)
        try:
            yield folder
        finally:
            try:
                folder.save_record()
            except HandoutError as error:
                report.errors += error.problems
    if is_new:
        with suppress(OSError):  # it goes only if nothing was written
            root.rmdir()


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """The system frees these locks when a run is killed. The filelock package takes 50 ms to import."""
    if sys.platform == "win32":
        import msvcrt

        with (root / _LOCK).open("ab") as file:
            while True:
                with suppress(OSError):  # each try waits for ten seconds
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
            yield
    else:
        import fcntl

        (root / _JOURNAL).touch()  # an unwritable folder fails here, before any work
        descriptor = os.open(root, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def _hash_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except FileNotFoundError:
        return None


def _read_record(root: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """What earlier runs wrote. Whatever is damaged is passed over, so its files count as edited."""
    entries = []
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        record = json.loads((root / RECORD).read_bytes())
        if record["version"] > RECORD_VERSION:
            message = "this folder was written by a newer handoutkit"
            raise HandoutError.of(message, "update handoutkit, or choose another folder", root)
        entries += record["files"].items()
    with suppress(OSError):
        for line in (root / _JOURNAL).read_bytes().splitlines():
            with suppress(ValueError):
                entries.append(json.loads(line))
    for entry in entries:
        match entry:
            case [str(name), {"sha256": [*digests], "group": str()} as facts] if all(
                isinstance(digest, str) for digest in digests
            ) and _stays_inside(name):
                yield name, facts


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts and "\0" not in name
