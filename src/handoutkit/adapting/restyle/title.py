"""Giving a document a title, in its author's own words."""

import re
from itertools import islice

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.model import OBJECT, Paragraph
from handoutkit.office.text import is_heading
from handoutkit.rules.title import RULE, is_meaningless

_TITLED = RULE.fixed('set the title to "{title}"')

_OPENING = 5  # paragraphs at the top, among which a heading names the whole document
_LONGEST_TITLE = 100  # characters
_HAS_A_BLANK = re.compile("___|…")  # as in "Name: ____"


def set_title(draft: Draft) -> Changes:
    """Take the heading at the top, or else the first line."""
    was_tried = draft.document.stamp and draft.document.stamp.kind == "adapted"
    if was_tried or not is_meaningless(draft.document.title):
        return
    body = (p for p in draft.paragraphs if p.flow.root.kind == "body" and any(map(str.isalpha, p.text)))
    opening = list(islice(body, _OPENING))
    for title in map(_on_one_line, [*filter(is_heading, opening), *opening[:1]]):
        if len(title) <= _LONGEST_TITLE and not is_meaningless(title) and not _HAS_A_BLANK.search(title):
            draft.document.title = title
            yield _TITLED.throughout(title=title)
            return


def _on_one_line(paragraph: Paragraph) -> str:
    return " ".join(paragraph.text.replace(OBJECT, " ").split())
