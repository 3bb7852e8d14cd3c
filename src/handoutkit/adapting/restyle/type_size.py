"""Enlarging small text. None shrinks, and what was larger than the body stays so."""

from collections.abc import Callable
from functools import cache
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.note_numbers import enlarge_note_numbers
from handoutkit.office.text import is_heading
from handoutkit.rules.type_size import RULE, TOLERANCE
from handoutkit.typography.fonts import is_monospace

_ENLARGED = RULE.fixed("made text at least {size:g} pt")

_MOST_LEAD = 8  # points by which text may be made larger than the body


def set_type_size(draft: Draft) -> Changes:
    size = draft.variant.size

    def size_for(share: float) -> float:
        """Raised text must be larger, so that it still prints at the look's size."""
        return _rounded_up((size - TOLERANCE / 2) / share)

    @cache
    def enlarged(old: TextFormat, least: float, keeps_lead: bool) -> TextFormat:
        lead = min(old.size - draft.body_size, _MOST_LEAD) if keeps_lead and not is_monospace(old.font) else 0
        wanted = max(_rounded_up(max(least, size + lead)), size_for(old.share))
        return old._replace(size=wanted) if wanted > old.size else old

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        if draft.is_spacer(paragraph):
            return lambda run: run.format
        level = paragraph.format.outline if _is_prominent_heading(paragraph, draft) else 0
        least = draft.variant.heading_size(level)
        keeps_lead = draft.growth > 1 and not draft.own.in_piece(paragraph)

        return lambda run: enlarged(run.format, least, keeps_lead)

    places = draft.restyle(looks)
    notes = [p for flow in draft.document.flows if flow.kind == "note" for p in flow.paragraphs[:1]]
    if notes and enlarge_note_numbers(draft.document, size_for):
        places += notes
    return _ENLARGED.at(places, size=size)


def _rounded_up(size: float) -> float:
    return ceil(size * 2) / 2  # Word stores half points


def _is_prominent_heading(paragraph: Paragraph, draft: Draft) -> bool:
    looks = [run.was for run in paragraph.runs if run.text.strip()] or [paragraph.mark.was]
    is_marked = all(look.bold or look.italic or look.underline or look.capitals for look in looks)
    is_larger = all(look.size > draft.body_size for look in looks)
    return is_heading(paragraph) and (is_larger or (is_marked and not draft.body_is_bold))
