"""Putting pieces on pages: whole if they fit, and otherwise split between cells and labelled for joining."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetParagraph, SetTable
from handoutkit.layout import grids, measure
from handoutkit.layout.captions import Captions
from handoutkit.layout.cards import Deck
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.grids import GridLook
from handoutkit.layout.keeping import kept_with_next
from handoutkit.layout.sections import SectionBuilder
from handoutkit.layout.splitting import split_board, split_evenly
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import Problem

_ROOM_FOR_LINES = 2  # mm, above and below a cell that fills its page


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
        frame, builder = self.frame, self.builder
        columns, rows = range(len(grid.rows[0])), range(len(grid.rows))
        lead = self._lead(grid.kind)
        for page in dict.fromkeys((builder.page, frame.upright, frame.turned)):
            for words in (lead, [self.captions.whole(grid.kind)]):
                across, down = _cells_across(look, grid, page), _cells_down(look, page, words)
                if across >= len(columns) and down >= len(rows):
                    if words is not lead:
                        self._leave_behind(lead, grid.kind)
                    if words is not lead or page != builder.page:
                        builder.start_page(page)
                    return [self._put(grid.kind, words, look.table(grid, columns, rows))]
        return list(self._grid_in_parts(grid, look, lead))

    def cut_outs(self, labels: Sequence[nodes.Inlines], deck: Deck) -> list[Placed]:
        frame, page, kind = self.frame, deck.page, deck.kind
        has_shapes = any(isinstance(inline, nodes.Shape) for label in labels for inline in label)
        legend = [frame.legend(frame.styles.legend)] if has_shapes and not frame.header else []
        lead = self._headed(self._lead(kind), kind)
        if lead[-1].style is frame.styles.body and not legend:
            lead[-1] = replace(lead[-1], style=frame.styles.instruction)
        columns = min(max(1, int(page.body_width / deck.width + measure.HAIR)), len(labels))
        columns = ceil(len(labels) / ceil(len(labels) / columns))  # as even as the rows allow
        pitch = deck.height + frame.variant.line_weight * MM_PER_POINT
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
            across, down = _cells_across(look, grid, page), _cells_down(look, page, caption)
            return ceil(width / across) * ceil(height / down) if across > 0 and down > 0 else float("inf")

        page = min(frame.upright, frame.turned, key=sheets)
        if sheets(page) == float("inf"):
            message = f"at {frame.variant.size:g} pt the cards are larger than a {kind} cell can be"
            frame.warnings.append(Problem(message, or_on_a3("put fewer words on each card")))
            look = _within(look, grid, page, caption)
        down = _cells_down(look, page, caption)
        lead = self._headed(lead, kind)
        joining = frame.text.ours(frame.words.say("pieces", f"join_{kind}"), frame.styles.body)
        if (
            joining.inlines and _room_under([*lead, joining], page) > 0
        ):  # the captions say as much, so it isn't worth a page
            lead.append(joining)
        on_first = _cells_down(look, page, [*lead, *caption])
        adds_sheets = len(split_evenly(height, down, on_first)) > len(split_evenly(height, down))
        if on_first < 1 or adds_sheets:
            self.builder.add(lead)
            lead, on_first = [], 0
        parts = split_board(width, height, _cells_across(look, grid, page), down, on_first)
        labels = self.captions.parts(kind, [grids.span(*part, frame.words) for part in parts])
        for (columns, rows), label in zip(parts, labels, strict=True):
            self.builder.start_page(page)
            yield self._put(kind, [*lead, label], look.table(grid, columns, rows))
            lead = []
        self.builder.is_full = kind != "key"

    def _put(self, kind: str, words: Sequence[SetParagraph], table: SetTable) -> Placed:
        self.builder.add([*map(kept_with_next, words), table])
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
            onwards = self.frame.words.say("pieces", "next_page")
            self.builder.add([self.frame.text.ours(onwards, self.frame.styles.body)])


def _room_under(words: Sequence[SetParagraph], page: PageSetup) -> float:
    return room_on(page) - measure.height(words, page.body_width)


def _cells_across(look: GridLook, grid: nodes.Grid, page: PageSetup) -> int:
    return int(
        (page.body_width - grids.label_width(len(grid.rows), look.frame)) / look.cell_width + measure.HAIR
    )


def _cells_down(look: GridLook, page: PageSetup, words: Sequence[SetParagraph]) -> int:
    pitch = look.cell_height + look.frame.variant.line_weight * MM_PER_POINT
    return int((_room_under(words, page) - grids.label_height(look.frame)) / pitch + measure.HAIR)


def _within(look: GridLook, grid: nodes.Grid, page: PageSetup, words: Sequence[SetParagraph]) -> GridLook:
    width = page.body_width - grids.label_width(len(grid.rows), look.frame)
    height = _room_under(words, page) - grids.label_height(look.frame) - _ROOM_FOR_LINES
    return replace(look, cell_width=min(look.cell_width, width), cell_height=min(look.cell_height, height))
