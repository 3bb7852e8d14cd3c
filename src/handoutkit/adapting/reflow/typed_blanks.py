"""Blanks of underscores or dots, which would grow with the type and wrap."""

import re
from bisect import bisect_right
from itertools import accumulate

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import replace_text
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.model import Paragraph
from handoutkit.office.text import largest_size
from handoutkit.rules.typed_layout import RULE
from handoutkit.typography.lines import BLANK

_SHORTENED = RULE.fixed("shortened typed blanks to fit their lines")

_LINE = re.compile(r"[^\n\f\v]+")
_SHORTEST_BLANK = 4  # ems
_FEWEST_CHARACTERS = 4  # any fewer would not be taken for a blank
_MOST_BLANK_GROWTH = 1.2  # times its old length
_SPACES_IN_A_TAB = 4


def shorten_blanks(draft: Draft) -> Changes:
    with_blanks = (paragraph for paragraph in draft.paragraphs if BLANK.search(paragraph.text))
    return _SHORTENED.at([p for p in with_blanks if draft.has_less_room(p) and _shorten(p, draft.ruler)])


def _shorten(paragraph: Paragraph, ruler: Ruler) -> bool:
    """A blank keeps about its length on paper, and stays on the line of its question if it did."""
    text, edits = paragraph.text, []
    format, em = paragraph.format, largest_size(paragraph)
    room = ruler.room(paragraph.flow) - format.left - max(format.first, 0) - format.right - em / 2
    growth = em / largest_size(paragraph, as_read=True)
    run_ends = list(accumulate(len(run.text) for run in paragraph.runs))

    def width(match: re.Match[str], part: str = "") -> float:
        look = paragraph.runs[bisect_right(run_ends, match.start())].format
        return ruler.width((part or match[0]).replace("\t", " " * _SPACES_IN_A_TAB), look)

    for line in _LINE.finditer(text):
        blanks = list(BLANK.finditer(text, line.start(), line.end()))
        lengths = [width(blank) * min(_MOST_BLANK_GROWTH / growth, 1) for blank in blanks]
        left = room - (width(line, words) if (words := BLANK.sub("", line[0])) else 0)
        fitting = left / sum(lengths) if blanks and left > _SHORTEST_BLANK * em * len(blanks) else 1
        for blank, length in zip(blanks, lengths, strict=True):
            wanted = min(max(length * min(fitting, 1), _SHORTEST_BLANK * em), room)
            if wanted < width(blank):
                kept = blank[0][: max(int(len(blank[0]) * wanted / width(blank)), _FEWEST_CHARACTERS)]
                # Dots and ellipses differ in width, so the share may still be too long.
                while len(kept) > _FEWEST_CHARACTERS and width(blank, kept) > wanted:
                    kept = kept[:-1]
                edits.append((blank.start() + len(kept), blank.end(), ""))
    replace_text(paragraph, [(start, stop, new) for start, stop, new in edits if start < stop])
    return paragraph.text != text
