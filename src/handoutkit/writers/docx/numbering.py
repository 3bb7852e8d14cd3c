"""The definitions behind a Word file's numbered and bulleted lists."""

from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.document import SetList
from handoutkit.numerals import Numerals
from handoutkit.writers.docx.markup import twips, w
from handoutkit.writers.markup import Markup, when

_LEVELS = 9  # that a list has in Word
_FORMATS = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


class _Look(NamedTuple):
    numerals: Numerals | None  # bullets have none
    bullet: str
    level: int
    indent: float
    hang: float


class Numbering:
    def __init__(self) -> None:
        self._looks: dict[_Look, int] = {}
        self._lists: list[Markup] = []

    def add(self, items: SetList, depth: int) -> Markup:
        """Start a list that counts on its own, and return what makes a paragraph one of its items."""
        numerals = None if items.start is None else items.numerals
        look = _Look(numerals, items.bullet, min(depth, _LEVELS - 1), items.indent, items.hang)
        definition = w("abstractNumId", val=self._looks.setdefault(look, len(self._looks)))
        restart = w("lvlOverride", w("startOverride", val=items.start or 0), ilvl=look.level)
        self._lists.append(
            w("num", definition, when(numerals is not None, restart), numId=len(self._lists) + 1)
        )
        return w("numPr", w("ilvl", val=look.level), w("numId", val=len(self._lists)))

    def definitions(self) -> Iterator[Markup]:
        for look, number in self._looks.items():
            levels = (_level(look, level) for level in range(_LEVELS))
            yield w("abstractNum", w("multiLevelType", val="multilevel"), *levels, abstractNumId=number)
        yield from self._lists


def _level(look: _Look, level: int) -> Markup:
    """One level's definition. Unused levels get one too, in case someone indents an item later."""
    indent = max(look.hang, look.indent + (level - look.level) * look.hang)
    numerals = look.numerals
    return w(
        "lvl",
        w("start", val=1),
        w("numFmt", val=_FORMATS[numerals.counting] if numerals else "bullet"),
        w("lvlText", val=f"{numerals.before}%{level + 1}{numerals.after}" if numerals else look.bullet),
        w("lvlJc", val="left"),
        w("pPr", w("ind", left=twips(indent), hanging=twips(look.hang))),
        ilvl=level,
    )
