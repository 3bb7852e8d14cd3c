"""Which sheet holds the list, which row is its header, and what the titles in it stand for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from handoutkit.readers.classlist.sheet import MOST_ROWS, Row, Sheet
from handoutkit.readers.classlist.ticks import look_in_title
from handoutkit.readers.classlist.wording import OTHER_PERSON, folded

NAMES = ("first", "name", "last")
NEEDS = ("variant", "size", "paper", "colours", "font", "bold", "shapes", "format", "medium", "braille")

_PERSON = r"(pupil|student|learner|child)(s|ren)?"
_TINT = r"(colou?r|tint)(s|ed)?"
_HEADINGS = {
    "first": rf"({_PERSON})?(legal)?((first|given|fore)(names?)?|christiannames?)|vorname|prenom",
    "last": rf"({_PERSON})?(legal)?(last|family|sur|second)(names?)?|(nach|familien)name|apellidos?",
    "name": rf"{_PERSON}|({_PERSON})?(full)?names?(of{_PERSON})?|candidatenames?"
    r"|namevorname|vorundnachname|(namede[rs])?schuler(s|in|innen)?|schulername"
    r"|nom((et)?prenom)?(deleleve)?|prenom(et)?nom|eleves?"
    r"|nombre(y?apellidos?|completo)?|apellidos?y?nombre|(nombredel?)?(alumn[oa]a?s?|estudiante)",
    "variant": r"variants?|looks?|(print|access)?needs?|versions?",
    "size": r"(font|print|type|text|point)?size(in)?(pt|points?)?|pt"
    r"|schriftgr(o|oe)sse|taillede(la)?police|tamanode(la)?(letra|fuente)",
    "paper": rf"paper(size)?|(preferred)?({_TINT}(of)?paper|paper(sizeand)?{_TINT})|papierfarbe"
    r"|couleurd[eu]papier|colordel?papel",
    "colours": r"colou?rs?(scheme)?",
    "font": r"font(name)?|typeface",
    "bold": r"bold(text)?",
    "shapes": r"shapes?(markers?)?",
    "format": r"(file)?(formats?)|filetype",
    "medium": r"medium|(preferred|primary|reading|learning){1,2}medi(um|a)|(preferred|reading)formats?",
    "braille": r"braille(grade|code|type)?|(grade|kind|type)ofbraille|(blinden|punkt|braille)schrift",
}
_HEADING = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _HEADINGS.items()))
_GROUP_WORD = (
    r"(?:group|table|set|class|team|form|year|row|gruppe|klasse|tisch|groupe|classe|grupo|clase|mesa)"
)
_GROUP = re.compile(
    rf"\([^()]*\b(?:{_GROUP_WORD}|boys|girls|jungen|madchen|garcons|filles|ninos|ninas)\b[^()]*\)"
    rf"|\((?:[a-z]?\d\w{{0,2}}|[a-z])\)|\b{_GROUP_WORD} ?(?:\d\w{{0,2}}|(?<= )[a-z])\b"
)
_PART_OF_NAME = re.compile(r"name ?\((first|given|last|family)\)")
_SOMEONE_ELSES = re.compile(rf"\({OTHER_PERSON}\b")
_LAST_ROW_FOR_A_HEADER = 30  # not counting empty rows
_MOST_SHEETS_COMPARED = 10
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
    lists = [
        (sheet, header) for sheet in sheets if not sheet.is_hidden and (header := find_header(sheet.rows))
    ]
    ranks = [
        (
            not _refers_to_another(sheet, header, lists),
            header.has_needs,
            len(sheet.rows) <= MOST_ROWS,
            header.weight,
        )
        for sheet, header in lists
    ]
    return lists[ranks.index(max(ranks))][0] if lists else None


def _refers_to_another(sheet: Sheet, header: Header, lists: Sequence[tuple[Sheet, Header]]) -> bool:
    """Whether its names are only the numbers that stand beside the real names on another sheet."""
    codes = _names(sheet, header)
    if not codes or not all(any(map(str.isdigit, code)) for code in codes):
        return False
    return any(
        codes <= {text for row in other.rows for text in row.cells.values()} - _names(other, its_header)
        for other, its_header in lists[:_MOST_SHEETS_COMPARED]
        if other is not sheet and not its_header.has_needs
    )


def _names(sheet: Sheet, header: Header) -> set[str]:
    column = min(column for column, role in header.roles.items() if role in NAMES)
    return {row.cells[column] for row in sheet.rows if row.number > header.row.number and column in row.cells}


@lru_cache(maxsize=_TITLES_REMEMBERED)
def role_of(title: str) -> str:
    words = _PART_OF_NAME.sub(r"\1 name", without_group(title))
    heading = _HEADING.fullmatch(re.sub(r"\(.*\)|[\W_]", "", words))
    role = heading.lastgroup or "" if heading else ""
    return "" if role in NAMES and _SOMEONE_ELSES.search(words) else role


def without_group(title: str) -> str:
    """Folded: "Name (group 2)" and "Table 3 name" are "name"."""
    return _GROUP.sub("", folded(title[:_LONGEST_TITLE])).strip(" -–:,")


def names_a_group(title: str) -> bool:
    return bool(_GROUP.search(folded(title[:_LONGEST_TITLE])))
