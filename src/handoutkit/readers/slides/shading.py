"""Whether a table's cells are shaded to mean something, and not only to dress its rows and columns."""

from handoutkit.colours import WHITE, is_vivid, luminance
from handoutkit.readers.slides.items import Table

_PALEST_SHADE = 0.55  # luminance; the bands of a table's style are paler


def is_shaded(table: Table) -> bool:
    """As a fraction, a pattern or the marked numbers of a square are."""
    colours = {(r.start, c.start): cell.fill.colour if cell.fill else WHITE for r, c, cell in table.cells}
    texts = "".join(cell.text for _, _, cell in table.cells)
    inner = {place: colour for place, colour in colours.items() if all(place)}  # the others may be headings
    if any(map(str.isalpha, texts)):
        return _varies_along(0, inner) and _varies_along(1, inner)
    has_header = table.has_header and len({colour for (row, _), colour in colours.items() if not row}) == 1
    if has_header:
        colours = inner if texts else {place: colour for place, colour in colours.items() if place[0]}
    shades = set(colours.values())
    return len(shades) > 1 and any(is_vivid(shade) or luminance(shade) < _PALEST_SHADE for shade in shades)


def _varies_along(axis: int, colours: dict[tuple[int, int], str]) -> bool:
    """Whether any row (axis 0) or column (axis 1) has two colours."""
    found = {(place[axis], colour) for place, colour in colours.items()}
    return len(found) > len(dict(found))
