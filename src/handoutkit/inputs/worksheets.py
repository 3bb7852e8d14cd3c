"""Someone's own DOCX and ODT files, which are checked or adapted in place."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from handoutkit.inputs.finding import Wanted
from handoutkit.marks import Audience
from handoutkit.names import distinct
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import SUFFIXES

# The old kinds are found too, and then refused by name, so that nobody thinks them done.
WORKSHEETS = Wanted((*SUFFIXES, ".doc", ".rtf"), "DOCX or ODT file")


class Worksheet(NamedTuple):
    name: str  # starts the names of its copies
    path: Path


def named_apart(paths: Sequence[Path], share_a_suffix: bool) -> list[Worksheet]:
    """Files of one name, from different folders, get names that differ, so that each has its copy."""
    groups: dict[str, list[Path]] = {}
    for path in paths:
        groups.setdefault("" if share_a_suffix else path.suffix.lower(), []).append(path)
    names: dict[Path, str] = {}
    for group in groups.values():
        names.update(zip(group, distinct(path.stem for path in group), strict=True))
    return [Worksheet(names[path], path) for path in paths]


def audience_of(document: OfficeDocument) -> Audience:
    """Someone else's file is taken to be for the learners."""
    return "teacher" if document.stamp and document.stamp.audience == "teacher" else "players"
