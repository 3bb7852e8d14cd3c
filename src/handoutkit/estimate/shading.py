"""The shaded cells of an office file whose colour may carry meaning."""

from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.colours import GREY, WHITE, shade_name
from handoutkit.content.colour_codes import name_of_shading
from handoutkit.content.shading import has_shaded_header, telling_shades
from handoutkit.estimate.mentions import Mentions
from handoutkit.office.model import Cell, Paragraph, Table

_LONGEST_LABEL = 3  # words


class Shading(NamedTuple):
    """The cells of one colour in one table."""

    name: str
    cells: list[Cell]
    is_telling: bool  # it is no header or band
    called: str  # by the sheet
    mentions: list[Paragraph]


def shadings(mentions: Mentions) -> Iterator[Shading]:
    """Those that pick out some cells, or whose colour the sheet names."""
    spoken: dict[str, tuple[str, list[Paragraph], list[Paragraph]]] = {}
    for table in (table for table in mentions.document.tables if not table.flow.is_running):
        if not (fills := _fills(table)):
            continue
        rows = [[fills.get(cell, "") for cell in row.cells] for row in table.rows]
        telling, coloured = telling_shades(rows), dict[str, list[Cell]]()
        for cell in (c for row in table.rows[has_shaded_header(rows) :] for c in row.cells if c in fills):
            coloured.setdefault(shade_name(fills[cell]), []).append(cell)
        for name, cells in coloured.items():
            if name not in spoken:
                spoken[name] = (*name_of_shading(name, mentions), mentions.of_colour(name))
            called, in_any_way, by_name = spoken[name]
            places = [p for p in (in_any_way if name in telling else by_name) if not _labels_it(p, name)]
            if places or name in telling:
                yield Shading(name, cells, name in telling, called, places)


def named_hues(mentions: Mentions) -> Iterator[Shading]:
    """Those that only a learner who can tell colours apart will find."""
    return (s for s in shadings(mentions) if s.is_telling and s.mentions and s.name != GREY)


def _fills(table: Table) -> dict[Cell, str]:
    """The page's own colour is shading only among white cells."""
    fills = {cell: fill for cell in table.cells if (fill := cell.format.fill)}
    plain = {WHITE} if WHITE in fills.values() else {table.flow.page.format.colour}
    return {cell: fill for cell, fill in fills.items() if fill not in plain}


def _labels_it(paragraph: Paragraph, name: str) -> bool:
    """A colour's name in a table that has that colour is the label of a swatch."""
    cell = paragraph.flow.owner
    is_short = len(paragraph.text.split()) <= _LONGEST_LABEL
    return (
        is_short
        and isinstance(cell, Cell)
        and any(shade_name(c.format.fill) == name for c in cell.table.cells)
    )
