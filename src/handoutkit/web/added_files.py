"""The files that a form lists. It holds each as its digest and its name, and the desk holds the bytes."""

import shutil
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Self
from zipfile import BadZipFile, ZipFile

from handoutkit.inputs.finding import Found
from handoutkit.inputs.folders import is_litter
from handoutkit.names import Room, as_stored, portable, shortened
from handoutkit.problems import HandoutError
from handoutkit.web.desk import MOST_UPLOAD_BYTES, MOST_UPLOAD_MEGABYTES, Desk

_MOST_IN_A_ZIP = 2000  # files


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


def joined(files: Sequence[AddedFile], new: Iterable[AddedFile]) -> list[AddedFile]:
    """Nothing is replaced. Another file of the same name gets a number, and the same file is dropped."""
    by_name = {as_stored(str(file.path)): file for file in files}
    for file in new:
        if len(file.path.parts) == 1 and is_litter(Path(file.path)):
            continue
        path, number = file.path, 1
        while (there := by_name.get(as_stored(str(path)))) and there.digest != file.digest:
            number += 1
            path = file.path.with_stem(f"{file.path.stem} ({number})")
        by_name.setdefault(as_stored(str(path)), replace(file, path=path))
    return list(by_name.values())


def unzipped(files: Iterable[AddedFile], desk: Desk) -> list[AddedFile]:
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
    except (BadZipFile, NotImplementedError, RuntimeError, EOFError, ValueError, zlib.error) as error:
        message = "this zip is damaged, or has a password"
        raise HandoutError.of(message, "ask for another copy", file.entry) from error


def entries(files: Iterable[AddedFile]) -> dict[str, int]:
    """Each file or folder that was added. A folder has its number of files, and a file has 0."""
    counts: dict[str, int] = {}
    for file in files:
        counts[file.entry] = counts.get(file.entry, 0) + (len(file.path.parts) > 1)
    return counts


def lay_out(files: Iterable[AddedFile], desk: Desk, folder: Path) -> None:
    for file in files:
        (path := folder / file.path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(desk.stored(file.digest), path)


def as_source(entry: str, is_named: bool = True) -> Found:
    """As a `Found`, a name with brackets or stars is not taken for a pattern."""
    return Found(Path(entry), is_named=is_named)
