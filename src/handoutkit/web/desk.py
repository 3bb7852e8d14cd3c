"""The private folder that holds all that is added and made while the page is open."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from typing import IO

from handoutkit.disk import private_folder
from handoutkit.problems import HandoutError
from handoutkit.textfile import MEGABYTE

MOST_UPLOAD_MEGABYTES = 200
MOST_UPLOAD_BYTES = MOST_UPLOAD_MEGABYTES * MEGABYTE
_DIGEST = re.compile("[0-9a-f]{64}")


class Desk:
    """A file is stored under its digest and never changes, so no tab can spoil what another has added."""

    def __init__(self, root: Path) -> None:
        self.scratch, self._uploads, self._runs = (root / name for name in ("scratch", "uploads", "runs"))
        for folder in (self.scratch, self._uploads, self._runs):
            folder.mkdir()
        self.last_sheet: dict[str, list[str]] = {}  # its fields, so that closing a tab does not lose it

    def store(self, content: IO[bytes] | bytes) -> str:
        """Gives the digest."""
        with (part := self.scratch / token_hex()).open("w+b") as file:
            shutil.copyfileobj(BytesIO(content) if isinstance(content, bytes) else content, file)
            file.seek(0)
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        if (self._uploads / digest).exists():  # Windows would not replace it while it is being read
            part.unlink()
        else:
            part.replace(self._uploads / digest)
        return digest

    def stored(self, digest: str) -> Path:
        if not (_DIGEST.fullmatch(digest) and (path := self._uploads / digest).exists()):
            raise HandoutError.of("one of the files is no longer here", "remove it, and add it again")
        return path

    @contextmanager
    def for_a_moment(self, content: bytes) -> Iterator[Path]:
        (path := self.scratch / token_hex()).write_bytes(content)
        try:
            yield path
        finally:
            path.unlink()

    def folder_for_a_run(self) -> Path:
        (folder := self._runs / token_hex(8)).mkdir()
        return folder


@contextmanager
def known_as(name: str) -> Iterator[None]:
    """Errors about a stored file give the name that the user knows, and not its digest."""
    try:
        yield
    except HandoutError as error:
        raise HandoutError(*(replace(problem, file=name) for problem in error.problems)) from error


@contextmanager
def open_desk() -> Iterator[Desk]:
    """What the libraries buffer, such as a large upload, goes into the private folder too."""
    usual = tempfile.tempdir
    with private_folder("handoutkit-web-") as root:
        desk = Desk(root)
        tempfile.tempdir = str(desk.scratch)
        try:
            yield desk
        finally:
            tempfile.tempdir = usual
