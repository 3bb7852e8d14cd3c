"""Indents and tab stops, refitted to the type and the room."""

from handoutkit.office.formats import Tab
from handoutkit.office.model import Paragraph
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.text import largest_size

_DEEPEST_LEFT, _DEEPEST_RIGHT = 0.3, 0.1  # of the room
_AFTER_MARKER = 0.4  # ems


def marker_room(paragraph: Paragraph, ruler: Ruler) -> float:
    if not (marker := paragraph.marker):
        return 0
    return ruler.width(marker.text, marker.format) + marker.format.size * _AFTER_MARKER


def fit_indents(paragraph: Paragraph, room: float, old_room: float, need: float, ruler: Ruler) -> None:
    """`need` is the least width of its text, with the marker."""
    old = paragraph.format
    hang = max(-old.first, 0)
    if (for_marker := marker_room(paragraph, ruler)) > hang + 0.5:
        hang = for_marker
    hang = min(hang, max(for_marker, room * _DEEPEST_LEFT))
    spare = max(room - need - (hang - for_marker), 0)
    start = min(max(old.left + min(old.first, 0), 0), room * _DEEPEST_LEFT, spare)
    first = -hang if hang else min(old.first, room * _DEEPEST_RIGHT, spare - start)
    right = min(max(old.right, 0), room * _DEEPEST_RIGHT, spare - start - max(first, 0))
    new = old._replace(left=start + hang, first=first, right=right)
    if any(abs(getattr(new, name) - getattr(old, name)) > 1 for name in ("left", "first", "right")):
        paragraph.format = new
    if old.tabs:
        paragraph.format = paragraph.format._replace(tabs=_tabs(paragraph, room, old_room, ruler))


def _tabs(paragraph: Paragraph, room: float, old_room: float, ruler: Ruler) -> tuple[Tab, ...]:
    """Stops at the left grow with the type. Those that rule a line or align its end follow the room."""
    growth = largest_size(paragraph) / largest_size(paragraph, as_read=True)
    format = paragraph.format
    edge = room - format.right
    is_settled = growth == 1 and abs(room - old_room) < 1 and format.tabs[-1].position <= edge + 1
    if is_settled or ("\t" not in paragraph.text and not paragraph.marker):
        return format.tabs
    stretch = room / max(old_room, format.tabs[-1].position)
    starts = [tab.position for tab in format.tabs if tab.align == "start" and not tab.leader]
    if len(starts) == len(format.tabs):
        stretch = max(stretch, min(growth, room * 0.75 / max(starts[-1], 1)))
    if format.tabs[-1].align == "start":  # what follows it, such as [2 marks], needs room too
        ending = (
            ruler.width(paragraph.text.rpartition("\t")[2], paragraph.runs[-1].format)
            if paragraph.runs
            else 0
        )
        edge -= ending + 2 if 0 < ending < room * _DEEPEST_LEFT else 0
    tabs = (tab._replace(position=round(min(tab.position * stretch, edge - 0.5), 1)) for tab in format.tabs)
    return tuple(tab for tab in tabs if not paragraph.marker or tab.position > format.left)
