"""Someone's own files, which are checked or adapted."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from handoutkit.inputs.folders import Wanted
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import SUFFIXES, open_document
from handoutkit.readers.formats import CONVERTED, IMPORTERS, PICTURES, needs_import

WORKSHEETS = Wanted(
    (*SUFFIXES, *CONVERTED, *(suffix for suffix in IMPORTERS if suffix not in PICTURES)),
    "DOCX, ODT, PDF or slide file",
)


def is_worksheet(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES or needs_import(path)


@dataclass(frozen=True)
class Worksheet:
    name: str  # starts the names of its copies
    file: str
    converted: bytes | None = field(default=None, repr=False)  # the DOCX or PPTX made of an old kind

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(path.stem, str(path))

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def suffix(self) -> str:
        """Of the document that is opened."""
        return CONVERTED.get(own := self.path.suffix.lower(), own)

    def data(self) -> bytes:
        return self.converted or self.path.read_bytes()

    def open(self, to_change: bool = True) -> OfficeDocument:
        return open_document(self.path, to_change, self.converted)
