"""Which of a folder's files a job takes, and telling the user of the rest."""

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from os.path import exists, isdir, isfile, islink, realpath
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from handoutkit.marks import NOTE
from handoutkit.names import as_stored
from handoutkit.office.opening import SUFFIXES
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem, file_problem, listed
from handoutkit.readers.activity.limits import MOST_MEGABYTES
from handoutkit.readers.formats import CONVERTED, PICTURES, needs_import
from handoutkit.record import Entry, digest_of, read_record
from handoutkit.textfile import read_bytes

_LITTER = ("~$", ".~lock", "._", ".handoutkit", ".ds_store", "thumbs.db", "desktop.ini")
_SYSTEM_FOLDERS = ("__macosx", "$recycle.bin", "system volume information")
_MOST_SKIPPED = 8  # files named for one folder, which is itself named
_OUTPUT = "unedited files that handoutkit made"
_OFFICE_FILES = {*SUFFIXES, *CONVERTED, *CONVERTED.values()}
_PICTURES = (*PICTURES, ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".svg")

Key = TypeVar("Key")


class Wanted(NamedTuple):
    """What a job looks for in a folder, and what it says if there is none."""

    suffixes: tuple[str, ...]
    description: str  # of one such file
    advice: str = "name another"
    takes_output: bool = False  # handoutkit's own, from earlier runs
    names_the_rest: bool = True

    @property
    def kinds(self) -> str:
        return f"{self.description}s"

    @property
    def takes_activity_names(self) -> bool:
        return ".md" in self.suffixes


class _Reason(NamedTuple):
    """Why files are not taken, though they are of the right kind."""

    folder: Path
    words: str
    names_all: bool = False


def is_litter(path: Path) -> bool:
    """Whether a program left it there, as Word does its lock files. Nobody would miss it."""
    name = path.name.casefold()
    return name.startswith(_LITTER) or name.endswith(".handoutkit-part")


class FolderSearch:
    """`given` is all that the user gave the job, and `apart_from` what the job itself reads or writes."""

    def __init__(
        self, wanted: Wanted, report: Report, apart_from: Collection[Path], given: Collection[Path]
    ) -> None:
        self._wanted, self._report = wanted, report
        self._apart_from, self._given = set(map(_real, apart_from)), set(map(_real, given))
        self._record_in = cache(_record_in)

    def files_in(self, folder: Path) -> list[Path]:
        reasons = dict(self._walk(folder))
        of_the_kind = sorted(filter(self._is_wanted, reasons))
        reasons |= self._output_among([path for path in of_the_kind if not reasons[path]], folder)
        reasons |= self._printouts_among([path for path in of_the_kind if not reasons[path]])
        files = [path for path in of_the_kind if not reasons[path] or _real(path) in self._given]
        skipped = _grouped((reason, path) for path in of_the_kind if (reason := reasons[path]))
        for reason, paths in skipped.items():
            if missed := [path for path in paths if _real(path) not in self._given]:
                self._report.skipped.append(_skipped(reason, missed))
        if self._wanted.names_the_rest:
            others = (path for path, reason in reasons.items() if not (reason or self._is_wanted(path)))
            unasked = (path for path in others if _real(path) not in self._given)
            self._name_left_out([path for path in unasked if not self._written_in(path)], files)
        if not (files or (skipped and len(self._given) > 1)):
            message = f"this folder has no {self._wanted.description}" + " but those skipped" * bool(skipped)
            advice = "give one of them by its own name" if skipped else self._wanted.advice
            self._report.errors.append(Problem(message, advice, str(folder)))
        return files

    def _is_wanted(self, path: Path) -> bool:
        """A link that leads nowhere is taken, so that it gets its error."""
        return path.suffix.lower() in self._wanted.suffixes and (isfile(path) or not exists(path))

    def _walk(self, folder: Path, reason: _Reason | None = None) -> Iterator[tuple[Path, _Reason | None]]:
        try:
            paths = sorted(path for path in folder.iterdir() if not is_litter(path))
        except OSError as error:
            self._report.errors += [] if reason else [file_problem(error, folder, "read")]
            return
        for path in paths:
            if isdir(path) and not islink(path):
                yield from self._walk(path, reason or self._reason_for_folder(path))
            elif reason and _real(reason.folder) in self._apart_from and self._written_in(path):
                continue  # the job is refreshing its own output
            elif _real(path) not in self._apart_from:
                yield path, reason or (_Reason(folder, "hidden files") if _is_hidden(path) else None)

    def _reason_for_folder(self, folder: Path) -> _Reason | None:
        if _is_hidden(folder):
            return _Reason(folder, "hidden folders")
        if _real(folder) in self._apart_from:
            return _Reason(folder, "files in the folder that is being written")
        if isfile(folder / NOTE) and isdir(folder / "learners") and not self._wanted.takes_output:
            return _Reason(folder, "the files of an earlier pack")
        return None

    def _output_among(self, files: Sequence[Path], folder: Path) -> dict[Path, _Reason]:
        """Whoever gives a folder of nothing but output means that output, unless they give its originals.

        A PDF of ours is never meant, since reading it could only lose what its original has.
        """
        if self._wanted.takes_output:
            return {}
        top, roots = _real(folder), {path: root for path in files if (root := self._written_in(path))}
        originals = tuple(f"{path.stem}-" for path in self._given if isfile(path) and not self._entry(path))
        is_meant = all(self._entry(path) for path in files if not needs_import(path))
        return {
            path: _Reason(folder if top.is_relative_to(root) else folder / root.relative_to(top), _OUTPUT)
            for path, root in roots.items()
            if not (is_meant and top.is_relative_to(root))
            or path.name.startswith(originals)
            or needs_import(path)
        }

    def _printouts_among(self, files: Sequence[Path]) -> dict[Path, _Reason]:
        """A PDF is taken to be made from the office file of its name, which makes the better copy."""
        stems = {
            (path.parent, as_stored(path.stem)) for path in files if path.suffix.lower() in _OFFICE_FILES
        }
        return {
            path: _Reason(path.parent, "PDFs beside an office file of the same name", names_all=True)
            for path in files
            if path.suffix.lower() == ".pdf" and (path.parent, as_stored(path.stem)) in stems
        }

    def _entry(self, path: Path) -> tuple[Path, Entry] | None:
        return record_of(path, self._record_in)

    def _written_in(self, path: Path) -> Path | None:
        """Its output folder, if handoutkit wrote this file and it has not been edited."""
        with suppress(OSError):
            if (found := self._entry(path)) and digest_of(path) in found[1].digests:
                return found[0]
        return None

    def _name_left_out(self, others: Sequence[Path], files: Sequence[Path]) -> None:
        """One line for each folder. A picture that an activity shows is not left out."""
        shown = shown_in_activities(others, files)
        unused = (path for path in others if path not in shown)
        groups = _grouped(((path.parent, path.suffix.lower() in PICTURES), path) for path in unused)
        for (folder, are_pictures), paths in groups.items():
            names = ", ".join(path.name + " (a link to a folder)" * isdir(path) for path in paths)
            if are_pictures:
                message = f"pictures in a folder are skipped, so these were left out: {names}"
                advice = "if one is a scan or photo of a worksheet, give it by its own name"
            else:
                message = f"only {self._wanted.kinds} can be used, so these were left out: {names}"
                advice = "if learners need any, save it as .docx, .odt or .pdf, or enlarge it another way"
            self._report.include(Report(warnings=[Problem(message, advice, str(folder))]))


def _real(path: Path) -> Path:
    return Path(realpath(path))


def _record_in(folder: Path) -> dict[str, Entry]:
    try:
        return read_record(folder)
    except HandoutError:
        return {}


def record_of(
    path: Path, record_in: Callable[[Path], dict[str, Entry]] = _record_in
) -> tuple[Path, Entry] | None:
    """The nearest output folder that has a record of this file, and that record."""
    real = _real(path.parent) / path.name
    for root in real.parents:
        if (record := record_in(root)) and (entry := record.get(real.relative_to(root).as_posix())):
            return root, entry
    return None


def _is_hidden(path: Path) -> bool:
    """By its name, or by the mark that Windows or macOS gives it."""
    if path.name.startswith(".") or path.name.casefold() in _SYSTEM_FOLDERS:
        return True
    try:
        facts = path.lstat()
    except OSError:
        return False
    on_windows = getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(facts, "st_flags", 0) & stat.UF_HIDDEN)


def _grouped(pairs: Iterable[tuple[Key, Path]]) -> dict[Key, list[Path]]:
    groups: dict[Key, list[Path]] = defaultdict(list)
    for key, path in pairs:
        groups[key].append(path)
    return groups


def _skipped(reason: _Reason, paths: Sequence[Path]) -> Problem:
    names = listed([path.name for path in paths], len(paths) if reason.names_all else _MOST_SKIPPED)
    message = f"{reason.words} are not used: {names}"
    return Problem(message, "to use a file of these, give it by its own name", str(reason.folder))


def shown_in_activities(pictures: Iterable[Path], files: Iterable[Path]) -> set[Path]:
    """Those that an activity among the files names."""
    activities = b"".join(_activity_text(path) for path in files if path.suffix.lower() == ".md")
    return {path for path in pictures if _is_mentioned(path, activities)}


def _activity_text(path: Path) -> bytes:
    try:
        return read_bytes(path, MOST_MEGABYTES, "an activity file")
    except HandoutError:
        return b""


def _is_mentioned(path: Path, text: bytes) -> bool:
    name = os.fsencode(path.name)
    return path.suffix.lower() in _PICTURES and (name in text or quote(name).encode() in text)
