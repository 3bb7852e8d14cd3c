"""Opening up lines and letters, and ending justification and hyphenation."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import LineSpacing
from handoutkit.office.text import has_text
from handoutkit.rules.spacing import RULE, is_tight, present_spacing, wanted_spacing, with_air

_OPENED_UP = RULE.fixed("opened up tight or justified lines")


def set_spacing(draft: Draft) -> Changes:
    changed = draft.restyle(lambda _: lambda run: with_air(run, draft))
    for paragraph in (*draft.document.styles, *draft.document.paragraphs):
        old = new = paragraph.format
        if old.align == "justify" or old.hyphenate:
            new = old._replace(align="start" if old.align == "justify" else old.align, hyphenate=False)
        if is_tight(paragraph, draft):
            new = new._replace(line=LineSpacing("multiple", wanted_spacing(paragraph, draft)))
        elif old.line.rule == "exact" and present_spacing(paragraph) > 1:  # it could clip what is typed later
            new = new._replace(line=old.line._replace(rule="least"))
        paragraph.format = new
        if new != old and has_text(paragraph):
            changed.append(paragraph)
    return _OPENED_UP.at(changed)
