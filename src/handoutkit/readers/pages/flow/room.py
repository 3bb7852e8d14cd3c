"""Room to answer in: ruled lines, frames, and the space that was left empty under a question."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import median

from handoutkit.content.cues import Cue
from handoutkit.content.nodes import WritingLines
from handoutkit.readers.pages.flow.paragraphs import Item, Paragraph
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.pieces import Frame, Piece, Placed, Ruled
from handoutkit.readers.pages.text.lines import Line

# In ems.
_HANDWRITING, _SQUEEZED = 2.0, 0.5  # from one line to the next, and how much less will do for the last
_UNDER_A_QUESTION, _UNDER_A_LEAD_IN, _UNDER_OTHER_TEXT = 2.6, 5.2, 7.0
_ABOVE_A_LINE = 0.7
_SHORTEST_LINE, _WIDER_THAN_ITS_PICTURE = 2.5, 8

_SMALLER, _LARGER = 0.9, 1.1  # times the ordinary size
_SHORT_RULE = 0.7  # of the column's width
_MOST_LINES, _MOST_LINES_IN_A_FRAME = 12, 4  # for empty room; a frame that has more gives a box
_WORKED_OUT = re.compile(r"\w+ \w+ \w+.*[.?]|=")  # which makes a lettered line a task, and no option


def framed(box: Box, pieces: list[Piece], size: float) -> Frame:
    """The room that is left under its text is for writing in."""
    if not pieces:
        count = max(lines_in(box.height, size), 1)
        return Frame(box, [Placed(box, [WritingLines(count, is_box=count > 1)])])
    if isinstance(first := pieces[0], Line):
        first.starts_paragraph = True
    held = around(piece.box for piece in pieces)
    count = (
        lines_in(box.bottom - held.bottom - (held.top - box.top), size) if isinstance(pieces[-1], Line) else 0
    )
    room = Placed(box._replace(top=held.bottom), [WritingLines(count, is_box=count > _MOST_LINES_IN_A_FRAME)])
    return Frame(box, [*pieces, room] if count else pieces)


def with_room_to_write(items: Sequence[Item | Ruled], size: float) -> list[Item]:
    ruled = list(_with_lines(items, size))
    rooms = [
        _room_under(item, following, size) if isinstance(item, Paragraph) else 0
        for item, following in zip_longest(ruled, ruled[1:])
    ]
    usual = round(median([room for room in rooms if room] or [0]))
    done: list[Item] = []
    for item, room in zip(ruled, rooms, strict=True):
        done.append(item)
        if isinstance(item, Paragraph) and (count := usual if room is None else room):
            done.append(
                Placed(item.box, [WritingLines(count, is_box=_is_option(item) or not _is_question(item))])
            )
    return done


def lines_in(height: float, size: float) -> int:
    return max(int((height / size + _SQUEEZED) / _HANDWRITING), 0)


def _with_lines(items: Sequence[Item | Ruled], size: float) -> Iterator[Item]:
    above: Item | None = None
    rules: list[Ruled] = []
    for item in (*items, None):
        if isinstance(item, Ruled):
            rules += [item] if item.box.width > size * _SHORTEST_LINE else []
            continue
        count = len({round(rule.box.y / size) for rule in rules})
        if count > 1 or any(_is_for_writing(rule, above, item, size) for rule in rules):
            yield Placed(rules[-1].box, [WritingLines(count)])
        if item:
            yield item
        above, rules = item, []


def _is_for_writing(rule: Ruled, above: Item | None, below: Item | None, size: float) -> bool:
    """A single rule may only part two sections."""
    if rule.is_typed or _is_top_of(below, rule, size):
        return rule.is_typed
    if isinstance(above, Placed):
        return above.is_picture and rule.box.width < above.box.width + size * _WIDER_THAN_ITS_PICTURE
    if not isinstance(above, Paragraph) or rule.box.y - above.box.bottom < size * _ABOVE_A_LINE:
        return False
    is_short = rule.box.width < above.lines[-1].column.width * _SHORT_RULE
    is_instruction = len(above.lines) <= 2 and above.text.endswith(".") and above.size < size * _LARGER
    return is_short or (not above.lines[-1].has_gap and (_is_question(above) or is_instruction))


def _is_top_of(item: Item | None, rule: Ruled, size: float) -> bool:
    """The rule above a table or a footnote."""
    if isinstance(item, Paragraph):
        return item.size < size * _SMALLER and 0 < item.lines[0].box.top - rule.box.y < size
    return isinstance(item, Placed) and not item.is_picture and 0 < item.box.top - rule.box.y < size


def _is_question(paragraph: Paragraph) -> bool:
    cue, marker = Cue("text", paragraph.text), paragraph.marker
    is_counted = cue.label == "number" or bool(marker and marker.numerals)
    return is_counted or cue.asks or "?" in cue.text or cue.text.endswith("=")


def _is_option(paragraph: Paragraph) -> bool:
    return Cue("text", paragraph.text).is_option and not _WORKED_OUT.search(paragraph.text)


def _room_under(item: Paragraph, following: Item | None, size: float) -> int | None:
    """In lines. None for a question at the foot of a page, which is given what the others have."""
    is_option = _is_option(item)
    if item.has_gap or item.size > size * _LARGER or isinstance(following, Placed):
        return 0
    is_question, is_lead_in = _is_question(item) and not is_option, item.text.endswith(":") or is_option
    if not isinstance(following, Paragraph) or following.lines[0].box.top < item.box.top:
        has_room = item.lines[-1].column.bottom - item.box.bottom > size * _UNDER_A_QUESTION
        return None if is_question and has_room and not is_lead_in else 0
    if not (is_question or is_option) and (following.size < size * _SMALLER or not item.text.endswith(".")):
        return 0
    if not is_question and following.box.bottom > item.lines[-1].column.bottom - size:
        return 0  # only the foot of the page follows
    above_a_heading = following.size if following.size > size * _LARGER else 0
    room = following.lines[0].box.top - item.box.bottom - above_a_heading
    least = _UNDER_A_LEAD_IN if is_lead_in else _UNDER_A_QUESTION if is_question else _UNDER_OTHER_TEXT
    return min(max(lines_in(room, size), 1), _MOST_LINES) if room >= size * least else 0
