"""Whether a document whose type has not changed needs room all the same."""

from handoutkit.adapting.draft import Draft
from handoutkit.office.model import Block
from handoutkit.rules import page_fit
from handoutkit.rules.faults import Fault
from handoutkit.rules.type_size import has_small_text


def is_cramped(draft: Draft) -> bool:
    document = draft.document
    enlargeable = (drawing for drawing in document.drawings if drawing.kind in ("chart", "formula"))
    return (
        any(page.format != page.was for page in document.pages)
        or any(has_small_text(drawing, draft.variant.size) for drawing in enlargeable)
        or any(_can_be_mended(fault, place) for fault in page_fit.check(draft) for place in fault.places)
    )


def _can_be_mended(fault: Fault, place: Block) -> bool:
    """Nothing more can be done for a word that is too wide for a page that is already turned."""
    is_past_help = fault.kind is page_fit.BROKEN_WORD and not place.flow.page.format.is_upright
    return fault.kind.level == "fail" and not is_past_help
