"""Putting pieces on pages: whole if they fit, and otherwise split between cells and labelled for joining."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from handoutkit.activity import model
from handoutkit.document import PageSetup, Paragraph, Table
from handoutkit.layout import grids, measure
from handoutkit.layout.captions import Captions
from handoutkit.layout.cards import Deck
from handoutkit.layout.flow import Flow
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.grids import GridLook
from handoutkit.layout.keeping import kept_with_next
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import Problem


@dataclass(frozen=True)
class Placed:
    """One page's worth of a piece, and the words above it."""

    kind: str
    page: PageSetup
    lead: tuple[Paragraph, ...]
    table: Table


class Placer:
    """Places the pieces that stand under one page's title."""

    def __init__(self, title: model.Inlines, flow: Flow, frame: Frame) -> None:
        self.flow, self.frame, self.captions = flow, frame, Captions(title, frame)

    def grid(self, grid: model.Grid, look: GridLook) -> list[Placed]:
        frame, flow = self.frame, self.flow
        columns, rows = range(len(grid.rows[0])), range(len(grid.rows))
        lead = self._lead(grid.kind)
        for page in dict.fromkeys((flow.page, frame.upright, frame.turned)):
            for words in (lead, [self.captions.whole(grid.kind)]):
                if _cells_across(look, grid, page) >= len(columns) and _cells_down(look, page, words) >= len(
                    rows
                ):
                    if words is not lead:
                        self._leave_behind(lead, grid.kind)
                    if words is not lead or page != flow.page:
                        flow.start_page(page)
                    return [self._put(grid.kind, words, look.table(grid, columns, rows))]
        return list(self._grid_in_parts(grid, look, lead))

    def cut_outs(self, labels: Sequence[model.Inlines], deck: Deck) -> list[Placed]:
        frame, page, kind = self.frame, deck.page, deck.kind
        has_shapes = any(isinstance(inline, model.Shape) for label in labels for inline in label)
        legend = [frame.legend(frame.styles.legend)] if has_shapes and not frame.header else []
        lead = self._headed(self._lead(kind), kind)
        if lead[-1].style is frame.styles.body and not legend:
            lead[-1] = replace(lead[-1], style=frame.styles.instruction)
        columns = min(max(1, int(page.body_width / deck.width + 1e-6)), len(labels))
        columns = ceil(len(labels) / ceil(len(labels) / columns))  # as even as the rows allow
        pitch = deck.height + frame.variant.line_weight * MM_PER_POINT
        on_first, on_others = (
            int(_room_under([*words, *legend], page) / pitch) for words in (lead, [self.captions.whole(kind)])
        )
        if on_first < 1:
            self._leave_behind(lead, kind)
        bands = _bands(ceil(len(labels) / columns), on_first, max(on_others, 1))
        placed: list[Placed] = []
        for band, caption in zip(bands, self.captions.parts(kind, [""] * len(bands)), strict=True):
            self.flow.start_page(page)
            words = lead if not placed and on_first >= 1 else [caption]
            table = deck.table(labels[band.start * columns : band.stop * columns], columns)
            placed.append(self._put(kind, [*words, *legend], table))
        self.flow.is_full = True
        return placed

    def _grid_in_parts(self, grid: model.Grid, look: GridLook, lead: list[Paragraph]) -> Iterator[Placed]:
        frame, kind = self.frame, grid.kind
        caption = [self.captions.whole(kind)]
        width, height = len(grid.rows[0]), len(grid.rows)

        def sheets(page: PageSetup) -> float:
            across, down = _cells_across(look, grid, page), _cells_down(look, page, caption)
            return ceil(width / across) * ceil(height / down) if across > 0 and down > 0 else float("inf")

        page = min(frame.upright, frame.turned, key=sheets)
        if sheets(page) == float("inf"):
            message = f"at {frame.variant.size:g} pt the cards are larger than a {kind} cell can be"
            frame.warnings.append(Problem(message, "put fewer words on each card, or use --paper a3"))
            look = _within(look, grid, page, caption)
        down = _cells_down(look, page, caption)
        lead = self._headed(lead, kind)
        joining = frame.text.ours(f"Join the parts to make one {kind}.", frame.styles.body)
        if _room_under([*lead, joining], page) > 0:  # the captions say as much, so it isn't worth a page
            lead.append(joining)
        on_first = _cells_down(look, page, [*lead, *caption])
        adds_sheets = len(_bands(height, on_first, down)) > len(_bands(height, 0, down))
        if on_first < 1 or adds_sheets:
            self.flow.add(lead)
            lead, on_first = [], 0
        across = _bands(width, 0, _cells_across(look, grid, page))
        parts = [(columns, rows) for rows in _bands(height, on_first, down) for columns in across]
        labels = self.captions.parts(kind, [grids.span(*part) for part in parts])
        for (columns, rows), label in zip(parts, labels, strict=True):
            self.flow.start_page(page)
            yield self._put(kind, [*lead, label], look.table(grid, columns, rows))
            lead = []
        self.flow.is_full = kind != "key"

    def _put(self, kind: str, words: Sequence[Paragraph], table: Table) -> Placed:
        self.flow.add([*map(kept_with_next, words), table])
        return Placed(kind, self.flow.page, tuple(self._headed(words, kind)), table)

    def _lead(self, kind: str) -> list[Paragraph]:
        """What introduces a piece. One that follows another piece gets a caption."""
        return self.flow.take_lead() or [self.captions.whole(kind)]

    def _headed(self, words: Sequence[Paragraph], kind: str) -> list[Paragraph]:
        has_heading = any(self.frame.styles.is_heading(paragraph.style) for paragraph in words)
        return list(words) if has_heading else [self.captions.whole(kind), *words]

    def _leave_behind(self, lead: Sequence[Paragraph], kind: str) -> None:
        """A heading is never left alone at the foot of a page."""
        self.flow.add(paragraph for paragraph in lead if paragraph != self.captions.whole(kind))
        if (
            self.flow.blocks
            and isinstance(last := self.flow.blocks[-1], Paragraph)
            and last.style.keep_with_next
        ):
            self.flow.add([self.frame.text.ours("See the next page.", self.frame.styles.body)])


def _room_under(words: Sequence[Paragraph], page: PageSetup) -> float:
    return room_on(page) - measure.height(words, page.body_width)


def _cells_across(look: GridLook, grid: model.Grid, page: PageSetup) -> int:
    return int((page.body_width - grids.label_width(len(grid.rows), look.frame)) / look.cell_width + 1e-6)


def _cells_down(look: GridLook, page: PageSetup, words: Sequence[Paragraph]) -> int:
    pitch = look.cell_height + look.frame.variant.line_weight * MM_PER_POINT
    return int((_room_under(words, page) - grids.label_height(look.frame)) / pitch + 1e-6)


def _within(look: GridLook, grid: model.Grid, page: PageSetup, words: Sequence[Paragraph]) -> GridLook:
    width = page.body_width - grids.label_width(len(grid.rows), look.frame)
    height = _room_under(words, page) - grids.label_height(look.frame) - 2
    return replace(look, cell_width=min(look.cell_width, width), cell_height=min(look.cell_height, height))


def _bands(count: int, on_first: int, on_others: int) -> list[range]:
    """Split evenly among as few pages as can be. With `on_first` below 1, the first page is like the rest."""
    if on_first < 1:
        on_first = on_others
    pages = 1 + ceil(max(count - on_first, 0) / on_others)
    bands = [range(min(on_first, ceil(count / pages)))]
    for left in range(pages - 1, 0, -1):
        start = bands[-1].stop
        bands.append(range(start, start + ceil((count - start) / left)))
    return bands
