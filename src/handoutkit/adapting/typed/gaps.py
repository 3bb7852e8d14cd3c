"""Words that were placed with tabs or spaces."""

import re

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import replace_text
from handoutkit.adapting.typed.columns import align_columns
from handoutkit.content.cues import MARKS
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.model import Paragraph
from handoutkit.office.text import is_code
from handoutkit.rules.faults import Remedy
from handoutkit.rules.typed_layout import RULE
from handoutkit.typography.lines import BLANK

_LINED_UP = RULE.fixed("lined up columns that were typed with tabs")
_MARKS_MOVED = RULE.fixed("put the marks at the end of their question")
_CLOSED = RULE.review(
    "words that were placed with tabs or spaces have moved", Remedy("see that they still make sense")
)

_LABEL = re.compile(r"[\w ]{1,20}:")
_BEFORE_MARKS = "  "
_GAP = re.compile(r"[ \t\xa0]{3,}|\t[ \t]| \t")


def fit_typed_gaps(draft: Draft) -> Changes:
    """Gaps that make columns are lined up. The others are closed."""
    squeezed = list(filter(draft.has_less_room, draft.paragraphs))
    yield from _MARKS_MOVED.at([paragraph for paragraph in squeezed if _bring_marks_in(paragraph)])
    aligned = dict.fromkeys(align_columns(squeezed, draft))
    yield from _LINED_UP.at(aligned)
    yield from _CLOSED.at([p for p in squeezed if p not in aligned and _close_gaps(p, draft.ruler)])


def _bring_marks_in(paragraph: Paragraph) -> bool:
    """At the far right of a page in large print, [2 marks] is missed, or wraps by itself."""
    text = paragraph.text
    if not ((marks := MARKS.search(text)) and (question := text[: marks.start()].rstrip())):
        return False
    gap = text[len(question) : marks.start()]
    if ("\t" in gap or len(gap) > len(_BEFORE_MARKS)) and not any(
        tab.leader for tab in paragraph.format.tabs
    ):
        replace_text(paragraph, [(len(question), marks.start(), _BEFORE_MARKS)])
    return paragraph.text != text


def _close_gaps(paragraph: Paragraph, ruler: Ruler) -> bool:
    """Once a line wraps, its gaps no longer place the words: they scatter them."""
    text = paragraph.text
    if (
        not _GAP.search(text)
        or is_code(paragraph)
        or any(run.format.underline and run.text.isspace() for run in paragraph.runs)
    ):
        return False
    if not ruler.wraps(paragraph):
        return False
    edits = []
    for gap in _GAP.finditer(text):
        is_ruled = "\t" in gap[0] and any(tab.leader for tab in paragraph.format.tabs)
        at_edge = not text[: gap.start()][-1:].strip() or not text[gap.end() :][:1].strip()
        new = "" if at_edge else "\t" if "\t" in gap[0] else "   "
        is_after_blank = text[gap.start() - 1] in "_…" and BLANK.search(text, gap.end())
        if new and (is_after_blank or (text[gap.start() - 1] == ":" and _LABEL.match(text, gap.end()))):
            new = "\n"  # the next thing to fill in
        if not is_ruled and new != gap[0]:
            edits.append((gap.start(), gap.end(), new))
    replace_text(paragraph, edits)
    return paragraph.text != text
