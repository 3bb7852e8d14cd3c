"""Enlarging small text. None shrinks, and what was larger than the body stays so."""

from collections.abc import Callable
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import is_heading
from handoutkit.rules.type_size import RULE, TOLERANCE
from handoutkit.typography.fonts import is_monospace

_ENLARGED = RULE.fixed("made text at least {size:g} pt")

_MOST_LEAD = 8  # points by which text may be made larger than the body


def set_type_size(draft: Draft) -> Changes:
    size = draft.variant.size

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        if draft.is_spacer(paragraph):
            return lambda run: run.format
        level = paragraph.format.outline if _is_prominent_heading(paragraph, draft) else 0
        least = draft.variant.heading_size(level)
        keeps_lead = draft.growth > 1 and not draft.own.in_piece(paragraph)

        def enlarged(run: Run) -> TextFormat:
            old = run.format
            lead = (
                min(old.size - draft.body_size, _MOST_LEAD)
                if keeps_lead and not is_monospace(old.font)
                else 0
            )
            if_raised = (size - TOLERANCE / 2) / old.share  # so that it still prints at the look's size
            wanted = ceil(max(least, size + lead, if_raised) * 2) / 2  # Word stores half points
            return old._replace(size=wanted) if wanted > old.size else old

        return enlarged

    return _ENLARGED.at(draft.restyle(looks), size=size)


def _is_prominent_heading(paragraph: Paragraph, draft: Draft) -> bool:
    looks = [run.was for run in paragraph.runs if run.text.strip()] or [paragraph.mark.was]
    is_marked = all(look.bold or look.italic or look.underline or look.capitals for look in looks)
    is_larger = all(look.size > draft.body_size for look in looks)
    return is_heading(paragraph) and (is_larger or (is_marked and not draft.body_is_bold))
