"""Lines joined into paragraphs, also over columns and pages."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from handoutkit.content.nodes import Emphasis, Inline, Inlines, PageMark, Words
from handoutkit.readers.pages.inlines import merged
from handoutkit.readers.pages.lines import Line
from handoutkit.readers.pages.markers import Marker, marker_of
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pages.pieces import Placed, Ruled

# In ems.
_USUAL_LEADING, _WIDEST_LEADING = 1.6, 2.7
_IN_LINE = 0.6
_DEEPEST_FIRST_LINE = 4.0
_ROOM_FOR_A_SPACE = 0.6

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
    leading = _usual_leading([piece for piece in pieces if isinstance(piece, Line)])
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
        if last and (joint := _how_it_goes_on(last, piece, marker, leading)):
            last.lines.append(piece)
            last.breaks.update([piece] if joint == "\n" else [])
        else:
            items.append(last := Paragraph([piece], marker))
            lettered = marker if marker and marker.numerals and marker.numerals.counting in "aA" else lettered
    return items


def _usual_leading(lines: Sequence[Line]) -> float:
    """From one baseline to the next within a sentence, in ems."""
    steps = Counter(
        round((line.baseline - above.baseline) / line.size, 1)
        for above, line in pairwise(lines)
        if above.is_prose and not _ENDING.search(above.text) and not marker_of(line) and _is_full(above, line)
    )
    return next(
        (step for step, _ in steps.most_common() if 0.8 < step < _WIDEST_LEADING), _USUAL_LEADING / 1.15
    )


def _how_it_goes_on(paragraph: Paragraph, line: Line, marker: Marker | None, leading: float) -> str:
    """With a space or a line break, or with nothing if this line begins another paragraph."""
    above = paragraph.lines[-1]
    size, is_ended = max(above.size, line.size), bool(_ENDING.search(above.text))
    step = (line.baseline - above.baseline) / size
    runs_on = not is_ended and _starts_in_mid_sentence(line) and not marker
    if line.starts_paragraph:
        return ""
    if step < 0.5:  # it is at the top of another column or page
        is_alike = abs(above.size - line.size) < size * 0.1 and not paragraph.is_code
        return " " if runs_on and is_alike and above.word_count > 2 and _is_full(above, line) else ""
    if paragraph.is_code and line.is_all(Emphasis.CODE) and not (runs_on and _is_typed_prose(above, line)):
        return "\n" if step < _WIDEST_LEADING and abs(above.size - line.size) < size * 0.1 else ""
    tags = above.words[-1].tag, line.words[0].tag
    if tags[0] and tags[1] and step < _WIDEST_LEADING * 1.5:
        if tags[0].block == tags[1].block:
            return (
                ""
                if marker and not _is_full(above, line)
                else " "
                if _is_full(above, line) or (runs_on and above.is_prose and _is_nearly_full(paragraph, line))
                else "\n"
            )
        if not (runs_on and above.is_prose and _is_full(above, line)):
            return ""
    if abs(above.size - line.size) > size * (0.2 if runs_on else 0.08) or not _is_in_line(paragraph, line):
        return ""
    if step > (
        _WIDEST_LEADING if runs_on else leading * 1.15 if is_ended else max(leading * 1.15, _USUAL_LEADING)
    ):
        return ""
    if marker and (
        is_ended or not above.is_prose or not marker.numerals or _begins_item(paragraph, line, marker)
    ):
        return ""
    if runs_on:
        return " " if above.word_count and (_is_full(above, line) or _is_nearly_full(paragraph, line)) else ""
    if above.is_all(Emphasis.STRONG) != line.is_all(Emphasis.STRONG) and not (
        above.is_prose and not is_ended
    ):
        return ""
    is_sentence = above.word_count > 2 or (
        above.word_count
        and line.word_count
        and above.size > line.size * 0.99
        and len(paragraph.lines) == 1
        and not is_ended
        and "=" not in above.text
    )
    return " " if is_sentence and _is_full(above, line) and not _LABELLED.match(line.text) else ""


def _starts_in_mid_sentence(line: Line) -> bool:
    first = line.text[:1]
    return (
        first.islower()
        and line.word_count > 0
        and "=" not in line.text[:4]
        or (first.isalpha() and first.lower() == first.upper())
    )


def _is_typed_prose(above: Line, line: Line) -> bool:
    return (
        above.is_prose and _is_full(above, line) and not re.search(r"[=;{}()\[\]<>]", above.text + line.text)
    )


def _begins_item(paragraph: Paragraph, line: Line, marker: Marker) -> bool:
    """Else the number only happens to be first on its line, as in "page / 4. Then"."""
    is_under_text = abs(line.box.left - paragraph.text_left) < line.size * _IN_LINE
    return (
        marker.number == 1
        or not is_under_text
        or bool(paragraph.marker and marker.follows(paragraph.marker))
        or len(line.text) == marker.length
        or not paragraph.lines[-1].text[-1].isalpha()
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
