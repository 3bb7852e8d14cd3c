"""Tasks: a question or instruction with all that it needs. They are found from structure, not from words.

Each block has a bond to the one before it. A task is a run of bonded blocks, and one that is too tall for
a page breaks where its bonds are weakest.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise

from handoutkit.content.cues import MARKS, Cue

_DEEPER = 8  # points of indent that make a block a part of the one above
_ROOM_TO_WRITE = 2  # empty lines after a question; one is only spacing
_MATERIALS = ("picture", "table", "row", "code")


class Bond(IntEnum):
    """What a page break before a block would cost the learner."""

    NONE = 0  # a new task begins
    PART = 1  # the next part of the task, which can be done by itself
    NEED = 2  # something that the task needs, such as its picture
    SERIES = 3  # the next row of a table, line of code or line to write on
    FIRM = 4  # within options, or straight after a question, a heading or a table's first row


def find_bonds(cues: Sequence[Cue]) -> list[Bond]:
    """For each cue, its bond to the one before."""
    bonds = [Bond.NONE] * len(cues)
    shown = [index for index, cue in enumerate(cues) if cue.kind != "space"]
    opener = cues[shown[0]] if shown else Cue("space")
    for before, at in pairwise(shown):
        bond = _bond(cues[before], cues[at], opener, at - before - 1)
        if cues[before].is_tied:
            bond = max(bond, Bond.PART)
        if bond == Bond.NONE or (cues[at].label == "number" and cues[at].indent < opener.indent + _DEEPER):
            opener = cues[at]
        bonds[before + 1 : at + 1] = _across_space(cues[before], at - before - 1, bond)
    if shown:
        bonds[1 : shown[0] + 1] = [Bond.FIRM] * shown[0]
        bonds[shown[-1] + 1 :] = [Bond.FIRM] * (len(cues) - shown[-1] - 1)
    return [Bond.NONE if cue.starts_page else bond for cue, bond in zip(cues, _firm_ends(bonds), strict=True)]


def split_at(bonds: Sequence[Bond], whole: range, weakest: Bond) -> list[range]:
    """The pieces that are left when every bond this weak, or weaker, is cut."""
    starts = [index for index in whole if index == whole.start or bonds[index] <= weakest]
    return [range(start, stop) for start, stop in pairwise([*starts, whole.stop])]


def find_tasks(bonds: Sequence[Bond]) -> list[range]:
    return split_at(bonds, range(len(bonds)), Bond.NONE)


def page_sized_groups(bonds: Sequence[Bond], heights: Sequence[float], room: float) -> list[range]:
    """What to tie together: each task whole if it fits the room, and otherwise in its best pieces."""
    tops = list(accumulate(heights, initial=0.0))

    def fits(piece: range) -> bool:
        return tops[piece.stop] - tops[piece.start] <= room

    def pieces(whole: range, weakest: Bond) -> Iterator[range]:
        for piece in split_at(bonds, whole, weakest):
            yield from [piece] if fits(piece) or len(piece) == 1 else pieces(piece, Bond(weakest + 1))

    groups: list[range] = []
    for piece in pieces(range(len(bonds)), Bond.NONE):
        # A cut that did not help is mended. Parts and rows stay loose, so that they fill the pages.
        is_needed = bool(groups) and bonds[piece.start] in (Bond.NEED, Bond.FIRM)
        if is_needed and fits(joined := range(groups[-1].start, piece.stop)):
            groups[-1] = joined
        else:
            groups.append(piece)
    return groups


def _bond(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    """`opener` is the block that began the present task."""
    if cue.kind == "row":
        return Bond.SERIES
    if before.kind == "heading":
        return Bond.FIRM
    if cue.kind == "heading":
        return Bond.NONE
    if cue.is_answer_line:
        return _to_answer_line(before, cue)
    if cue.kind in _MATERIALS:
        return _to_material(before, cue, empty_lines)
    if before.announces and empty_lines < _ROOM_TO_WRITE:
        return Bond.FIRM
    if cue.label:
        return _to_item(before, cue, opener, empty_lines)
    return _to_text(before, cue, opener, empty_lines)


def _to_answer_line(before: Cue, cue: Cue) -> Bond:
    if before.is_answer_line:
        is_own_task = bool(cue.label) and "=" in cue.text
        return Bond.PART if is_own_task else Bond.SERIES
    if before.kind in _MATERIALS:
        return Bond.NEED
    return Bond.PART if cue.label and before.label == cue.label else Bond.FIRM


def _to_material(before: Cue, cue: Cue, empty_lines: int) -> Bond:
    if before.kind == cue.kind == "code":
        return Bond.NEED if empty_lines else Bond.SERIES
    if before.kind in _MATERIALS or before.is_answer_line:
        return Bond.PART
    return Bond.FIRM if before.asks or before.label in ("number", "letter") or before.is_short else Bond.NEED


def _to_item(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    """The bond of a block that has a number, a letter or a bullet."""
    is_level = cue.indent < opener.indent + _DEEPER
    if is_level and cue.label in ("number", "letter") and cue.label == opener.label:
        is_option = cue.label == before.label == "letter" and _is_option(before) and _is_option(cue)
        return Bond.FIRM if is_option and not empty_lines else Bond.NONE
    if before.is_answer_line or empty_lines >= _ROOM_TO_WRITE:
        return Bond.NONE if cue.label == "number" and is_level else Bond.PART
    if before.kind in _MATERIALS:
        return Bond.NEED if _is_option(cue) else Bond.PART
    if before.label == cue.label:
        return Bond.FIRM if _is_option(before) and _is_option(cue) else Bond.PART
    if cue.label == "number" and is_level:
        return Bond.NONE if opener.label else Bond.PART  # the first question follows its instruction
    return Bond.FIRM if before.asks or _is_option(cue) else Bond.NEED


def _to_text(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    if MARKS.fullmatch(cue.text.strip()):
        return Bond.FIRM
    if empty_lines >= _ROOM_TO_WRITE:
        return Bond.NONE
    if before.kind in _MATERIALS:
        return Bond.NEED if cue.asks or cue.has_gap else Bond.PART
    if cue.indent >= opener.indent + _DEEPER:
        return Bond.NEED if before.asks and not cue.asks else Bond.PART
    if before.is_answer_line:
        return Bond.NONE
    if before.asks and not cue.asks and cue.is_short and not empty_lines:
        return Bond.NEED  # an option without a letter, or a hint
    is_alike = (before.has_gap and cue.has_gap) or (before.is_short and cue.is_short and not before.label)
    is_more_of_the_question = bool(opener.label) and not (before.label and before is not opener)
    return Bond.PART if (is_alike or is_more_of_the_question or cue.asks) and not empty_lines else Bond.NONE


def _is_option(cue: Cue) -> bool:
    return cue.label in ("letter", "tick") and not cue.asks and not cue.has_gap


def _across_space(before: Cue, empty_lines: int, bond: Bond) -> list[Bond]:
    """Room to write stays with its question. Mere spacing goes with what follows, so it ends no page."""
    is_question = before.kind == "text" and (before.asks or bool(before.label))
    if empty_lines >= _ROOM_TO_WRITE + (not is_question):
        return [Bond.FIRM] * empty_lines + [bond]
    return [bond] + [Bond.FIRM] * empty_lines


def _firm_ends(bonds: Sequence[Bond]) -> Iterator[Bond]:
    """The first and the last of a series are never alone on a page."""
    padded = [Bond.NONE, *bonds, Bond.NONE]
    for before, bond, after in zip(padded, padded[1:], padded[2:], strict=False):
        yield Bond.FIRM if bond == Bond.SERIES and not before == after == Bond.SERIES else bond
