"""Needs that are named in free text, such as a note, and whether a learner's handouts meet them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from handoutkit.readers.classlist import wording
from handoutkit.readers.classlist.needs import Needs
from handoutkit.readers.classlist.ticks import is_no, is_yes
from handoutkit.readers.classlist.wording import folded
from handoutkit.variant import look, variant_descriptions

_LOOKS = variant_descriptions().keys() - {"standard"}
_TEXTS_REMEMBERED = 2**16  # enough for the title of every column
_LONGEST_VALUE = 20  # characters of a cell that is read together with its title, as in "Print: 24"
_DENIAL_REACH = 30  # characters before a need in which it may be denied
_LEAST_LARGE_PRINT = 16  # points
_WORD = re.compile(r"[^\W\d]{2}")
_OR = re.compile(r" ?(?:/|or|nor|oder|ou|o) ?")
_AFTER_NAME = re.compile(r"[(\[:;,*/–—]| - ")
_SURNAMES = re.compile(r"(?<=\w )(?:Braill?e?|Brail\w+)\b|^Brail\w+(?=,? \w)")


class _Wordings:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        self.kinds = list(patterns)
        self.pattern = re.compile(rf"\b(?=\w)(?:{'|'.join(f'({p})' for p in patterns.values())})\b")


_PHRASES, _SHORTHAND = _Wordings(wording.PHRASES), _Wordings(wording.SHORTHAND)


class Mention(NamedTuple):
    kind: str  # as in `wording.PHRASES`, or the name of a look
    size: float = 0

    @property
    def is_condition(self) -> bool:
        """Dyslexia, say: it does not tell how to print."""
        return self.kind == "condition"

    def is_met_by(self, needs: Needs) -> bool:
        variant, standard = needs.variant, look()
        match self.kind:
            case "size":
                return variant.size >= self.size
            case "large-print":
                return variant.size >= _LEAST_LARGE_PRINT
            case "extra-large" | "giant":
                return variant.size >= look(self.kind).size
            case "a3":
                return variant.size >= _LEAST_LARGE_PRINT or bool(needs.paper and needs.paper.name == "A3")
            case "colours":
                return variant.colours != standard.colours
            case "bold":
                return variant.bold
            case "shape-markers":
                return variant.shapes
            case "font":
                return variant.font != standard.font
            case "screen":
                return needs.is_stated or bool(needs.formats)
            case "sight" | "condition":
                return needs.is_stated
        return self.kind in variant.name  # never so for braille


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def needs_in(text: str, is_note: bool = True) -> frozenset[Mention]:
    """Shorthand such as N24 counts only in a note. A need that is denied does not count."""
    words = folded(text)
    found = set(_mentions(words, _PHRASES))
    if is_note:
        found.update(_mentions(words, _SHORTHAND))
    return frozenset(found)


def needs_in_name(name: str) -> frozenset[Mention]:
    """As in "Sam (LP)". Louis Braille has none."""
    _, *added = _AFTER_NAME.split(name, maxsplit=1)
    return needs_in(_SURNAMES.sub("", name), is_note=False).union(*(needs_in(a.strip(" )]")) for a in added))


def needs_in_cell(title: str, text: str) -> frozenset[Mention]:
    """For a column that is not read. Its title may name the need, or say what the cell holds."""
    column = _column(title)
    found = needs_in(text, column.is_note)
    if len(text) <= _LONGEST_VALUE:
        name = text.lower().replace(" ", "-").replace("_", "-")
        if name in _LOOKS and not (found or column.is_unrelated):
            return frozenset([Mention(name)])
        if column.gives_meaning and is_no(text):
            return frozenset()
        if column.gives_meaning and not column.needs:
            found |= needs_in(f"{title} {text}", column.is_note)
    if column.needs:  # "Essay (20 pt)" is no need, though a tick under "Copy at 20 pt" is
        found |= {mention for mention in column.needs if mention.kind != "size" or is_yes(text)}
    is_a_mark = found and column.is_marks and len(text.split()) <= 2
    return frozenset(mention for mention in found if mention.kind != "size") if is_a_mark else found


def cells_with_needs(
    cells: Mapping[int, str], titles: Mapping[int, str]
) -> Iterator[tuple[int, frozenset[Mention]]]:
    """Of the columns that have these titles."""
    for index, text in cells.items():
        if (title := titles.get(index)) is None:
            continue
        if not (_WORD.search(text) or (column := _column(title)).gives_meaning or column.is_note):
            continue  # a mark, a date or a code, as most cells of a wide list are
        if mentions := needs_in_cell(title, text):
            yield index, mentions


class _Column(NamedTuple):
    is_note: bool
    is_marks: bool
    is_unrelated: bool
    needs: frozenset[Mention]
    gives_meaning: bool  # under its title, a bare tick, number or colour can be a need


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def _column(title: str) -> _Column:
    words = folded(title)
    is_note = bool(wording.NOTES_TITLE.search(words))
    needs = needs_in(title, is_note=False) or needs_in(title) & {Mention("sight"), Mention("large-print")}
    takes_values = any(needs_in(f"{title} {value}", is_note) for value in ("24", "large", "yellow"))
    is_marks = bool(wording.MARKS_TITLE.search(words)) and not is_note
    is_unrelated = bool(wording.UNRELATED_TITLE.search(words))
    return _Column(is_note, is_marks, is_unrelated, needs, bool(needs or (takes_values and title)))


def _mentions(words: str, wordings: _Wordings) -> Iterator[Mention]:
    denied_until = None
    for found in wordings.pattern.finditer(words):
        start, end = found.span()
        if (
            (denied_until and _OR.fullmatch(words, denied_until, start))
            or wording.DENIED_BEFORE.search(words, max(start - _DENIAL_REACH, 0), start)
            or wording.DENIED_AFTER.match(words, end)
        ):
            denied_until = end
            continue
        kind = wordings.kinds[(found.lastindex or 1) - 1]
        number = re.search(r"\d\d", found[0]) if kind == "size" else None
        yield Mention(kind, float(number[0]) if number else 0)
