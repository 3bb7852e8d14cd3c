"""Someone's own files, which are checked or adapted."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeGuard

from handoutkit.inputs.folders import Wanted
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import SUFFIXES, open_document
from handoutkit.readers.formats import CONVERTED, IMPORTERS, PICTURES, needs_import

if TYPE_CHECKING:
    from handoutkit.content.nodes import Content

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
    # What LibreOffice has made of an old kind of file, by suffix. The first is the one that is opened.
    converted: Mapping[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(path.stem, str(path))

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def suffix(self) -> str:
        return next(iter(self.converted), self.path.suffix.lower())

    def in_formats(self, formats: Collection[str]) -> list[Self]:
        """An old file in each of these that it was converted to. Any other has only its own format."""
        wanted = ({suffix: data} for suffix, data in self.converted.items() if suffix[1:] in formats)
        return [replace(self, converted=form) for form in wanted] or [self]

    def data(self) -> bytes:
        return self.converted.get(self.suffix) or self.path.read_bytes()

    def open(self, to_change: bool = True) -> OfficeDocument:
        return open_document(self.path, to_change, self.converted.get(self.suffix))


def is_activity(material: "Content | Worksheet") -> TypeGuard["Content"]:
    """Rather than someone's own document, or an import."""
    return not (isinstance(material, Worksheet) or material.imported)
