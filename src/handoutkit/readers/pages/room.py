"""Room to answer in: ruled lines, and the space that was left empty under a question."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from handoutkit.content.cues import Cue
from handoutkit.content.nodes import PageMark, WritingLines
from handoutkit.readers.pages.paragraphs import Item, Paragraph
from handoutkit.readers.pages.pieces import Placed, Ruled

# In ems.
_HANDWRITING = 2.0  # from one line to the next
_LEAST_ROOM = 2.6  # under a question
_LEAST_ROOM_TO_DRAW = 7.0  # under any other text
_ABOVE_A_LINE = 0.7
_SHORTEST_LINE = 2.5

_SMALLER = 0.9  # times the ordinary size
_MOST_LINES = 12  # for empty room


def lines_in(height: float, size: float) -> int:
    return max(int(height / (size * _HANDWRITING) + 0.25), 0)


def with_room_to_write(items: Sequence[Item], size: float) -> list[Paragraph | Placed | PageMark]:
    ruled = list(_with_lines(items, size))
    rooms = [_room_under(item, ruled[index + 1 : index + 3], size) for index, item in enumerate(ruled)]
    known = [room for room in rooms if room]
    done: list[Paragraph | Placed | PageMark] = []
    for item, room in zip(ruled, rooms, strict=True):
        done.append(item)
        if room is None and known:  # it ends a page, so it is given what the others have
            room = round(median(known))
        if room and isinstance(item, Paragraph):
            done.append(Placed(item.box, [WritingLines(room, is_box=not _is_question(item))]))
    return done


def _with_lines(items: Sequence[Item], size: float) -> Iterator[Paragraph | Placed | PageMark]:
    above: Paragraph | Placed | PageMark | None = None
    rules: list[Ruled] = []
    for item in (*items, None):
        if isinstance(item, Ruled):
            rules += [item] if item.box.width > size * _SHORTEST_LINE else []
            continue
        count = len({round(rule.box.y / size) for rule in rules})
        if count > 1 or any(
            r.is_typed or (_awaits_a_line(above, r, size) and not _is_top_of(item, r, size)) for r in rules
        ):
            yield Placed(rules[-1].box, [WritingLines(count)])
        if item:
            yield item
        above, rules = item, []


def _is_top_of(item: Paragraph | Placed | PageMark | None, rule: Ruled, size: float) -> bool:
    """The rule above a table or a footnote."""
    if isinstance(item, Paragraph):
        return item.lines[0].size < size * _SMALLER and 0 < item.lines[0].box.top - rule.box.y < size
    return isinstance(item, Placed) and not item.is_picture and 0 < item.box.top - rule.box.y < size


def _awaits_a_line(above: Paragraph | Placed | PageMark | None, rule: Ruled, size: float) -> bool:
    """A single rule may only part two sections."""
    if isinstance(above, Placed):
        return above.is_picture and rule.box.width < above.box.width * 1.5 + size * 4
    if not isinstance(above, Paragraph) or rule.box.y - above.box.bottom < size * _ABOVE_A_LINE:
        return False
    last = above.lines[-1]
    is_short = last.column is not None and rule.box.width < last.column.width * 0.7
    is_instruction = len(above.lines) < 3 and above.text.endswith(".") and last.size < size * 1.1
    return is_short or (not last.has_gap and (_is_question(above) or is_instruction))


def _is_question(paragraph: Paragraph) -> bool:
    cue, marker = Cue("text", paragraph.text), paragraph.marker
    return (
        cue.asks
        or "?" in cue.text
        or cue.label == "number"
        or bool(marker and marker.numerals)
        or cue.text.endswith("=")
    )


def _room_under(
    item: Paragraph | Placed | PageMark, after: Sequence[Paragraph | Placed | PageMark], size: float
) -> int | None:
    """In lines. None for a question at the foot of a page."""
    if not isinstance(item, Paragraph) or any(line.has_gap for line in item.lines):
        return 0
    last, is_question = item.lines[-1], _is_question(item)
    if last.size > size * 1.15 or (
        Cue("text", item.text).is_option and not re.search(r"\w+ \w+ \w+.*[.?]|=", item.text)
    ):
        return 0
    following = after[0] if after else None
    if isinstance(following, Placed):
        return 0
    if not isinstance(following, Paragraph) or following.lines[0].box.top < last.box.top:
        has_room = last.column is not None and last.column.bottom - last.box.bottom > size * _LEAST_ROOM
        return None if is_question and has_room and not item.text.endswith(":") else 0
    room = following.lines[0].box.top - last.box.bottom
    if following.lines[0].size > size * 1.15:
        room -= following.lines[0].size
    if item.text.endswith(":") and room < size * _LEAST_ROOM * 2:
        return 0
    is_footer = following.lines[0].size < size * _SMALLER
    if is_footer and not is_question or room < size * (_LEAST_ROOM if is_question else _LEAST_ROOM_TO_DRAW):
        return 0
    return min(max(lines_in(room, size), 1), _MOST_LINES) if is_question or item.text.endswith(".") else 0
