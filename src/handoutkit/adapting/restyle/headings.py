"""Ordinary text that was typed in a heading's style by mistake is no longer marked as a heading."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.model import Paragraph
from handoutkit.office.text import LONGEST_UNSTYLED_HEADING, has_text, is_all_bold, is_heading, largest_size
from handoutkit.rules.headings import RULE

_UNMARKED = RULE.fixed("unmarked headings that were ordinary text")

_MOST_HEADINGS = 0.5  # of the text; with more, the mark means nothing by itself


def unmark_false_headings(draft: Draft) -> Changes:
    """A word processor keeps each with the next, and a screen reader lists them all."""
    if draft.document.stamp:
        return ()
    written = [paragraph for paragraph in draft.paragraphs if has_text(paragraph)]
    marked = [paragraph for paragraph in written if paragraph.format.outline]
    is_misused = sum(len(p.text) for p in marked) > sum(len(p.text) for p in written) * _MOST_HEADINGS
    false = [p for p in marked if _is_sentence(p) or (is_misused and not _stands_out(p, draft))]
    for paragraph in false:
        paragraph.format = paragraph.format._replace(outline=0)
    return _UNMARKED.at(false)


def _is_sentence(paragraph: Paragraph) -> bool:
    text = paragraph.text.strip()
    is_long = len(text) > LONGEST_UNSTYLED_HEADING and not paragraph.marker
    return is_long and (text.endswith(".") or not is_heading(paragraph))


def _stands_out(paragraph: Paragraph, draft: Draft) -> bool:
    return is_all_bold(paragraph) or largest_size(paragraph) > draft.body_size
