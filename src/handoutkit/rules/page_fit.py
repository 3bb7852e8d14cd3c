"""page-fit: nothing is clipped, broken or pushed off the page."""

from handoutkit.office.model import Block, Cell, Flow, Paragraph, Table
from handoutkit.rules.faults import ADAPT_IT, Fault, Faults, fail, review
from handoutkit.rules.room.drawings import DrawingFitter, label_fits
from handoutkit.rules.room.indents import fit_indents
from handoutkit.rules.room.needs import Needs
from handoutkit.rules.room.pages import LEAST_MARGIN, fit_paper, fit_sections, part_from_body
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.room.stacking import is_grid, stack
from handoutkit.rules.room.tables import fit_columns, fit_rows
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, holds_text

_TOLERANCE = 0.5
_UNPRINTABLE_EDGE = 14
_LEAST_BODY = 0.4  # of the paper's height
_BROKEN_WORD = "a word is wider than its line or cell, so it breaks"
_MORE_ROOM = "give it more room, or use --paper a3"


def check(scope: Scope) -> Faults:
    document, ruler = scope.document, Ruler(scope.document.tab_interval)
    needs = Needs(scope, ruler)
    written = {p: ruler.room(p.flow) for p in scope.paragraphs if has_text(p)}
    broken = (p for p, room in written.items() if _breaks_a_word(p, room, ruler))
    yield from fail(broken, _BROKEN_WORD, _MORE_ROOM)
    wrapped = (
        p for p, room in written.items() if needs.is_rigid(p) and max(ruler.line_ends(p)) > room + _TOLERANCE
    )
    yield from review(
        wrapped, "columns of monospaced text wrap", "see that they still line up, or use --paper a3"
    )
    clipped = (
        table
        for table in document.tables
        if any(row.format.exact and ruler.content_height(row) > row.format.height * 1.1 for row in table.rows)
        if has_text(table)
    )
    yield from fail(
        clipped, "a row of fixed height clips its text", f'set the height to "at least"; {ADAPT_IT}'
    )
    labels = (
        label for d in document.drawings for label in d.labels if not label.grows and holds_text(label.flow)
    )
    cramped = (x.drawing.paragraph for x in labels if not label_fits(x, x.drawing.format, x.inset, needs))
    yield from review(cramped, "a box or shape looks too small for its text", "make it larger")
    blocks = (block for flow in document.flows for block in flow)
    yield from fail(filter(_leaves_the_paper, blocks), "a table or picture runs off the page", ADAPT_IT)
    for page in document.pages:
        if min(page.format.left, page.format.right) < LEAST_MARGIN - 1:
            yield Fault("review", "the margins are under 20 mm", f"widen them; {ADAPT_IT}")
        if ruler.page_height(page) < page.format.height * _LEAST_BODY:
            yield Fault(
                "review", "the header and footer take most of each page", "shorten them, or use --paper a3"
            )


def fix(scope: Scope) -> Faults:
    yield from fit_paper(scope)
    # Fitting goes by estimates, so a file that has no need of it is left as it is.
    scope.needs_room = scope.needs_room or _can_be_bettered(scope)
    if not scope.needs_room:
        return
    fitter = _Fitter(scope)
    yield from fit_sections(scope, fitter.needs)
    # The header and footer come first, since they leave the body its height.
    for flow in sorted(scope.document.flows, key=lambda flow: not flow.is_running):
        if flow.kind != "comment":
            yield from fitter.fit(flow)
            part_from_body(flow)


def _can_be_bettered(scope: Scope) -> bool:
    """A word that is too wide for a turned page is past help."""
    charts = (drawing for drawing in scope.document.drawings if drawing.kind in ("chart", "formula"))
    if any(drawing.own_size and drawing.own_size < scope.variant.size - 0.1 for drawing in charts):
        return True
    places = ((fault, place) for fault in check(scope) if fault.level == "fail" for place in fault.places)
    return any(
        f.message != _BROKEN_WORD or p.flow.page.format.width < p.flow.page.format.height for f, p in places
    )


class _Fitter:
    """Works from the outside in, so that each thing knows the room that it has."""

    def __init__(self, scope: Scope) -> None:
        interval = scope.document.tab_interval
        self.scope, self.ruler, self.as_read = scope, Ruler(interval), Ruler(interval, as_read=True)
        self.needs = Needs(scope, self.ruler)
        self.drawings = DrawingFitter(self.needs, self.as_read)

    def fit(self, flow: Flow) -> Faults:
        room, old_room = self.ruler.room(flow), self.as_read.room(flow)
        for block in flow:
            if isinstance(block, Paragraph):
                yield from self._paragraph(block, room, old_room)
            elif not self.scope.is_piece(block):
                yield from self._table(block, room)

    def _paragraph(self, paragraph: Paragraph, room: float, old_room: float) -> Faults:
        fit_indents(paragraph, room, old_room, self.needs.of_words(paragraph), self.ruler)
        if paragraph.drawings:
            yield from self.drawings.fit(paragraph, room)

    def _table(self, table: Table, room: float) -> Faults:
        if len(table.format.columns) > 1 and self.needs.of_block(table) > room + 2 and not is_grid(table):
            yield from stack(table, room, self.needs)
            return
        yield from fit_columns(table, room, self.needs)
        for cell in table.cells:
            yield from self.fit(cell.flow)
        if table.flow.root.kind == "body":
            yield from fit_rows(table, self.ruler, self.scope.growth)


def _breaks_a_word(paragraph: Paragraph, room: float, ruler: Ruler) -> bool:
    format = paragraph.format
    is_turned = isinstance(cell := paragraph.flow.owner, Cell) and cell.format.turned
    is_too_wide = ruler.widest_word(paragraph) > room - format.left - format.right + _TOLERANCE
    return is_too_wide and not is_turned and any(len(word.text) > 1 for word in ruler.words(paragraph))


def _leaves_the_paper(block: Block) -> bool:
    page = block.flow.page.format
    if isinstance(block, Table):
        width = max(block.format.indent, 0) + sum(block.format.columns)
    else:
        width = max((d.format.width for d in block.drawings if not d.position), default=0)
    return width > page.width - 2 * _UNPRINTABLE_EDGE
