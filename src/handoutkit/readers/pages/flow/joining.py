"""Whether a line goes on with the paragraph above it."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from handoutkit.content.cues import MARKS
from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.text.lines import UNSPACED, Line
from handoutkit.readers.pages.text.markers import Marker, marker_of, text_left

# In ems.
_LEAST_LEADING, _USUAL_LEADING, _WIDEST_LEADING = 0.6, 1.6, 2.7
_IN_LINE, _EXACTLY_IN_LINE = 0.6, 0.2
_DEEPEST_FIRST_LINE = 4.0
_ROOM_FOR_A_SPACE, _RAGGED = 0.6, 2.0

# Shares.
_LEADING_VARIES, _SIZE_VARIES = 1.15, 0.1
_WIDEST_VERSE, _NEARLY_FULL = 0.55, 0.75  # of the column
_SPACED_SENTENCES = 1 / 3

_FEWEST_IN_VERSE, _FEWEST_IN_A_SENTENCE, _FEWEST_IN_A_LONG_LINE = 3, 4, 8  # words

_ENDING = re.compile(r"[.!?:؟。！？][\"'”’»)\]]?\Z")
_SENTENCE_WITHIN = re.compile(r"[^\W\d]{2}[.!?] \w")
_LABELLED = re.compile(r"[^\W\d_]+ ?\d{0,2} ?:|\d+(\.\d+)+ ")
_BEFORE_THE_WORDS = re.compile(r"\A(\[\d+\]|_+) ")  # a line's number, or a gap
_EQUATION = re.compile(r".{0,3}=")
_PROGRAM = re.compile(r"[=;{}()\[\]<>]")


class Joint(IntEnum):
    NONE = 0  # another paragraph begins
    SPACE = 1
    BREAK = 2


class Spacing(NamedTuple):
    leading: float  # from one baseline to the next within a sentence, in ems
    parts_paragraphs: bool  # they have more room between them, so a line that has none is within one


def usual_spacing(lines: Sequence[Line]) -> Spacing:
    seams = [Seam([above], None, line, None) for above, line in pairwise(lines) if above.is_prose]
    within = Counter(
        round(seam.step, 1)
        for seam in seams
        if _LEAST_LEADING < seam.step < _WIDEST_LEADING
        and not (seam.is_ended or marker_of(seam.line))
        and seam.is_full
    )
    leading = max(within, key=within.__getitem__, default=_USUAL_LEADING / _LEADING_VARIES)
    spaced = [seam.step > leading * _LEADING_VARIES for seam in seams if seam.is_ended]
    return Spacing(leading, bool(within) and sum(spaced) > len(spaced) * _SPACED_SENTENCES)


class Seam:
    """Between a paragraph's lines so far and the next line, each with the marker that it begins with."""

    def __init__(
        self, lines: Sequence[Line], opening: Marker | None, line: Line, marker: Marker | None
    ) -> None:
        self.lines, self.opening, self.line, self.marker = lines, opening, line, marker
        self.above = above = lines[-1]
        self.size = max(above.size, line.size)
        self.step = (line.baseline - above.baseline) / self.size
        self.is_ended = bool(_ENDING.search(above.text))
        self.runs_on = not (self.is_ended or marker) and _starts_in_mid_sentence(line)

    def joint(self, spacing: Spacing) -> Joint:
        above, line = self.above, self.line
        resized = abs(above.size - line.size) / self.size
        if line.starts_paragraph or resized > _SIZE_VARIES * (2 if self.runs_on else 1):
            return Joint.NONE
        if self.step < _LEAST_LEADING:
            return Joint.SPACE if self._goes_on_at_the_top() else Joint.NONE
        if MARKS.fullmatch(line.text) and above.is_prose and self.step < _WIDEST_LEADING:
            return Joint.SPACE
        if self._is_within_code():
            return Joint.BREAK if self.step < _WIDEST_LEADING else Joint.NONE
        if self.marker and self._begins_item(self.marker):
            return Joint.NONE
        if (one := above.words[-1].tag) and (other := line.words[0].tag):
            if one.block == other.block and self.step < 2 * _WIDEST_LEADING:
                return Joint.SPACE if self._wraps() else Joint.BREAK
            if not (self.runs_on and above.is_prose and self._wraps()):  # some programs tag each line
                return Joint.NONE
        return self._by_its_look(spacing) if self._is_in_line() else Joint.NONE

    @property
    def is_full(self) -> bool:
        """Whether the line's first word would not have fitted on the line above."""
        above, line, near = self.above, self.line, self.above.size * _IN_LINE
        needed = (
            above.size
            if UNSPACED.match(line.text)
            else line.first_word_width + above.size * _ROOM_FOR_A_SPACE
        )
        is_centred = abs(above.box.x - line.box.x) < near < abs(above.box.left - line.box.left)
        return needed > (
            above.column.width - above.box.width if is_centred else above.column.right - above.box.right
        )

    def _by_its_look(self, spacing: Spacing) -> Joint:
        above, line, wraps = self.above, self.line, self._wraps()
        is_close = self.step <= spacing.leading * _LEADING_VARIES
        if wraps and not self.is_ended:
            widest = _WIDEST_LEADING if self.runs_on else _USUAL_LEADING
            return Joint.SPACE if is_close or self.step <= widest else Joint.NONE
        if not is_close or any(
            above.is_all(kind) != line.is_all(kind) for kind in (Emphasis.STRONG, Emphasis.CODE)
        ):
            return Joint.NONE
        if wraps:
            return Joint.SPACE
        is_own_task = above.has_gap or line.has_gap or not (above.word_count and line.word_count)
        if is_own_task:
            return Joint.NONE
        if self._is_verse() and (self.runs_on or above.text.endswith((",", ";")) or len(self.lines) > 1):
            return Joint.BREAK
        return (
            Joint.BREAK if spacing.parts_paragraphs and (self.opening or not above.is_prose) else Joint.NONE
        )

    def _goes_on_at_the_top(self) -> bool:
        """Of another column or page, where there is no spacing to go by."""
        above, line = self.above, self.line
        is_plain_prose = line.is_prose and not (self.marker or line.is_all(Emphasis.STRONG))
        is_broken_off = self.runs_on or (above.is_prose and above.text[-1].islower() and is_plain_prose)
        return is_broken_off and above.word_count > 2 and not above.is_all(Emphasis.CODE) and self.is_full

    def _is_within_code(self) -> bool:
        """Sentences that wrap are prose, even in a typewriter's letters."""
        above, line = self.above, self.line
        if not all(one.is_all(Emphasis.CODE) for one in (line, above, self.lines[0])):
            return False
        return not (self.runs_on and above.is_prose and self.is_full) or bool(
            _PROGRAM.search(above.text + line.text)
        )

    def _begins_item(self, marker: Marker) -> bool:
        """Else a number only happens to be first on its line, as after "turn to page"."""
        above, line = self.above, self.line
        if self.is_ended or not (above.is_prose and marker.numerals):
            return True
        if len(line.text) == marker.length and above.text.endswith(","):
            return False
        is_next = marker.number == 1 or (self.opening and marker.follows(self.opening))
        is_under_text = abs(line.box.left - text_left(self.lines[0], self.opening)) < line.size * _IN_LINE
        return bool(is_next or not is_under_text or not (above.text[-1].isalpha() or above.text[-1] == ","))

    def _wraps(self) -> bool:
        """Whether the line above ended only because there was no more room."""
        above, line = self.above, self.line
        if MARKS.search(above.text) and not self.runs_on:
            return False
        if _LABELLED.match(self.lines[0].text) and _LABELLED.match(line.text):
            return False
        if self.runs_on:
            return bool(above.word_count) and (self.is_full or self._is_nearly_full())
        are_equations = "=" in above.text and "=" in line.text
        if above.word_count < _FEWEST_IN_A_SENTENCE or above.text.endswith(":") or are_equations:
            return False
        if _LABELLED.match(line.text) or not (line.has_gap or any(map(str.isalnum, line.text))):
            return False
        is_broken_off = above.word_count >= _FEWEST_IN_A_LONG_LINE and (
            above.text[-1].islower() or above.text[-1] == ","
        )
        return self.is_full or (
            is_broken_off and line.text.endswith((".", "?", ",")) and self._is_nearly_full()
        )

    def _is_nearly_full(self) -> bool:
        """For text that is narrower than its column, with no frame to show it."""
        above, filled = self.above, self.above.box.width / max(self.above.column.width, 1)
        if above.word_count < _FEWEST_IN_A_SENTENCE or self._is_verse():
            return False
        right = max(other.box.right for other in (*self.lines[-3:], self.line))
        return (
            filled > _NEARLY_FULL
            or right - above.box.right < self.line.first_word_width + above.size * _RAGGED
        )

    def _is_verse(self) -> bool:
        """A short line that nothing hemmed in, or that ends with a pause."""
        above, box, column = self.above, self.above.box, self.above.column
        if box.width >= column.width * _WIDEST_VERSE or above.word_count < _FEWEST_IN_VERSE:
            return False
        is_free = min(box.left - column.left, abs(box.x - column.x) * 4) < above.size * _DEEPEST_FIRST_LINE
        has_sentences = any(_SENTENCE_WITHIN.search(line.text) for line in (*self.lines, self.line))
        return above.text.endswith((",", ";")) or (is_free and not has_sentences)

    def _is_in_line(self) -> bool:
        above, box, size = self.above, self.line.box, self.line.size
        indent = (box.left - above.box.left) / size
        if min(abs(indent), abs(box.x - above.box.x) / size) < _IN_LINE:
            return True
        is_flush_right = abs(box.right - above.box.right) < size * _EXACTLY_IN_LINE
        if len(self.lines) > 1:
            has_passed_a_picture = indent < 0 and self.line.column != above.column
            return has_passed_a_picture or (is_flush_right and indent > _DEEPEST_FIRST_LINE)
        hangs = any(abs(box.left - word.left) < size * _EXACTLY_IN_LINE for word in above.words[1:4])
        deepest = _DEEPEST_FIRST_LINE if self.opening or not self.is_ended else 0
        return hangs or is_flush_right or -_DEEPEST_FIRST_LINE < indent < deepest


def _starts_in_mid_sentence(line: Line) -> bool:
    """Scripts without capitals cannot show it, so they always may."""
    first = _BEFORE_THE_WORDS.sub("", line.text)[:1]
    return first.isalpha() and not first.isupper() and line.word_count > 0 and not _EQUATION.match(line.text)
