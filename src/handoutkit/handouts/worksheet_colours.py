"""Whether a worksheet would lose meaning on a black-and-white printer."""

from handoutkit.colours import is_vivid
from handoutkit.estimate.colour_codes import ColourCodes
from handoutkit.estimate.mentions import Mentions
from handoutkit.handouts.picture_colours import has_colour
from handoutkit.office.model import Table
from handoutkit.office.picture_data import stored_pictures
from handoutkit.office.text import holds_text
from handoutkit.rules.scope import Scope


def needs_colour(scope: Scope) -> bool:
    """Coloured titles, links, and logos in a header only decorate, so they don't count."""
    document, colours = scope.document, scope.variant.colours
    codes = ColourCodes(Mentions(document), scope.body_size, colours.ink)
    drawings = [d for d in document.drawings if d.paragraph.flow.root.kind == "body"]
    pictures = (d for d in drawings if d.kind != "formula" and not document.is_symbol(d))
    return (
        bool(codes.meaningful)
        or any(codes.without_cue())
        or any(_has_swatches(table, colours.paper) for table in document.tables if not table.flow.is_running)
        or any(drawing.kind == "chart" for drawing in drawings)
        or any(
            has_colour(data) for picture in pictures for data in stored_pictures(picture, document.package)
        )
    )


def _has_swatches(table: Table, paper: str) -> bool:
    """Empty cells in a hue that no cell with words has. Otherwise it is only a row's shading."""
    fills = {cell.format.fill for cell in table.cells}
    fills -= {paper, *(cell.format.fill for cell in table.cells if holds_text(cell.flow))}
    return any(fill and is_vivid(fill) for fill in fills)
