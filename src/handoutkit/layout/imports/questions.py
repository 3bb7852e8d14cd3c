"""Numbered questions. Their numbers are text, since a real list renumbers when a helper takes one out.

The learner's question 4 must stay the class's question 4. Steps, options and bullets are real lists.
"""

from handoutkit.content import nodes
from handoutkit.content.cues import Cue


def are_questions(items: nodes.ItemList) -> bool:
    if items.start is None or items.numerals.counting != "1" or items.box:
        return False
    return len(items.items) == 1 or any(map(_is_question, items.items))


def _is_question(item: tuple[nodes.Passage | nodes.ItemList, ...]) -> bool:
    cue = Cue("text", nodes.plain_text(nodes.inlines_in(item)))
    has_parts = any(isinstance(part, nodes.ItemList) and (part.start or part.box) for part in item)
    return has_parts or cue.asks or cue.has_gap or any(sign in cue.text for sign in "?؟=")
