"""A page's lines → its blocks, with their text still as typed.

markdown-it keeps track of indents, and reads quotations, fences and headings. This module decides which
block a line begins, since "- 3 + 4" is no list to a teacher, and "a) a shark" is one.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from textwrap import dedent
from typing import NamedTuple, cast

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

from handoutkit.readers.activity import line_starts, sums
from handoutkit.readers.activity.fence_lines import FENCE_OPENING
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.line_breaks import LONG_LINE
from handoutkit.readers.activity.list_markers import Marker, labelled_lines, marker_of

_CODE_INDENT = 4  # columns, as is a tab
_SIGNS = frozenset("#>`~-*_=+(0123456789")  # any other line is text, a table's header or a lettered item
_HEADING = re.compile(r"#{1,6}[ \t]+[^\s#]|#{2,6}\Z")
_PLAIN_ITEM = re.compile(r"\w++(?![.)])(?<!_)")
_FURTHEST_SIBLING = 20  # lines from one item to the next


# In each block, `line` is the index of its first line.
class Text(NamedTuple):
    line: int
    lines: tuple[str, ...]


class Title(NamedTuple):
    line: int
    level: int
    text: str


class Code(NamedTuple):
    line: int
    text: str


class Fence(NamedTuple):
    line: int
    marker: str
    info: str
    text: str
    is_closed: bool


class Rule(NamedTuple):
    typed: str


class Table(NamedTuple):
    """The line of dashes is left out."""

    line: int
    header: str
    rows: list[str]


class Quote(NamedTuple):
    line: int
    blocks: "list[Block]"


class Items(NamedTuple):
    markers: list[Marker]
    contents: "list[list[Block]]"


Block = Text | Title | Code | Fence | Rule | Table | Quote | Items


class TooDeepError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def parse_blocks(lines: Sequence[str]) -> list[Block]:
    page = _Page(lines)
    page.md.block.tokenize(page, 0, page.lineMax)
    return page.found


class _Page(StateBlock):
    """The parser's state. Blocks are gathered in place of tokens, which would take ten times the memory."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__("\n".join(lines) + "\n", _parser(), {}, [])
        self.lines, self.labels, self.sums = lines, labelled_lines(lines), sums.column_sums(lines)
        self.found: list[Block] = []  # in the innermost quotation or item
        self.open_items: list[tuple[int, Marker]] = []  # with their first lines
        self.depth = 0

    def text(self, line: int) -> str:
        """Without its indent, or the markers of what it stands in."""
        return self.src[self.bMarks[line] + self.tShift[line] : self.eMarks[line]]

    def indent(self, line: int) -> int:
        """Less than 0 if it starts to the left of the open item's text."""
        return self.sCount[line] - self.blkIndent

    def marker(self, line: int) -> Marker | None:
        text = self.text(line)
        return None if line in self.sums else marker_of(text, self.labels.get(line))

    def is_plain(self, line: int) -> bool:
        """A quick test that most lines pass: it can begin no block but a paragraph or a table."""
        is_signed = self.src[self.bMarks[line] + self.tShift[line]] in _SIGNS
        return not (
            is_signed or line in self.labels or line in self.sums or self.indent(line) >= _CODE_INDENT
        )

    def follows_marker(self, line: int) -> bool:
        return bool(self.open_items) and self.open_items[-1][0] == line

    def gather(self, line: int, read: Callable[[], object]) -> list[Block]:
        """The blocks that `read` finds, one level further in."""
        if self.depth == DEEPEST_NESTING:
            raise TooDeepError(line)
        outer, self.found, self.depth = self.found, [], self.depth + 1
        read()
        inner, self.found, self.depth = self.found, outer, self.depth - 1
        return inner


_Reader = Callable[
    [_Page, int, int], None
]  # reads from one line, at most up to another, and moves the page on


@cache
def _parser() -> MarkdownIt:
    # The parser drops what lies deeper without a word, so our own limit must come first.
    markdown = MarkdownIt("zero", {"maxNesting": DEEPEST_NESTING + 2})
    markdown.block.ruler.at("paragraph", _block, {"alt": ["blockquote"]})
    return markdown


def _block(state: StateBlock, line: int, end: int, only_asking: bool) -> bool:
    page = cast(_Page, state)
    if only_asking:  # whether a line without a > ends a quotation; only wrapped text runs on
        above = page.text(line - 1)
        return len(above) < LONG_LINE or above[0] in "#`~|" or _ends_text(page, line, end)
    if page.is_plain(line) and page.isEmpty(line + 1):
        _one_line(page, line)
        return True
    is_code = page.indent(line) >= _CODE_INDENT and _is_code(page, line, end)
    (_code if is_code else _reader_for(page, line, end) or _text)(page, line, end)
    return True


def _reader_for(page: _Page, line: int, end: int) -> _Reader | None:
    """None for plain text."""
    text = page.text(line)
    if line in page.sums:
        return _column_sum
    if "|" in text and rules_block.table(page, line, end, True):
        return _table
    if text[:1] not in _SIGNS and line not in page.labels:
        return None
    if FENCE_OPENING.match(text):
        return _fence
    if _HEADING.match(text):
        return None if line_starts.is_number_sign(text) else _heading
    if text.startswith(">"):
        neighbours = (page.text(other) for other in (line - 1, line + 1) if 0 <= other < end)
        return _quote if line_starts.is_quotation(text, neighbours) else None
    if line_starts.is_rule(text):
        return None if page.follows_marker(line) else _rule
    return _list if (marker := page.marker(line)) and _begins_list(page, line, end, marker) else None


def _ends_text(page: _Page, line: int, end: int) -> bool:
    """Whether the line begins a block even though text stands straight above it."""
    marker = page.marker(line) if page.open_items and page.indent(line) < 0 else None
    if marker and any(marker.kind == other.kind for _, other in page.open_items):
        return True
    reader = _reader_for(page, line, end)
    if reader is not _list:
        return reader is _column_sum or (reader is not None and page.indent(line) < _CODE_INDENT)
    marker, above = cast(Marker, page.marker(line)), page.text(line - 1)
    if marker.is_label or (page.open_items and page.indent(line) < 0):
        return True
    if marker.numerals is None:
        return page.text(line) != marker.typed and not (
            sums.is_signed(above) and sums.is_signed(page.text(line))
        )
    # Wrapped text may have a year or a step's number at the start of a line.
    is_first = marker.number == 1 and page.text(line) != marker.typed
    return is_first or above.endswith((":", "?")) or _has_sibling(page, line, end, marker)


def _text(page: _Page, line: int, end: int) -> None:
    """A paragraph, or a heading with a line under it."""
    lines = [page.text(line)]
    is_option = bool(page.open_items) and page.open_items[-1][1].is_label
    for following in range(line + 1, end):
        if not (text := page.text(following)):
            break
        if not is_option and "|" not in text and page.is_plain(following):
            lines.append(text)
            continue
        if 0 <= page.indent(following) < _CODE_INDENT and line_starts.is_underline(text, lines[-1]):
            page.found.append(Title(line, 1 if text[0] == "=" else 2, " ".join(lines)))
            page.line = following + 1
            return
        is_after_options = is_option and page.indent(following) < 0 and len(lines[-1]) < LONG_LINE
        if is_after_options or (page.sCount[following] >= 0 and _ends_text(page, following, end)):
            break
        lines.append(text)
    page.found.append(Text(line, tuple(lines)))
    page.line = line + len(lines)


def _one_line(page: _Page, line: int) -> None:
    page.found.append(Text(line, (page.text(line),)))
    page.line = line + 1


def _heading(page: _Page, line: int, end: int) -> None:
    rules_block.heading(page, line, end, False)
    opening, words, _ = (page.tokens.pop(index) for index in (-3, -2, -1))
    level = len(opening.markup)
    ends_in_sign = level > 1 and page.text(line).endswith(" #")  # closing hashes match the opening ones
    page.found.append(Title(line, level, words.content + " #" * ends_in_sign))


def _fence(page: _Page, line: int, end: int) -> None:
    rules_block.fence(page, line, end, False)
    fence = page.tokens.pop()
    is_closed = page.line - line > fence.content.count("\n") + 1
    page.found.append(Fence(line, fence.markup, fence.info, fence.content, is_closed))


def _quote(page: _Page, line: int, end: int) -> None:
    quote = Quote(line, page.gather(line, lambda: rules_block.blockquote(page, line, end, False)))
    page.found.append(quote)
    page.tokens.clear()


def _rule(page: _Page, line: int, _end: int) -> None:
    page.found.append(Rule(page.text(line)))
    page.line = line + 1


def _table(page: _Page, line: int, end: int) -> None:
    rows = []
    for following in range(line + 2, end):
        text = page.text(following)
        if not text or page.indent(following) < 0:
            break
        is_row = text.startswith("|") or (following in page.labels and "|" in text)
        if not is_row and _reader_for(page, following, end) not in (None, _table):
            break
        rows.append(text)
    page.found.append(Table(line, page.text(line), rows))
    page.line = line + 2 + len(rows)


def _column_sum(page: _Page, line: int, end: int) -> None:
    page.line = min(page.sums[line], end)
    page.found.append(Code(line, dedent("\n".join(page.lines[line : page.line]).expandtabs(_CODE_INDENT))))


def _is_code(page: _Page, line: int, end: int) -> bool:
    """People also indent lists, sums and the first line of a paragraph."""
    if line in page.sums:
        return all(page.indent(row) >= _CODE_INDENT for row in range(line, min(page.sums[line], end)))
    if (marker := page.marker(line)) and _has_sibling(page, line, end, marker):
        return False
    has_deeper_line = line + 1 < end and page.indent(line + 1) > page.indent(line)
    return has_deeper_line or not line_starts.is_sentence(page.text(line))


def _code(page: _Page, line: int, end: int) -> None:
    page.line = line + 1
    for following in range(line + 1, end):
        if not page.isEmpty(following):
            if page.indent(following) < _CODE_INDENT:
                break
            page.line = following + 1
    page.found.append(Code(line, page.getLines(line, page.line, page.blkIndent + _CODE_INDENT, False)))


def _begins_list(page: _Page, line: int, end: int, marker: Marker) -> bool:
    """One item alone is no list if it reads as a sign with a number, or as a number that ends a sentence."""
    words = page.text(line)[len(marker.typed) :].lstrip()
    if marker.is_label or (marker.numerals and (words or not page.follows_marker(line))):
        return True
    if words and not (sums.starts_with_number(words) or sums.is_sum(words)):
        return True
    is_bare = not sums.has_words(words)
    if page.follows_marker(line) and is_bare:
        return False
    if marker.typed == "+" and words and is_bare:
        return False
    is_announced = line > 0 and page.text(max(line - 2 + bool(page.lines[line - 1]), 0)).endswith(":")
    is_nested = bool(page.open_items) and page.indent(line) >= 0 and not page.follows_marker(line)
    return is_nested or (is_announced and not is_bare) or _has_sibling(page, line, end, marker)


def _has_sibling(page: _Page, line: int, end: int, marker: Marker) -> bool:
    """Whether another item of the same list follows."""
    is_after_gap = False
    for following in range(line + 1, min(line + _FURTHEST_SIBLING, end)):
        if page.isEmpty(following):
            is_after_gap = True
        elif (other := page.marker(following)) and other.kind == marker.kind:
            return True
        elif is_after_gap and page.sCount[following] <= page.sCount[line]:
            break
    return False


def _list(page: _Page, line: int, end: int) -> None:
    items = Items([], [])
    marker = page.marker(line)
    kind = marker and marker.kind
    while marker and marker.kind == kind:
        items.markers.append(marker)
        words = page.text(line)[len(marker.typed) :].lstrip(" \t")
        below = (
            page.marker(line + 1) if line + 1 < end and page.sCount[line + 1] == page.sCount[line] else None
        )
        if below and below.kind == kind and _PLAIN_ITEM.match(words) and page.depth < DEEPEST_NESTING:
            items.contents.append([Text(line, (words,))])  # most items are so, and need no more thought
            line, marker = line + 1, below
        else:
            items.contents.append(page.gather(line, partial(_item, page, line, end, marker, words)))
            line = page.line
            marker = page.marker(line) if line < end and page.indent(line) >= 0 else None
    page.found.append(items)


def _item(page: _Page, line: int, end: int, marker: Marker, words: str) -> None:
    """The first line is read as if its marker were an indent, as markdown-it does it."""
    text, outer = page.text(line), (page.blkIndent, page.tShift[line], page.sCount[line])
    before_words = text[: len(text) - len(words)]
    after_marker = page.sCount[line] + len(marker.typed)
    column = len((" " * page.sCount[line] + before_words).expandtabs(_CODE_INDENT))
    is_aligned = words and column - after_marker <= _CODE_INDENT
    page.blkIndent = page.sCount[line] = column if is_aligned else after_marker + 1
    page.tShift[line] += len(before_words)
    page.open_items.append((line, marker))
    page.md.block.tokenize(page, line, end)
    page.blkIndent, page.tShift[line], page.sCount[line] = outer
    while _are_own_options(page, page.line, end):
        _list(page, page.line, end)
    page.open_items.pop()


def _are_own_options(page: _Page, line: int, end: int) -> bool:
    """A lettered list under a question belongs to it, even with no indent."""
    marker = page.labels.get(line)
    if (
        not marker
        or line >= end
        or page.indent(line) < 0
        or marker != page.marker(line)
        or marker.number != 1
    ):
        return False
    if any(marker.kind == other.kind for _, other in page.open_items):
        return False
    return bool(page.lines[line - 1]) or page.lines[line - 2].endswith((":", "?"))
