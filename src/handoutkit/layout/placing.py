"""Putting pieces on pages: whole if they fit, and otherwise split between cells and labelled for joining."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, inf
from typing import Protocol, TypeVar

from handoutkit.advice import Advice, Control, or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetParagraph, SetTable
from handoutkit.layout import grids, measure
from handoutkit.layout.captions import Captions
from handoutkit.layout.frame import Frame, room_on, with_narrower_ends
from handoutkit.layout.grids import GridLook
from handoutkit.layout.keeping import kept_with_next
from handoutkit.layout.parted import pointer_to_next_page
from handoutkit.layout.sections import SectionBuilder
from handoutkit.layout.splitting import split_board, split_evenly
from handoutkit.paper import PAPERS
from handoutkit.problems import Problem

_ROOM_FOR_LINES = 2  # mm, above and below a cell that fills its page

_Label = TypeVar("_Label", contravariant=True)


class CutOutSet(Protocol[_Label]):
    """Pieces of one size, which go on their pages in rows."""

    @property
    def kind(self) -> str: ...
    @property
    def page(self) -> PageSetup: ...
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    def table(self, labels: Sequence[_Label], columns: int, /) -> SetTable: ...


@dataclass(frozen=True)
class Placed:
    """One page's worth of a piece, and the words above it."""

    kind: str
    page: PageSetup
    lead: tuple[SetParagraph, ...]
    table: SetTable


class Placer:
    """Places the pieces that stand under one page's title."""

    def __init__(self, title: nodes.Inlines, builder: SectionBuilder, frame: Frame) -> None:
        self.builder, self.frame, self.captions = builder, frame, Captions(title, frame)

    def grid(self, grid: nodes.Grid, look: GridLook) -> list[Placed]:
        """To keep it on one sheet, the margins give way, then its instructions, and last its caption."""
        builder, kind = self.builder, grid.kind
        lead, caption = self._lead(kind), [self.captions.whole(kind)]
        pages = dict.fromkeys((builder.page, *_pages_for(kind, self.frame)))
        for words, page in product((lead, caption, []), pages):
            if look.fits(grid, page, words):
                if words is not lead:
                    self._leave_behind(lead, kind)
                if words is not lead or page != builder.page:
                    builder.start_page(page)
                table = look.table(grid, range(len(grid.rows[0])), range(len(grid.rows)), page)
                return [self._put(kind, words, table)]
        return list(self._grid_in_parts(grid, look, lead))

    def cut_outs(self, block: nodes.Piece, labels: Sequence[_Label], deck: CutOutSet[_Label]) -> list[Placed]:
        frame, page, kind = self.frame, deck.page, deck.kind
        has_shapes = any(isinstance(inline, nodes.Shape) for inline in nodes.inlines_in([block]))
        legend = [frame.legend(frame.styles.legend)] if has_shapes and not frame.header else []
        lead = self._headed(self._lead(kind), kind)
        if lead[-1].style is frame.styles.body and not legend:
            lead[-1] = replace(lead[-1], style=frame.styles.instruction)
        columns = min(max(1, int(page.body_width / deck.width + measure.HAIR)), len(labels))
        columns = ceil(len(labels) / ceil(len(labels) / columns))  # as even as the rows allow
        pitch = deck.height + frame.styles.line
        on_first, on_others = (
            int(_room_under([*words, *legend], page) / pitch) for words in (lead, [self.captions.whole(kind)])
        )
        if on_first < 1:
            self._leave_behind(lead, kind)
        bands = split_evenly(ceil(len(labels) / columns), on_others, on_first)
        placed: list[Placed] = []
        for band, caption in zip(bands, self.captions.parts(kind, [""] * len(bands)), strict=True):
            self.builder.start_page(page)
            words = lead if not placed and on_first >= 1 else [caption]
            table = deck.table(labels[band.start * columns : band.stop * columns], columns)
            placed.append(self._put(kind, [*words, *legend], table))
        self.builder.is_full = True
        return placed

    def _grid_in_parts(self, grid: nodes.Grid, look: GridLook, lead: list[SetParagraph]) -> Iterator[Placed]:
        frame, kind = self.frame, grid.kind
        caption = [self.captions.whole(kind)]
        width, height = len(grid.rows[0]), len(grid.rows)

        def sheets(page: PageSetup) -> float:
            across, down = look.cells_across(grid, page), look.cells_down(page, caption)
            return ceil(width / across) * ceil(height / down) if across > 0 and down > 0 else inf

        page = min(_pages_for(kind, frame), key=sheets)
        if sheets(page) == inf:
            message = f"at {frame.variant.size:g} pt the cards are larger than a {kind} cell can be"
            frame.warnings.append(Problem(message, or_on_a3("put fewer words on each card")))
            look = _within(look, grid, page, caption)
        elif kind != "key":
            frame.warnings.append(_parts_warning(grid, look, int(sheets(page))))
        down = look.cells_down(page, caption)
        lead = [*self._headed(lead, kind), *grids.on_joining(kind, frame)]
        on_first = look.cells_down(page, [*lead, *caption])
        adds_sheets = len(split_evenly(height, down, on_first)) > len(split_evenly(height, down))
        if on_first < 1 or adds_sheets:
            self.builder.add(lead)
            lead, on_first = [], 0
        parts = split_board(width, height, look.cells_across(grid, page), down, on_first)
        labels = self.captions.parts(kind, [grids.span(*part, frame.words) for part in parts])
        for (columns, rows), label in zip(parts, labels, strict=True):
            self.builder.start_page(page)
            yield self._put(kind, [*lead, label], look.table(grid, columns, rows, page))
            lead = []
        self.builder.is_full = kind != "key"

    def _put(self, kind: str, words: Sequence[SetParagraph], table: SetTable) -> Placed:
        above = words or [self.frame.gap]  # only a paragraph can start a page
        self.builder.add([*map(kept_with_next, above), table])
        return Placed(kind, self.builder.page, tuple(self._headed(words, kind)), table)

    def _lead(self, kind: str) -> list[SetParagraph]:
        """What introduces a piece. One that follows another piece gets a caption."""
        return self.builder.take_lead() or [self.captions.whole(kind)]

    def _headed(self, words: Sequence[SetParagraph], kind: str) -> list[SetParagraph]:
        has_heading = any(self.frame.styles.is_heading(paragraph.style) for paragraph in words)
        return list(words) if has_heading else [self.captions.whole(kind), *words]

    def _leave_behind(self, lead: Sequence[SetParagraph], kind: str) -> None:
        """A heading is never left alone at the foot of a page."""
        self.builder.add(paragraph for paragraph in lead if paragraph != self.captions.whole(kind))
        if (
            self.builder.blocks
            and isinstance(last := self.builder.blocks[-1], SetParagraph)
            and last.style.keep_with_next
        ):
            self.builder.add([pointer_to_next_page(self.frame)])


def _room_under(words: Sequence[SetParagraph], page: PageSetup) -> float:
    return room_on(page) - measure.height(words, page.body_width)


def _pages_for(kind: str, frame: Frame) -> list[PageSetup]:
    """From the best to the worst for a grid. A key shares its page with text, so its margins stay."""
    pages = (frame.upright, frame.turned)
    return [p for page in pages for p in (page, *(with_narrower_ends(page) if kind != "key" else ()))]


def _parts_warning(grid: nodes.Grid, look: GridLook, count: int) -> Problem:
    frame = look.frame
    on_a3 = replace(look, frame=frame.on_paper(PAPERS["a3"]))
    message = f"at {frame.variant.size:g} pt the {grid.kind} comes in {count} parts"
    advice = "trim them along the dashed edges and join them"
    if any(on_a3.fits(grid, page, []) for page in _pages_for(grid.kind, on_a3.frame)):
        return Problem(
            message, Advice(advice, ", or use ", Control.A3_PAPER, ", which holds it on one sheet")
        )
    return Problem(message, advice)


def _within(look: GridLook, grid: nodes.Grid, page: PageSetup, words: Sequence[SetParagraph]) -> GridLook:
    width = page.body_width - grids.label_width(len(grid.rows), look.frame)
    height = _room_under(words, page) - grids.label_height(look.frame) - _ROOM_FOR_LINES
    return replace(look, cell_width=min(look.cell_width, width), cell_height=min(look.cell_height, height))
