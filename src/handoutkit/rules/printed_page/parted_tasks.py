"""Page breaks within a task. A task that is too long for a page may break between its parts."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from handoutkit.content.tasks import Bond, is_room_to_write, split_at
from handoutkit.estimate.tasks import Piece, Tasks
from handoutkit.office.model import Block, Paragraph, Table
from handoutkit.office.text import paragraphs_within
from handoutkit.printing.printout import Printout
from handoutkit.rules.faults import Faults, Remedy
from handoutkit.rules.printed_page import RULE
from handoutkit.rules.scope import Scope

_PARTED = RULE.review(
    "a task is parted by the end of a page", Remedy("start it on a new page", by_adapting=True)
)
_BADLY_BROKEN = RULE.review(
    "a long task is parted at a bad place", Remedy("move the page break to between its parts", by_a3=True)
)
_IN_TWO_SECTIONS = RULE.review(
    "a question or heading is parted from its table or picture, which starts a new section",
    Remedy("move it into that section"),
)

_SURE_TO_FIT = 0.95  # of a page; heights are estimates


class _Printed(NamedTuple):
    piece: Piece
    pages: list[int]


def check(scope: Scope, printout: Printout) -> Faults:
    """A teacher's file has notes and keys, but no tasks."""
    if (stamp := scope.document.stamp) and stamp.audience == "teacher":
        return
    sections: list[list[_Printed]] = []
    for section in scope.document.sections:
        tasks = Tasks(section, scope.ruler)
        pages = [printout.pages_of(_paragraphs(piece)) for piece in tasks.pieces]
        for task in tasks:
            yield from _Task(tasks, task, pages).partings()
        printed = map(_Printed, tasks.pieces, pages)
        sections.append([one for one in printed if one.pages and one.piece.cue.kind != "space"])
    for before, after in pairwise(filter(None, sections)):
        last, first = before[-1], after[0]
        if last.pages[-1] < first.pages[0] and _introduces(last.piece, first.piece):
            yield _IN_TWO_SECTIONS.on(last.pages[-1], last.piece.block)


class _Task:
    """`pages` has the printed pages of each of the section's pieces."""

    def __init__(self, tasks: Tasks, whole: range, pages: list[list[int]]) -> None:
        self._tasks, self._whole, self._pages = tasks, whole, pages
        self._shown = [at for at in whole if tasks.pieces[at].cue.kind != "space" and pages[at]]

    def partings(self) -> Faults:
        shown = self._shown
        is_only_read = all(self._tasks.pieces[at].cue.is_prose for at in shown)
        for page, at, bond in sorted(self._breaks()):
            if bond == Bond.PART and is_only_read:
                continue
            if self._fits(self._whole):
                yield _PARTED.on(page, self._place(shown[0]))
            elif bond >= Bond.FIRM or (bond > Bond.PART and self._fits(self._part_with(at))):
                yield _BADLY_BROKEN.on(page, self._place(at))

    def _breaks(self) -> Iterator[tuple[int, int, Bond]]:
        """Each page that ends within the task, with its last piece and the bond that is cut."""
        pages, pieces = self._pages, self._tasks.pieces
        for at in self._shown:
            if len(pages[at]) > 1 and not pieces[at].cue.is_prose and not self._has_typed_break(at, at):
                yield pages[at][0], at, Bond.FIRM if self._fits(range(at, at + 1)) else Bond.PART
            room = self._room_after(at)
            if 2 * sum(pages[line][0] > pages[at][-1] for line in room) > len(room):
                yield pages[at][-1], at, Bond.FIRM
        for before, at in pairwise(self._shown):
            if pages[before][-1] < pages[at][0] and not self._has_typed_break(before, at):
                yield pages[before][-1], before, min(self._tasks.bonds[before + 1 : at + 1])

    def _room_after(self, question: int) -> list[int]:
        """The empty lines in which a question is answered."""
        pieces = self._tasks.pieces
        following = range(question + 1, self._whole.stop)
        lines = list(takewhile(lambda at: pieces[at].cue.kind == "space" and self._pages[at], following))
        cue = pieces[question].cue
        is_question = (cue.asks or cue.label in ("number", "letter")) and not cue.has_gap
        return lines if is_question and is_room_to_write(cue, len(lines)) else []

    def _part_with(self, at: int) -> range:
        return next(part for part in split_at(self._tasks.bonds, self._whole, Bond.PART) if at in part)

    def _fits(self, pieces: range) -> bool:
        """Empty lines before and after them take no room, unless they are to be written in."""
        shown = [at for at in self._shown if at in pieces]
        stop = min(shown[-1] + 1 + len(self._room_after(shown[-1])), pieces.stop)
        return sum(self._tasks.heights[shown[0] : stop]) <= self._tasks.room * _SURE_TO_FIT

    def _has_typed_break(self, first: int, last: int) -> bool:
        """A page that the author ended is meant to end."""
        blocks = (piece.block for piece in self._tasks.pieces[first : last + 1])
        return any(isinstance(b, Paragraph) and ("\f" in b.text or b.format.break_after) for b in blocks)

    def _place(self, at: int) -> Block:
        return self._tasks.pieces[at].block


def _paragraphs(piece: Piece) -> list[Paragraph]:
    """A cell that spans rows says nothing of where one of them ends."""
    if not isinstance(piece.block, Table):
        return [piece.block]
    cells = piece.row.cells if piece.row else ()
    return [paragraph for cell in cells if not cell.spans_rows for paragraph in paragraphs_within(cell.flow)]


def _introduces(piece: Piece, following: Piece) -> bool:
    """Tasks are found within a section, but what is wide often has a turned section of its own."""
    return (piece.cue.asks or piece.cue.kind == "heading") and following.cue.kind in ("table", "picture")
