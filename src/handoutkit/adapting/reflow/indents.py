"""Indents and tab stops, refitted to the type and the room."""

import re

from handoutkit.content.cues import label_of
from handoutkit.estimate.needs import Needs
from handoutkit.estimate.ruler import ROUNDING, Ruler
from handoutkit.office.model import Paragraph
from handoutkit.office.text import largest_size

# Shares of the room.
_DEEPEST_LEFT, _DEEPEST_RIGHT = 0.3, 0.1
_FARTHEST_STOP = 0.75  # for a stop that moves right as the type grows

# In points.
_SLACK = 0.5  # so that rounding cannot decide whether something fits
_AFTER_ENDING = 2
_BY_A_BORDER = 5  # that an indent leaves free, since a cell's lines take some of its room

_AFTER_LABEL = 0.5  # ems
_TYPED_LABEL = re.compile(r"(\S{1,5}) ?\t[^\t]*\w[^\t]*(?:\t[^\t]*\])?")


def fit_indents(paragraph: Paragraph, room: float, needs: Needs) -> None:
    """A marker gets room to hang in, and deep indents give way to the words."""
    old, for_marker = paragraph.format, needs.of_marker(paragraph) or _of_typed_label(paragraph, needs.ruler)
    if not (for_marker or old.left or old.first or old.right):
        return
    hang = max(-old.first, 0)
    if for_marker > hang + _SLACK:
        hang = for_marker
    hang = min(hang, max(for_marker, room * _DEEPEST_LEFT))
    spare = max(room - needs.of_words(paragraph) - (hang - needs.of_marker(paragraph)) - _BY_A_BORDER, 0)
    start = min(max(old.left + min(old.first, 0), 0), room * _DEEPEST_LEFT, spare)
    first = -hang if hang else min(old.first, room * _DEEPEST_RIGHT, spare - start)
    right = min(max(old.right, 0), room * _DEEPEST_RIGHT, spare - start - max(first, 0))
    new = old._replace(left=start + hang, first=first, right=right)
    if any(abs(getattr(new, name) - getattr(old, name)) > ROUNDING for name in ("left", "first", "right")):
        paragraph.format = new


def _of_typed_label(paragraph: Paragraph, ruler: Ruler) -> float:
    """The room for a number or letter typed before a tab. In any less, the tab goes on to a far stop."""
    match = _TYPED_LABEL.fullmatch(paragraph.text) if "\t" in paragraph.text else None
    if not (match and label_of(f"{match[1]}\t")) or paragraph.format.align != "start":
        return 0
    look = next(run.format for run in paragraph.runs if run.text)
    return ruler.width(match[1], look) + look.size * _AFTER_LABEL


def fit_tab_stops(paragraph: Paragraph, room: float, old_room: float, ruler: Ruler) -> None:
    """Stops at the left grow with the type. Those that rule a line or align its end follow the room."""
    format = paragraph.format
    if not format.tabs or ("\t" not in paragraph.text and not paragraph.marker):
        return
    growth = largest_size(paragraph) / largest_size(paragraph, as_read=True)
    edge, last = room - format.right, format.tabs[-1]
    if growth == 1 and abs(room - old_room) < ROUNDING and last.position <= edge + ROUNDING:
        return
    stretch = room / max(old_room, last.position)
    if all(tab.align == "start" and not tab.leader for tab in format.tabs):
        stretch = max(stretch, min(growth, room * _FARTHEST_STOP / max(last.position, 1)))
    if last.align == "start" and paragraph.runs:  # what follows it, such as [2 marks], needs room too
        ending = ruler.width(paragraph.text.rpartition("\t")[2], paragraph.runs[-1].format)
        edge -= ending + _AFTER_ENDING if 0 < ending < room * _DEEPEST_LEFT else 0
    tabs = (
        tab._replace(position=round(min(tab.position * stretch, edge - _SLACK), 1)) for tab in format.tabs
    )
    has_label = paragraph.marker or _of_typed_label(paragraph, ruler)
    clear_of_marker = (tab for tab in tabs if not has_label or tab.position > format.left)
    paragraph.format = format._replace(tabs=tuple(clear_of_marker))
