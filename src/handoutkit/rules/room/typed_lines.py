"""Lines that were laid out by typing: blanks of underscores or dots, and gaps of tabs or spaces."""

import re
from bisect import bisect_right
from itertools import accumulate

from handoutkit.office.model import Paragraph
from handoutkit.rules.room.editing import replace_text
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.text import BLANK, is_code, largest_size

_GAP = re.compile(r"[ \t\xa0]{3,}|\t[ \t]| \t")
_LINE = re.compile(r"[^\n\f\v]+")
_SHORTEST_BLANK = 4  # ems
_MOST_BLANK_GROWTH = 1.2


def shorten_blanks(paragraph: Paragraph, ruler: Ruler) -> bool:
    """A blank keeps about its length on paper, and stays on the line of its question if it did."""
    text, edits = paragraph.text, []
    if not BLANK.search(text):
        return False
    format, em = paragraph.format, largest_size(paragraph)
    room = ruler.room(paragraph.flow) - format.left - max(format.first, 0) - format.right - em / 2
    growth = em / largest_size(paragraph, as_read=True)
    run_ends = list(accumulate(len(run.text) for run in paragraph.runs))

    def width(match: re.Match[str], part: str = "") -> float:
        look = paragraph.runs[bisect_right(run_ends, match.start())].format
        return ruler.width((part or match[0]).replace("\t", "    "), look)

    for line in _LINE.finditer(text):
        blanks = list(BLANK.finditer(text, line.start(), line.end()))
        lengths = [width(blank) * min(_MOST_BLANK_GROWTH / growth, 1) for blank in blanks]
        left = room - (width(line, words) if (words := BLANK.sub("", line[0])) else 0)
        fitting = left / sum(lengths) if blanks and left > _SHORTEST_BLANK * em * len(blanks) else 1
        for blank, length in zip(blanks, lengths, strict=True):
            wanted = min(max(length * min(fitting, 1), _SHORTEST_BLANK * em), room)
            if wanted < width(blank):
                kept = blank[0][: max(int(len(blank[0]) * wanted / width(blank)), 4)]
                while len(kept) > 4 and width(blank, kept) > wanted:  # dots and ellipses differ in width
                    kept = kept[:-1]
                edits.append((blank.start() + len(kept), blank.end(), ""))
    return _apply(paragraph, edits, ruler)


def close_gaps(paragraph: Paragraph, ruler: Ruler) -> bool:
    """Gaps that placed words on one line only scatter them once it wraps."""
    text = paragraph.text
    if (
        not _GAP.search(text)
        or is_code(paragraph)
        or any(run.format.underline and run.text.isspace() for run in paragraph.runs)
    ):
        return False
    room = ruler.room(paragraph.flow)
    if max(ruler.line_ends(paragraph)) <= room - paragraph.format.right:
        return False
    edits = []
    for gap in _GAP.finditer(text):
        is_ruled = "\t" in gap[0] and any(tab.leader for tab in paragraph.format.tabs)
        at_edge = not text[: gap.start()][-1:].strip() or not text[gap.end() :][:1].strip()
        new = "" if at_edge else "\t" if "\t" in gap[0] else "   "
        if not is_ruled and new != gap[0]:
            edits.append((gap.start(), gap.end(), new))
    return _apply(paragraph, edits, ruler)


def _apply(paragraph: Paragraph, edits: list[tuple[int, int, str]], ruler: Ruler) -> bool:
    before = paragraph.text
    replace_text(paragraph, [edit for edit in edits if edit[0] < edit[1]])
    ruler.forget(paragraph)
    return paragraph.text != before
