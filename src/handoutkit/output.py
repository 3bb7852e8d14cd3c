"""What a job did, and a folder for its files that spares those that have been edited."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain, count
from os.path import exists
from pathlib import Path, PurePosixPath

from handoutkit.disk import clear_parts, move, turn_in, whole_file
from handoutkit.names import portable, room_in, shortened
from handoutkit.problems import Finding, HandoutError, Problem, file_problem
from handoutkit.record import (
    JOURNAL,
    RECORD,
    Entry,
    Origin,
    add_to_journal,
    digest_of,
    read_record,
    record_text,
)

_NO_ORIGIN = Origin()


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
    skipped: list[Problem] = field(
        default_factory=list
    )  # hidden folders and earlier output, among the inputs
    repaired: list[Problem] = field(default_factory=list)  # which repaired copy a pack gave to whom
    # For a pack's cover note: the names of the files that need a colour printer, and of what has pieces.
    in_colour: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    larger: list[tuple[str, float]] = field(
        default_factory=list
    )  # files whose type is above their look's size

    def include(self, other: "Report") -> None:
        """Add another report's entries, but none twice: the looks of one file often share a warning."""
        for name, entries in vars(other).items():
            own = getattr(self, name)
            own += [entry for entry in entries if entry not in own]

    @property
    def ok(self) -> bool:
        """Whether all was done, and nothing needs a person."""
        return not (self.kept or self.errors or any(finding.level == "fail" for finding in self.findings))


class OutputFolder:
    """A folder that remembers what was written in it. Open one with `output_folder`.

    A name is a path within it, with forward slashes.
    """

    def __init__(self, root: Path, force: bool, report: Report) -> None:
        self.root, self.force, self.report = root, force, report
        self.entries = read_record(root)
        self._touched: set[str] = set()
        self._set_aside: dict[str, list[str]] = defaultdict(list)  # the renamings, by the files' source

    def write(self, name: str, data: bytes, group: str = "", origin: Origin = _NO_ORIGIN) -> None:
        """Write a file, unless the one there has been edited. One from another source is renamed first."""
        path, digest = self.root / name, hashlib.sha256(data).hexdigest()
        old, new = self.entries.get(name, Entry()), Entry(frozenset([digest]), group, origin)
        self._touched.add(name)
        with self._reporting(path):
            present = digest_of(path)
            if present not in {None, digest, *old.digests} and not self.force:
                self.report.kept.append(path)
                return
            self.root.mkdir(exist_ok=True)  # a run that wrote nothing may just have removed it
            if present not in (None, digest) and old.origin.is_other_than(origin):
                self._rename(name)
            add_to_journal(self.root, name, new)
            if present != digest:
                with whole_file(path, self.root) as file:
                    file.write(data)
            self.entries[name] = new
            self.report.written.append(path)

    def remove_others(self, group: str, needed: Collection[str], origin: Origin) -> None:
        """Remove the unedited files of `group` that are no longer needed."""
        for name in sorted(
            n for n, entry in self.entries.items() if entry.group == group and n not in needed
        ):
            path = self.root / name
            self._touched.add(name)
            with self._reporting(path):
                if path.exists() and self.entries[name].origin.is_other_than(origin):
                    self._rename(name)
                elif self.is_unedited(name):
                    path.unlink()
                    self.report.removed.append(path)
                elif path.exists():
                    message = "this sheet is no longer needed, but it has been edited, so it was kept"
                    self.report.warnings.append(Problem(message, "delete it when you like", str(path)))
                    continue
                self.entries.pop(name, None)

    def untouched(self) -> dict[str, Entry]:
        """The recorded files that this run has neither written nor named."""
        return {name: entry for name, entry in self.entries.items() if name not in self._touched}

    def is_unedited(self, name: str) -> bool:
        return name in self.entries and digest_of(self.root / name) in self.entries[name].digests

    def set_aside(self, name: str, to: str = "") -> bool:
        """Rename a recorded file, to `to` if that is free. Tells whether its old name is now free."""
        with self._reporting(self.root / name):
            self._rename(name, to)
        return name not in self.entries

    def close(self) -> None:
        for source, renamings in self._set_aside.items():
            if not source:
                cause = "an earlier copy of the same name had words that the new one lacks"
            elif exists(source):  # noqa: PTH110 (Path's own may raise)
                cause = f"what was made from another file, {source}, had the same name"
            else:
                cause = f"what was made from {source}, which is no longer there, had the same name"
            message = f"{cause}, so {', '.join(renamings)}"
            self.report.warnings.append(Problem(message, "delete what you no longer need", str(self.root)))
        with self._reporting(self.root / RECORD):
            if self.entries:
                with whole_file(self.root / RECORD, self.root) as file:
                    file.write(record_text(self.entries))
            (self.root / JOURNAL).unlink(missing_ok=True)

    def _rename(self, name: str, to: str = "") -> None:
        entry = self.entries[name]._replace(group="")
        source = entry.origin.source and (self.root / entry.origin.source).resolve()
        others = self._names_after(source.parent.name if source else "earlier", PurePosixPath(name))
        new_name = next(
            candidate
            for candidate in chain([to] if to else [], others)
            if not (self.root / candidate).exists()
            or (source and self.is_unedited(candidate) and self.entries[candidate].origin == entry.origin)
        )
        add_to_journal(self.root, new_name, entry)
        move(self.root / name, self.root / new_name)
        self.entries[new_name] = entry
        if new_name != to:  # that one is still its source's own, and may be out of date
            self._touched.add(new_name)
        del self.entries[name]
        self._set_aside[str(source)].append(f"{name} is now {PurePosixPath(new_name).name}")

    def _names_after(self, folder: str, name: PurePosixPath) -> Iterator[str]:
        for number in count(1):
            ending = f" ({number})" * (number > 1) + name.suffix
            stem = shortened(f"{portable(folder)}-{name.stem}", room_in(self.root / name.parent, ending))
            yield str(name.with_name(stem + ending))

    @contextmanager
    def _reporting(self, path: Path) -> Iterator[None]:
        """One file that cannot be written does not stop the rest."""
        try:
            yield
        except OSError as error:
            self.report.include(Report(errors=[file_problem(error, path, "write")]))
        except HandoutError as error:
            self.report.include(Report(errors=list(error.problems)))


@contextmanager
def output_folder(root: Path, force: bool, report: Report) -> Iterator[OutputFolder]:
    """Open a folder for one run. A second run into the same folder waits for the first."""
    with ExitStack() as stack:
        try:
            is_new = not root.exists()
            root.mkdir(parents=True, exist_ok=True)
            stack.enter_context(turn_in(root))
            folder = OutputFolder(root, force, report)
            (root / JOURNAL).touch()  # an unwritable folder fails here, before any work
            clear_parts(root)
        except OSError as error:
            raise HandoutError(file_problem(error, root, "write")) from error
        stack.callback(folder.close)
        yield folder
    if is_new:
        with suppress(OSError):  # it goes only if nothing was written
            root.rmdir()
