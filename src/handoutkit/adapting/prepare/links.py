"""Keeping the link of a text box, since the box itself will go."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.clusters import is_text_box
from handoutkit.rules.floating_object import RULE

_HANDED_ON = RULE.fixed("put a text box's link on its words")


def keep_links_of_boxes(draft: Draft) -> Changes:
    boxes = [drawing for drawing in draft.document.drawings if drawing.is_link and is_text_box(drawing)]
    return _HANDED_ON.at([box.paragraph for box in boxes if draft.document.editor.hand_link_to_text(box)])
