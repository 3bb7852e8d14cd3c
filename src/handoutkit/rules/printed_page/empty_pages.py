"""Pages that hold nothing, or only their header and footer."""

from handoutkit.office.text import is_empty
from handoutkit.printing.printout import Printout
from handoutkit.rules.faults import Faults, Priority, Remedy
from handoutkit.rules.printed_page import RULE
from handoutkit.rules.scope import Scope

_EMPTY = RULE.review(
    "a page is empty", Remedy("delete the empty lines or the page break before it"), Priority.READING
)


def check(scope: Scope, printout: Printout) -> Faults:
    """An empty cell counts as something, since it is there to be written in."""
    used = set(printout.pages_of(p for p in scope.paragraphs if p.flow.kind == "cell" or not is_empty(p)))
    used |= {drawing.position.page for drawing in scope.document.drawings if drawing.position}
    return (_EMPTY.on(page.number) for page in printout.pages if not (page.opening or page.number in used))
