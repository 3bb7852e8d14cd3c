"""Lines joined into paragraphs, also over columns and pages."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from handoutkit.content.nodes import Emphasis, Inline, Inlines, PageMark, Words
from handoutkit.readers.pages.inlines import merged
from handoutkit.readers.pages.lines import Line
from handoutkit.readers.pages.markers import Marker, marker_of
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pages.pieces import Placed, Ruled

# In ems.
_LEAST_LEADING, _USUAL_LEADING, _WIDEST_LEADING = 0.6, 1.6, 2.7
_IN_LINE = 0.6
_DEEPEST_FIRST_LINE = 4.0
_ROOM_FOR_A_SPACE = 0.6

_LEADING_VARIES, _SAME_SIZE = 1.15, 0.1  # shares
_FEWEST_IN_A_LONG_LINE = 7  # words
_ENDING = re.compile(r"[.!?:؟。！？][\"'”’»)\]]?\Z")
_BROKEN_WORD = re.compile(r"([^\W\d_]+)([-\xad])\Z")
_LETTERS = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_AFTER_A_LOOSE_HYPHEN = ("und", "oder", "bzw", "and", "or")  # as in "Ein- und Ausgabe"
_UNSPACED = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")
_LABELLED = re.compile(r"[^\W\d_]+ ?\d{0,2} ?:|\d+(\.\d+)+ ")


@dataclass(eq=False)
class Paragraph:
    lines: list[Line]
    marker: Marker | None
    breaks: set[Line] = field(default_factory=set)  # lines that their author began

    @property
    def box(self) -> Box:
        return self.lines[-1].box

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def text_left(self) -> float:
        """Where the words of its first line begin, after any marker."""
        first = self.lines[0]
        return first.words[min(bool(self.marker), len(first.words) - 1)].left

    @property
    def is_code(self) -> bool:
        return all(line.is_all(Emphasis.CODE) for line in self.lines)

    def is_all(self, emphasis: Emphasis) -> bool:
        return all(line.is_all(emphasis) for line in self.lines)

    def inlines(self, spellings: frozenset[str] = frozenset()) -> Inlines:
        """`spellings` are the file's words, which tell whether a hyphen at a line's end is the word's own."""
        done = list(self.lines[0].inlines)
        for above, line in pairwise(self.lines):
            done += [Words("\n")] if line in self.breaks else _joint(done, above, line, spellings)
            done += line.inlines
        return merged(
            replace(i, text=i.text.replace("\xad", "")) if isinstance(i, Words) else i for i in done
        )


Item = Paragraph | Placed | Ruled | PageMark


def spellings_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(word.casefold() for text in texts for word in _LETTERS.findall(text))


def paragraphs_of(pieces: Sequence[Line | Placed | Ruled | PageMark]) -> list[Item]:
    """A picture beside a paragraph, or a page's start within it, comes after it."""
    spacing = _spacing([piece for piece in pieces if isinstance(piece, Line)])
    items: list[Item] = []
    last: Paragraph | None = None
    lettered: Marker | None = None
    for piece in pieces:
        if not isinstance(piece, Line):
            items.append(piece)
            last = (
                last
                if isinstance(piece, PageMark) or (isinstance(piece, Placed) and piece.is_aside)
                else None
            )
            continue
        marker = marker_of(piece, lettered)
        if last and (joint := _how_it_goes_on(last, piece, marker, spacing)):
            last.lines.append(piece)
            last.breaks.update([piece] if joint == "\n" else [])
        else:
            items.append(last := Paragraph([piece], marker))
            lettered = marker if marker and marker.numerals and marker.numerals.counting in "aA" else lettered
    return items


class _Spacing(NamedTuple):
    leading: float  # from one baseline to the next within a sentence, in ems
    parts_paragraphs: bool  # they have more room between them, so a line that has none is within one


def _spacing(lines: Sequence[Line]) -> _Spacing:
    steps = [
        (above, line, (line.baseline - above.baseline) / line.size)
        for above, line in pairwise(lines)
        if above.is_prose
    ]
    within = Counter(
        round(step, 1)
        for above, line, step in steps
        if _LEAST_LEADING < step < _WIDEST_LEADING
        and not _ENDING.search(above.text)
        and not marker_of(line)
        and _is_full(above, line)
    )
    leading = max(within, key=within.__getitem__, default=_USUAL_LEADING / _LEADING_VARIES)
    spaced = [step > leading * _LEADING_VARIES for above, _, step in steps if _ENDING.search(above.text)]
    return _Spacing(leading, bool(within) and 3 * sum(spaced) > len(spaced))


def _how_it_goes_on(paragraph: Paragraph, line: Line, marker: Marker | None, spacing: _Spacing) -> str:
    """With a space or a line break, or with nothing if this line begins another paragraph."""
    above = paragraph.lines[-1]
    size, is_ended = max(above.size, line.size), bool(_ENDING.search(above.text))
    step, shrinks = (line.baseline - above.baseline) / size, abs(above.size - line.size) / size
    runs_on = not is_ended and not marker and _starts_in_mid_sentence(line)
    if line.starts_paragraph or shrinks > _SAME_SIZE * (2 if runs_on else 1):
        return ""
    if step < _LEAST_LEADING:  # it is at the top of another column or page
        goes_on = runs_on or (
            above.is_prose
            and line.is_prose
            and above.text[-1].islower()
            and not marker
            and not line.is_all(Emphasis.STRONG)
        )
        return (
            " "
            if goes_on and not paragraph.is_code and above.word_count > 2 and _is_full(above, line)
            else ""
        )
    if paragraph.is_code and line.is_all(Emphasis.CODE) and not (runs_on and _is_typed_prose(above, line)):
        return "\n" if step < _WIDEST_LEADING else ""
    if marker and (
        is_ended or not above.is_prose or not marker.numerals or _begins_item(paragraph, line, marker)
    ):
        return ""
    wraps = _wraps(paragraph, line, runs_on)
    if (one := above.words[-1].tag) and (other := line.words[0].tag):
        if one.block == other.block and step < 2 * _WIDEST_LEADING:
            return " " if wraps else "\n"
        if not (runs_on and wraps and above.is_prose):
            return ""
    if not _is_in_line(paragraph, line):
        return ""
    is_close = step <= spacing.leading * _LEADING_VARIES
    if runs_on and wraps:
        return " " if step <= _WIDEST_LEADING else ""
    if above.is_all(Emphasis.STRONG) != line.is_all(Emphasis.STRONG) and not (wraps and not is_ended):
        return ""
    if wraps and (is_close or (not is_ended and step <= _USUAL_LEADING)):
        return " "
    is_own_task = above.has_gap or line.has_gap or not (above.word_count and line.word_count)
    return (
        "\n"
        if is_close
        and spacing.parts_paragraphs
        and not is_own_task
        and (paragraph.marker or not above.is_prose)
        else ""
    )


def _wraps(paragraph: Paragraph, line: Line, runs_on: bool) -> bool:
    """Whether the line above ended only because there was no more room."""
    above = paragraph.lines[-1]
    if runs_on:
        return bool(above.word_count) and (_is_full(above, line) or _is_nearly_full(paragraph, line))
    is_sentence = above.word_count > 3 and not (
        above.text.endswith(":") or ("=" in above.text and "=" in line.text)
    )
    has_text = line.has_gap or any(map(str.isalnum, line.text))
    if not (is_sentence and has_text) or _LABELLED.match(line.text):
        return False
    is_broken_off = above.word_count > _FEWEST_IN_A_LONG_LINE and (
        above.text[-1].islower() or above.text[-1] == ","
    )
    return _is_full(above, line) or (
        is_broken_off and _is_nearly_full(paragraph, line) and line.text.endswith((".", "?", ","))
    )


def _starts_in_mid_sentence(line: Line) -> bool:
    first = re.sub(r"\A(\[\d+\]|_+) ", "", line.text)[:1]
    return first.isalpha() and not first.isupper() and line.word_count > 0 and "=" not in line.text[:4]


def _is_typed_prose(above: Line, line: Line) -> bool:
    return (
        above.is_prose and _is_full(above, line) and not re.search(r"[=;{}()\[\]<>]", above.text + line.text)
    )


def _begins_item(paragraph: Paragraph, line: Line, marker: Marker) -> bool:
    """Else the number only happens to be first on its line, as in "page / 4. Then"."""
    if len(line.text) == marker.length and paragraph.lines[-1].text.endswith(","):
        return False
    is_under_text = abs(line.box.left - paragraph.text_left) < line.size * _IN_LINE
    return (
        marker.number == 1
        or not is_under_text
        or bool(paragraph.marker and marker.follows(paragraph.marker))
        or not re.match(r"[^\W\d]|,", paragraph.lines[-1].text[-1])
    )


def _is_full(above: Line, line: Line) -> bool:
    """Whether the next line's first word would not have fitted on it."""
    assert above.column
    first = line.words[0]
    for word in line.words[1:]:
        if word.is_spaced or word.left - first.right > line.size * 0.15:
            break
        first = word
    needed = (
        above.size
        if _UNSPACED.match(line.text)
        else first.right - line.box.left + above.size * _ROOM_FOR_A_SPACE
    )
    spare = above.column.right - above.box.right
    is_centred = abs(above.box.x - line.box.x) < above.size * _IN_LINE < abs(above.box.left - line.box.left)
    return needed > (above.column.width - above.box.width if is_centred else spare)


def _is_nearly_full(paragraph: Paragraph, line: Line) -> bool:
    """For text that is narrower than its column, with no frame to show it."""
    above = paragraph.lines[-1]
    right = max(other.box.right for other in (*paragraph.lines[-3:], line))
    is_verse = (
        above.column is not None
        and above.box.width < above.column.width * 0.55
        and above.text.endswith((",", ";"))
    )
    return (
        above.word_count >= 4
        and not is_verse
        and right - above.box.right < line.words[0].box.width + above.size * 2
    )


def _is_in_line(paragraph: Paragraph, line: Line) -> bool:
    above, near = paragraph.lines[-1], line.size * _IN_LINE
    box, other = line.box, above.box
    if min(abs(box.left - other.left), abs(box.x - other.x)) < near:
        return True
    if len(paragraph.lines) > 1:  # it may have passed a picture, or be set flush right
        return (
            abs(box.right - other.right) < near / 4
            and box.left > other.left + line.size * _DEEPEST_FIRST_LINE
            or (box.left < other.left and line.column != above.column)
        )
    is_hanging = any(abs(box.left - word.left) < near / 2 for word in above.words[1:4])
    return (
        is_hanging
        or abs(box.right - other.right) < near / 4
        or (
            -_DEEPEST_FIRST_LINE
            < (box.left - other.left) / line.size
            < (_DEEPEST_FIRST_LINE if paragraph.marker or not _ENDING.search(above.text) else 0)
        )
    )


def _joint(done: list[Inline], above: Line, line: Line, spellings: frozenset[str]) -> list[Inline]:
    """What goes between two lines. A hyphen that only parted a word is taken off `done`."""
    last = done[-1]
    if not isinstance(last, Words):
        return [Words(" ")]
    if not (broken := _BROKEN_WORD.search(last.text)):
        is_address = "://" in last.text.rpartition(" ")[2] and last.text.endswith(("/", "-", "_", "="))
        is_unspaced = _UNSPACED.match(last.text[-1]) and _UNSPACED.match(line.text)
        return [] if is_address or is_unspaced or re.search(r"\w[-–—/]\Z", last.text) else [Words(" ")]
    start, rest = broken[1].casefold(), re.split(r"[\W\d_]", line.text, maxsplit=1)[0]
    if rest in _AFTER_A_LOOSE_HYPHEN:
        return [Words(" ")]
    is_flush = above.column is not None and above.column.right - above.box.right < above.size / 2
    is_own = f"{start}-{rest}" in spellings or not rest.islower() or "://" in last.text.rpartition(" ")[2]
    if not is_own and (start + rest in spellings or is_flush):
        done[-1] = replace(last, text=last.text[:-1])
    return []
