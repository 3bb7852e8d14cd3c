"""Which row is the header, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

Row = tuple[int, list[str]]  # its number in the file, and its cells

NEEDS = ("variant", "size", "paper", "colours", "font", "bold", "shapes", "format")
_PERSON = r"(pupil|student|learner|child)(s|ren)?"
_HEADINGS = {
    "first": rf"({_PERSON})?(legal)?(first|given|fore|christian)(names?)?",
    "last": rf"({_PERSON})?(legal)?(last|family|sur|second)(names?)?",
    "name": rf"{_PERSON}|({_PERSON})?(full)?names?(of{_PERSON})?",
    "variant": r"variants?|looks?|(print|access)?needs?|versions?",
    "size": r"(font|print|type|text|point)?size(in)?(pt|points?)?|pt",
    "paper": r"paper(size)?",
    "colours": r"colou?rs?(scheme)?",
    "font": r"font(name)?|typeface",
    "bold": r"bold(text)?",
    "shapes": r"shapes?(markers?)?",
    "format": r"(file)?(formats?)|filetype",
}
_LAST_ROW_FOR_A_HEADER = 30  # not counting empty rows
_LONGEST_TITLE = 100  # characters of a column's title that are read


@dataclass(frozen=True)
class Header:
    row: int
    titles: list[str]
    roles: list[str]  # for each column; empty for one that we do not recognise

    @property
    def weight(self) -> int:
        """How many of its columns we recognise."""
        return sum(map(bool, self.roles))


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row near the top with the most known columns. The first match may be a title such as "Pupils"."""
    headers = (Header(n, cells, list(map(role_of, cells))) for n, cells in rows[:_LAST_ROW_FOR_A_HEADER])
    named = [header for header in headers if {"name", "first", "last"}.intersection(header.roles)]
    return max(named, key=lambda header: (header.weight, "name" in header.titles[0].casefold()), default=None)


def role_of(title: str) -> str:
    letters = re.sub(r"\(.*\)|[\W_]", "", title[:_LONGEST_TITLE].casefold())
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), "")
