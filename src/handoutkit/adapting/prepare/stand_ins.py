"""What takes the place of concealed words. It tells no more than the original did."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.content.cues import label_of
from handoutkit.estimate.concealment import Trace
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import FILLER, Paragraph
from handoutkit.typography.glue import NO_BREAK_SPACE

_SHORTEST_GAP = 4  # underscores; fewer are not taken for a blank
_LONGEST_SPACE = 20  # no-break spaces, which must fit a line of large print
_WORDS_IN_A_SENTENCE = 5
_NEARBY = 200  # characters on each side, which are enough to tell a gap by
_SENTENCE_GOES_ON = re.compile(r" ?(?:[.,;:?!)=+×÷−]|[^\W_])")


class Concealed(NamedTuple):
    start: int
    stop: int
    stand_in: str


def is_all(text: str, letters: dict[int, Trace]) -> bool:
    return all(offset in letters or character.isspace() for offset, character in enumerate(text))


def concealed_stretches(paragraph: Paragraph, letters: dict[int, Trace], ruler: Ruler) -> Iterator[Concealed]:
    """Concealed words with only spaces between them make one. Tabs and breaks stay, to place the rest."""
    text, looks = paragraph.text, [run.was for run in paragraph.runs for _ in run.text]
    marked = "".join(
        "x" if offset in letters and not character.isspace() else character if character == " " else "-"
        for offset, character in enumerate(text)
    )
    is_whole = is_all(text, letters)
    for words in re.finditer("x(?: *x)*", marked):
        start, stop = words.span()
        trace = max(letters.get(offset, Trace.NOTHING) for offset in range(start, stop))
        before = text[max(start - _NEARBY, 0) : start].rpartition("\n")[2]
        after = "" if is_whole else text[stop : stop + _NEARBY].partition("\n")[0]
        line = _Line(before, text[start:stop], after, looks[start])
        yield Concealed(start, stop, _stand_in(line, trace, paragraph, ruler))


class _Line(NamedTuple):
    before: str
    words: str
    after: str
    look: TextFormat


def _stand_in(line: _Line, trace: Trace, paragraph: Paragraph, ruler: Ruler) -> str:
    if trace == Trace.NOTHING:
        return ""
    width = ruler.width(line.words, line.look)
    if trace == Trace.MARK or _is_a_gap(line, paragraph):
        return "_" * max(round(width / ruler.width("_", line.look)), _SHORTEST_GAP)
    if line.after.strip():
        return NO_BREAK_SPACE * min(round(width / ruler.width(" ", line.look)), _LONGEST_SPACE)
    lines_to_write_on = int(width / ruler.room(paragraph.flow))
    return "\n" * lines_to_write_on + NO_BREAK_SPACE * (not line.before.strip())


def _is_a_gap(line: _Line, paragraph: Paragraph) -> bool:
    """Whether a sentence or sum plainly lacks something. A line by the right option would give it away."""
    before, words, after, _ = line
    if not words.strip(FILLER):
        return False
    if before.rstrip().endswith((":", "=", "→")):
        return True
    if after.strip():
        return bool(_SENTENCE_GOES_ON.match(after)) and not label_of(after.lstrip())
    is_option = paragraph.marker or label_of(before) or paragraph.flow.kind == "cell"
    return not is_option and len(before.split()) >= _WORDS_IN_A_SENTENCE and before.rstrip()[-1].isalnum()
