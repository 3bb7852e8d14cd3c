"""A sheet's source as one file to keep: its text, or a zip of its text and pictures."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from handoutkit.problems import HandoutError
from handoutkit.readers.activity.limits import MOST_MEGABYTES
from handoutkit.textfile import decode, read_bytes
from handoutkit.web.added_files import AddedFile, with_zips_opened
from handoutkit.web.desk import Desk, known_as
from handoutkit.web.wording import PageRemark, remarks_on
from handoutkit.writers.archive import zipped

_TEXTS = (".md", ".txt")


class OpenedSheet(NamedTuple):
    name: str
    text: str
    pictures: list[AddedFile]
    warnings: list[PageRemark]


def save_sheet(stem: str, text: str, pictures: Sequence[AddedFile], desk: Desk) -> AddedFile:
    name, data = f"{stem}.md", text.encode()
    if pictures:
        parts = [(name, data), *((str(p.path), desk.stored(p.digest).read_bytes()) for p in pictures)]
        name, data = f"{stem}-source.zip", zipped(parts)
    return AddedFile(desk.store(data), PurePosixPath(name))


def open_sheet(arrivals: Sequence[AddedFile], encoding: str | None, desk: Desk) -> OpenedSheet:
    files = with_zips_opened(arrivals, desk)
    texts = [file for file in files if file.path.suffix.lower() in _TEXTS]
    if len(texts) != 1:
        message = "these are several sheets" if texts else "this is not a sheet that was written here"
        advice = (
            'open a file that you saved or downloaded here; for a Word file or PDF, use "Adapt a worksheet"'
        )
        raise HandoutError.of(message, advice, "" if texts or not arrivals else str(arrivals[0].path))
    (sheet,) = texts
    with known_as(sheet.path.name):
        data = read_bytes(desk.stored(sheet.digest), MOST_MEGABYTES, "an activity file")
    text, warnings = decode(data, Path(sheet.path.name), encoding)
    folder = sheet.path.parent
    beside = (file for file in files if file != sheet and file.path.is_relative_to(folder))
    pictures = [AddedFile(file.digest, file.path.relative_to(folder)) for file in beside]
    return OpenedSheet(sheet.path.name, text, pictures, remarks_on(warnings))
