"""No cell prints shaded, so the words of those that the sheet speaks of count as highlighted."""

from collections.abc import Sequence
from dataclasses import replace

from handoutkit.colours import shade_name
from handoutkit.content import nodes
from handoutkit.content.colour_codes import name_of_shading
from handoutkit.content.mentions import TextMentions
from handoutkit.content.shading import has_shaded_header, telling_shades
from handoutkit.layout.imports.paragraphs import Spot, paragraphs_of


def with_shading_as_highlights(
    blocks: Sequence[nodes.Prose], language: str
) -> tuple[Sequence[nodes.Prose], list[Spot]]:
    """Also the first words of each table whose shading may matter, and that nothing will stand for."""
    tables = {at: b for at, b in enumerate(blocks) if isinstance(b, nodes.DataTable) and b.shades}
    if not tables:
        return blocks, []
    spots = paragraphs_of(blocks)
    # A name in a shaded table is a swatch's label.
    mentions = TextMentions(((spot, spot.text) for spot in spots if spot.block not in tables), language)
    telling = {at: telling_shades(table.shades) for at, table in tables.items()}
    cued = {name for name in set().union(*telling.values()) if name_of_shading(name, mentions)[1]}
    done, unshown = list(blocks), []
    for at, table in tables.items():
        rows = [list(row) for row in (table.header, *table.rows)]
        start, is_lost = len(rows) - len(table.shades), False
        for y, fills in list(enumerate(table.shades, start))[has_shaded_header(table.shades) :]:
            for x, fill in enumerate(fills):
                cell, name = rows[y][x], shade_name(fill)
                if name in cued and any(map(_can_be_marked, cell)):
                    rows[y][x] = tuple(_highlighted(inline, fill) for inline in cell)
                elif name and not any(isinstance(inline, nodes.Picture) for inline in cell):
                    is_picked = name in telling[at] and bool(nodes.plain_text(cell).strip("_ "))
                    is_lost |= is_picked or name in cued or bool(mentions.of_colour(name))
        done[at] = replace(table, header=tuple(rows[0]), rows=tuple(map(tuple, rows[1:])), shades=())
        if is_lost:
            unshown += [spot for spot in spots if spot.block >= at - 1 and spot.text][:1]
    return done, unshown


def _can_be_marked(inline: nodes.Inline) -> bool:
    return isinstance(inline, nodes.Words) and any(map(str.isalnum, inline.text))


def _highlighted(inline: nodes.Inline, fill: str) -> nodes.Inline:
    return replace(inline, highlight=inline.highlight or fill) if isinstance(inline, nodes.Words) else inline
