"""The files that a form lists. It holds each as its digest and its name, and the desk holds the bytes."""

import shutil
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import Self
from zipfile import BadZipFile, ZipFile

from handoutkit.inputs.finding import Found
from handoutkit.inputs.folders import is_litter
from handoutkit.names import Room, as_stored, portable, shortened
from handoutkit.problems import HandoutError
from handoutkit.web.desk import MOST_UPLOAD_BYTES, MOST_UPLOAD_MEGABYTES, Desk

_MOST_IN_A_ZIP = 2000  # files
_DAMAGE = (BadZipFile, RuntimeError, EOFError, ValueError, OSError, LZMAError, zlib.error)


@dataclass(frozen=True)
class AddedFile:
    digest: str
    path: PurePosixPath  # with the folder, if a whole one was added

    @classmethod
    def read(cls, value: str) -> Self:
        """Whatever the name says, the path stays within the folder that it is put in."""
        digest, *parts = value.split("/")
        safe = [_safe(part) for part in parts if part.strip(". ")]
        return cls(digest, PurePosixPath(*safe or ["file"]))

    @property
    def value(self) -> str:
        return f"{self.digest}/{self.path}"

    @property
    def entry(self) -> str:
        """What the user added: this file, or the folder that it is in."""
        return self.path.parts[0]


def _safe(name: str) -> str:
    """A leading dot stays, since the jobs know hidden files and their own records by it."""
    path = PurePosixPath("." * name.startswith(".") + portable(name).rstrip(". "))
    return shortened(path.stem, Room.before(f" (99){path.suffix}")) + path.suffix


def joined(files: Sequence[AddedFile], new: Sequence[AddedFile]) -> tuple[list[AddedFile], dict[str, str]]:
    """Nothing is replaced: another file or folder of the same name gets a number. Also gives the names."""
    there = {as_stored(entry): set(group) for entry, group in _by_entry(files).items()}
    everything, names = list(files), {}
    for entry, group in _by_entry(new).items():
        is_a_folder = len(group[0].path.parts) > 1
        if there.get(as_stored(entry)) == set(group) or is_litter(Path(entry)):
            continue
        stem, suffix = (entry, "") if is_a_folder else (group[0].path.stem, group[0].path.suffix)
        numbered = (f"{stem} ({number}){suffix}" for number in count(2))
        names[entry] = name = next(n for n in chain([entry], numbered) if as_stored(n) not in there)
        there[as_stored(name)] = set(group)
        everything += (replace(file, path=PurePosixPath(name, *file.path.parts[1:])) for file in group)
    return everything, names


def _by_entry(files: Iterable[AddedFile]) -> dict[str, list[AddedFile]]:
    groups: dict[str, list[AddedFile]] = {}
    for file in files:
        groups.setdefault(file.entry, []).append(file)
    return groups


def with_zips_opened(files: Iterable[AddedFile], desk: Desk) -> list[AddedFile]:
    """A zip counts as a folder of its name. That is how a sheet with pictures is saved."""
    return [each for file in files for each in (_within(file, desk) if _is_a_zip(file) else [file])]


def _is_a_zip(file: AddedFile) -> bool:
    """One in a folder is left alone, since it may be last week's pack."""
    return len(file.path.parts) == 1 and file.path.suffix.lower() == ".zip"


def _within(file: AddedFile, desk: Desk) -> Iterator[AddedFile]:
    try:
        with ZipFile(desk.stored(file.digest)) as archive:
            parts = [p for p in archive.infolist() if not (p.is_dir() or p.filename.startswith("__MACOSX/"))]
            if len(parts) > _MOST_IN_A_ZIP or sum(part.file_size for part in parts) > MOST_UPLOAD_BYTES:
                message = f"this holds over {MOST_UPLOAD_MEGABYTES} MB, or over {_MOST_IN_A_ZIP:,} files"
                raise HandoutError.of(message, "unpack it, and add what you need", file.entry)
            for part in parts:
                yield AddedFile.read(f"{desk.store(archive.read(part))}/{file.path.stem}/{part.filename}")
    except _DAMAGE as error:
        message = "this zip is damaged, or has a password"
        raise HandoutError.of(message, "ask for another copy", file.entry) from error


def entries(files: Iterable[AddedFile]) -> dict[str, int]:
    """Each file or folder that was added. A folder has its number of files, and a file has 0."""
    return {name: sum(len(f.path.parts) > 1 for f in group) for name, group in _by_entry(files).items()}


def lay_out(files: Iterable[AddedFile], desk: Desk, folder: Path) -> None:
    for file in files:
        (path := folder / file.path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(desk.stored(file.digest), path)


def as_source(entry: str, is_named: bool = True) -> Found:
    """As a `Found`, a name with brackets or stars is not taken for a pattern."""
    return Found(Path(entry), is_named=is_named)
