"""Tasks: a question or instruction with all that it needs. They are found from structure, not from words.

Each block has a bond to the one before it. A task is a run of bonded blocks, and one that is too tall for
a page breaks where its bonds are weakest.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise

from handoutkit.content.cues import MARKS, Cue

_DEEPER = 8  # points of indent that make a block a part of the one above
_ROOM_TO_WRITE = 2  # empty lines after a question; one is only spacing
_SEVERAL_LINES = re.compile(r"\w.*[\n\t]\(?\w[.)]")
_MATERIALS = ("picture", "table", "row", "code")


class Bond(IntEnum):
    """What a page break before a block would cost the learner."""

    NONE = 0  # a new task begins
    PART = 1  # the next part of the task, which can be done by itself
    NEED = 2  # something that the task needs, such as its picture
    SERIES = 3  # the next row of a table, line of code or line to write on
    FIRM = 4  # within options, or straight after a question or a table's first row
    HEAD = 5  # straight after a heading, or before the first line to answer on


def find_bonds(cues: Sequence[Cue]) -> list[Bond]:
    """For each cue, its bond to the one before."""
    bonds = [Bond.NONE, *[Bond.FIRM] * (len(cues) - 1)][: len(cues)]
    shown = [index for index, cue in enumerate(cues) if cue.is_shown]
    cues = _with_lone_letters(cues, shown)
    opener = cues[shown[0]] if shown else Cue("space")
    for above, at in pairwise(shown):
        before, cue = cues[above], cues[at]
        spaces = next(index for index in range(above + 1, at + 1) if cues[index].kind != "space") - above - 1
        bond = _bond(before, cue, opener, spaces + before.own_empty_lines)
        if bond == Bond.PART and cue.is_tied and not before.is_tied and not cue.label:
            bond = Bond.NONE  # it has been kept with what follows, so that is what it belongs to
        bond = max(bond, Bond.FIRM if before.is_bound else Bond.PART if before.is_tied else Bond.NONE)
        if bond == Bond.NONE or (cue.label == "number" and _is_level(cue, opener)):
            opener = cue
        # Room to write stays with its question. Mere spacing goes with what follows, as a mark does.
        seam = above + 1 + spaces * is_room_to_write(before, spaces)
        bonds[seam : at + 1] = [bond, *[Bond.HEAD] * (at - seam)]
    return [Bond.NONE if cue.starts_page else bond for cue, bond in zip(cues, _firm_ends(bonds), strict=True)]


def is_room_to_write(before: Cue, empty_lines: int) -> bool:
    is_question = before.kind == "text" and (before.asks or bool(before.label))
    return before.kind != "heading" and empty_lines >= _ROOM_TO_WRITE + (not is_question)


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

    groups = list(pieces(range(len(bonds)), Bond.NONE))
    # Cuts that did not help are mended. Parts and rows stay loose, so that they fill the pages.
    for bond in (Bond.HEAD, Bond.FIRM, Bond.NEED):
        loose, groups = groups, []
        for piece in loose:
            if groups and bonds[piece.start] == bond and fits(joined := range(groups[-1].start, piece.stop)):
                groups[-1] = joined
            else:
                groups.append(piece)
    return groups


def _with_lone_letters(cues: Sequence[Cue], shown: Sequence[int]) -> list[Cue]:
    labels, marked = ["", *(cues[index].label for index in shown), ""], list(cues)
    for index, before, label, after in zip(shown, labels, labels[1:], labels[2:], strict=False):
        # Several options may share a paragraph.
        if (
            label == "letter"
            and "letter" not in (before, after)
            and not _SEVERAL_LINES.search(cues[index].text)
        ):
            marked[index] = cues[index]._replace(is_alone=True)
    return marked


def _bond(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    """`opener` is the block that began the present task."""
    if cue.kind == "row":
        return Bond.SERIES
    if before.kind == cue.kind == "heading":
        return Bond.FIRM if before is opener else Bond.PART  # a third is the line of a title, or no heading
    if before.kind == "heading":
        return Bond.HEAD
    if cue.kind == "heading" or (
        cue.opens_exercise and not before.asks and cue.indent < opener.indent + _DEEPER
    ):
        return Bond.NONE
    if MARKS.fullmatch(cue.text.strip()):
        return Bond.FIRM
    if cue.is_answer_line:
        return _to_answer_line(before, cue)
    if cue.kind in _MATERIALS:
        return _to_material(before, cue, empty_lines)
    is_next_item = bool(cue.label) and cue.label == before.label and cue.indent < before.indent + _DEEPER
    if before.announces and empty_lines < _ROOM_TO_WRITE and not is_next_item and not cue.announces:
        return Bond.FIRM
    if cue.label:
        return _to_item(before, cue, opener, empty_lines)
    return _to_text(before, cue, opener, empty_lines)


def _to_answer_line(before: Cue, cue: Cue) -> Bond:
    if before.is_answer_line:
        is_own_task = "=" in cue.text
        return Bond.PART if is_own_task else Bond.SERIES
    if before.kind in _MATERIALS:
        return Bond.NEED
    return Bond.PART if cue.label and before.label == cue.label else Bond.HEAD


def _to_material(before: Cue, cue: Cue, empty_lines: int) -> Bond:
    if before.kind == cue.kind == "code":
        if cue.label in ("letter", "number") and empty_lines:
            return Bond.PART
        if before.is_sum and cue.is_sum:
            return Bond.SERIES if empty_lines else Bond.FIRM
        return Bond.NEED if empty_lines else Bond.SERIES
    if before.kind in _MATERIALS or before.is_answer_line:
        return Bond.PART
    return Bond.FIRM if before.asks or before.label in ("number", "letter") or before.is_short else Bond.NEED


def _to_item(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    """The bond of a block that has a number, a letter or a bullet."""
    is_level = _is_level(cue, opener)
    if before.is_option and cue.is_option and before.label == cue.label and empty_lines < _ROOM_TO_WRITE:
        return Bond.FIRM
    if before.has_gap and cue.has_gap and not before.is_answer_line:
        return Bond.PART  # they may share a bank of words
    if (
        is_level
        and cue.label in ("number", "letter")
        and cue.label == opener.label
        and not opener.opens_exercise
    ):
        return Bond.NONE
    if before.is_answer_line or empty_lines >= _ROOM_TO_WRITE:
        return Bond.NONE if cue.label == "number" and is_level else Bond.PART
    if before.kind in _MATERIALS:
        return Bond.NEED if cue.is_option else Bond.PART
    if before.label == cue.label or cue.indent < before.indent:
        return Bond.PART
    if cue.label == "number" and is_level:
        if before is opener and before.label:  # the first question follows its instruction
            return Bond.NEED
        return Bond.NONE if opener.label else Bond.PART
    return Bond.FIRM if before.asks or cue.is_option else Bond.NEED


def _to_text(before: Cue, cue: Cue, opener: Cue, empty_lines: int) -> Bond:
    if before.kind == "code" and cue.announces and cue.is_short:
        return Bond.NEED  # "Output:", and the room for it
    if empty_lines >= _ROOM_TO_WRITE:
        return Bond.NONE
    if before.kind in _MATERIALS:
        is_about_it = cue.has_gap or (cue.asks and (cue.is_short or not cue.announces))
        return Bond.NEED if is_about_it else Bond.PART
    is_item = before.label in ("number", "letter") and not (before.is_option or before.is_answer_line)
    if (
        is_item
        and not empty_lines
        and not cue.asks
        and not (cue.is_prose and cue.text.rstrip().endswith("."))
    ):
        return Bond.NEED  # no sentence, so it is what the question is about
    if opener.label and cue.indent >= opener.indent + _DEEPER:
        return Bond.NEED if before.asks and not cue.asks else Bond.PART
    if before.is_answer_line:  # a short sum with a gap passes for one
        return Bond.PART if cue.has_gap and "=" in before.text and "=" in cue.text else Bond.NONE
    if before.has_gap and cue.has_gap:
        return Bond.PART
    if empty_lines:
        return Bond.NONE
    if before.asks and not cue.asks and cue.is_short:
        return Bond.NEED  # an option without a letter, or a hint
    is_alike = before.is_short and cue.is_short and not before.label
    is_more_of_the_question = bool(opener.label) and (before is opener or not before.label)
    return (
        Bond.PART
        if is_alike or is_more_of_the_question or (cue.asks and not cue.announces and before.is_short)
        else Bond.NONE
    )


def _is_level(cue: Cue, opener: Cue) -> bool:
    """Whether it is no deeper than the task's own number. Under a heading, any depth will do."""
    return cue.indent < opener.indent + _DEEPER or not opener.label


def _firm_ends(bonds: Sequence[Bond]) -> Iterator[Bond]:
    """The first and the last of a series are never alone on a page."""
    padded = [Bond.NONE, *bonds, Bond.NONE]
    for before, bond, after in zip(padded, padded[1:], padded[2:], strict=False):
        yield Bond.FIRM if bond == Bond.SERIES and not before == after == Bond.SERIES else bond
