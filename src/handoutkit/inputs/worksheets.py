"""Someone's own DOCX and ODT files, which are checked or adapted in place."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from handoutkit.inputs.folders import Wanted
from handoutkit.office.opening import SUFFIXES

# The old kinds are found too, and then refused by name, so that nobody thinks them done.
WORKSHEETS = Wanted((*SUFFIXES, ".doc", ".rtf"), "DOCX or ODT file")


@dataclass(frozen=True)
class Worksheet:
    name: str  # starts the names of its copies
    file: str

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(path.stem, str(path))

    @property
    def path(self) -> Path:
        return Path(self.file)
