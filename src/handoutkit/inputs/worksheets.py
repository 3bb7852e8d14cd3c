"""Someone's own files, which are checked or adapted."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from handoutkit.inputs.folders import Wanted
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import SUFFIXES, open_document
from handoutkit.readers.formats import CONVERTED, IMPORTERS, PICTURES

WORKSHEETS = Wanted(
    (*SUFFIXES, *CONVERTED, *(suffix for suffix in IMPORTERS if suffix not in PICTURES)),
    "document, PDF or presentation",
)


@dataclass(frozen=True)
class Worksheet:
    name: str  # starts the names of its copies
    file: str
    converted: bytes | None = field(default=None, repr=False)  # the DOCX that was made of an older kind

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

    def open(self, to_change: bool = True) -> OfficeDocument:
        return open_document(self.path, to_change, self.converted)
