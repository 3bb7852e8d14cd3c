"""Turning italics, capitals and effects into bold, or into underlining where bold would not stand out."""

from collections.abc import Callable

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import is_all_bold, is_heading, is_readable
from handoutkit.rules.emphasis import RULE, is_underlined_word

_ALL_BOLD = RULE.fixed("made all text bold, and underlined what was emphasised")
_MADE_BOLD = RULE.fixed("changed italics, capitals and underlining to bold")


def set_emphasis(draft: Draft) -> Changes:
    all_bold = draft.variant.bold

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        was_bold = is_all_bold(paragraph)
        is_uniform = all(_is_marked(run) for run in paragraph.runs if is_readable(run))
        loses_weight = all_bold and not draft.body_is_bold and not _stands_out(paragraph, was_bold, draft)

        def plain(run: Run) -> TextFormat:
            old = run.format
            if run.is_equation:
                return old
            marked = _is_marked(run)
            if all_bold:  # bold no longer stands out, so whatever did is underlined
                is_emphasis = (marked and not is_heading(paragraph)) or (old.bold and loses_weight)
                underline = old.underline or (
                    is_emphasis and is_readable(run) and run is not paragraph.marker
                )
            elif was_bold and marked and not is_uniform:  # the same goes within a bold paragraph
                underline = True
            else:
                underline = old.underline and not is_underlined_word(run) and not paragraph.is_style
            bold = old.bold or marked or all_bold
            if not marked and (bold, underline) == (old.bold, old.underline):
                return old
            return old._replace(bold=bold, underline=underline, italic=False, capitals=False, effects=False)

        return plain

    places = draft.restyle(looks)
    return [_ALL_BOLD.throughout()] if all_bold and places else _MADE_BOLD.at(places)


def _is_marked(run: Run) -> bool:
    return run.format.italic or run.format.capitals or run.format.effects or is_underlined_word(run)


def _stands_out(paragraph: Paragraph, is_bold: bool, draft: Draft) -> bool:
    """Whether a bold paragraph has its size or its place to mark it as well."""
    if not is_bold or paragraph.is_style:
        return is_bold
    is_larger = all(run.format.size > draft.variant.size for run in paragraph.runs if is_readable(run))
    return is_larger or is_heading(paragraph) or paragraph.flow.kind != "body"
