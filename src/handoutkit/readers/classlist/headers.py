"""Which sheet holds the list, which row is its header, and what the titles in it stand for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from handoutkit.readers.classlist.sheet import MOST_ROWS, Row, Sheet
from handoutkit.readers.classlist.ticks import look_in_title
from handoutkit.readers.classlist.wording import folded

NAMES = ("first", "name", "last")
NEEDS = ("variant", "size", "paper", "colours", "font", "bold", "shapes", "format")

_PERSON = r"(pupil|student|learner|child)(s|ren)?"
_HEADINGS = {
    "first": rf"({_PERSON})?(legal)?((first|given|fore)(names?)?|christiannames?)|vorname|prenom",
    "last": rf"({_PERSON})?(legal)?(last|family|sur|second)(names?)?|(nach|familien)name|apellidos?",
    "name": rf"{_PERSON}|({_PERSON})?(full)?names?(of{_PERSON})?|nom|nombre|schuler(in)?|eleve|alumn[oa]",
    "variant": r"variants?|looks?|(print|access)?needs?|versions?",
    "size": r"(font|print|type|text|point)?size(in)?(pt|points?)?|pt"
    r"|schriftgr(o|oe)sse|taillede(la)?police|tamanode(la)?(letra|fuente)",
    "paper": r"paper(size)?",
    "colours": r"colou?rs?(scheme)?",
    "font": r"font(name)?|typeface",
    "bold": r"bold(text)?",
    "shapes": r"shapes?(markers?)?",
    "format": r"(file)?(formats?)|filetype",
}
_HEADING = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _HEADINGS.items()))
_LAST_ROW_FOR_A_HEADER = 30  # not counting empty rows
_LONGEST_TITLE = 100  # characters of a column's title that are read
_TITLES_REMEMBERED = 4096


@dataclass(frozen=True)
class Header:
    row: Row
    roles: dict[int, str]  # for each column whose title we know

    @property
    def weight(self) -> int:
        return len(self.roles)

    @property
    def looks(self) -> int:
        """How many of its columns are named for a look."""
        return sum(bool(look_in_title(title)) for title in self.row.cells.values())

    @property
    def has_needs(self) -> bool:
        return bool(self.looks) or any(role in NEEDS for role in self.roles.values())


def as_header(row: Row) -> Header | None:
    """The row as a header, if a column of it is for names."""
    roles = {column: role for column, title in row.cells.items() if (role := role_of(title))}
    return Header(row, roles) if any(role in NAMES for role in roles.values()) else None


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row near the top with the most known columns. The first match may be a title such as "Pupils"."""

    def rank(header: Header) -> tuple[int, bool, int]:
        return header.weight, "name" in header.row.cells.get(0, "").casefold(), header.looks

    return max(filter(None, map(as_header, rows[:_LAST_ROW_FOR_A_HEADER])), key=rank, default=None)


def class_sheet(sheets: Sequence[Sheet]) -> Sheet | None:
    """The visible sheet that is most like a class list. One that is too long for that comes last."""
    ranks = {
        index: (header.has_needs, len(sheet.rows) <= MOST_ROWS, header.weight)
        for index, sheet in enumerate(sheets)
        if not sheet.is_hidden and (header := find_header(sheet.rows))
    }
    return sheets[max(ranks, key=ranks.__getitem__)] if ranks else None


@lru_cache(maxsize=_TITLES_REMEMBERED)
def role_of(title: str) -> str:
    heading = _HEADING.fullmatch(re.sub(r"\(.*\)|[\W_]", "", folded(title[:_LONGEST_TITLE])))
    return heading.lastgroup or "" if heading else ""
