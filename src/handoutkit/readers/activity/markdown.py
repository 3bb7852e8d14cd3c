"""A page's lines → its blocks, with their text still as typed.

markdown-it keeps track of indents, and reads quotations, fences and headings. This module decides which
block a line begins, since "- 3 + 4" is no list to a teacher, and "a) a shark" is one.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from textwrap import dedent
from typing import cast

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

from handoutkit.readers.activity import line_starts, sums
from handoutkit.readers.activity.fence_lines import FENCE_OPENING
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.line_breaks import LONG_LINE
from handoutkit.readers.activity.list_markers import Marker
from handoutkit.readers.activity.lists import begins_list, has_sibling, read_list
from handoutkit.readers.activity.page_state import CODE_INDENT, SIGNS, PageState
from handoutkit.readers.activity.typed_blocks import Block, Code, Fence, Quote, Rule, Table, Text, Title

_HEADING = re.compile(r"#{1,6}[ \t]+[^\s#]|#{2,6}\Z")

_Reader = Callable[[PageState, int, int], None]
"""Reads from one line, at most up to another, and moves the page on."""


def parse_blocks(lines: Sequence[str]) -> list[Block]:
    page = PageState(lines, _parser())
    page.md.block.tokenize(page, 0, page.lineMax)
    return page.found


@cache
def _parser() -> MarkdownIt:
    # The parser drops what lies deeper without a word, so our own limit must come first.
    markdown = MarkdownIt("zero", {"maxNesting": DEEPEST_NESTING + 2})
    markdown.block.ruler.at("paragraph", _block, {"alt": ["blockquote"]})
    return markdown


def _block(state: StateBlock, line: int, end: int, only_asking: bool) -> bool:
    page = cast(PageState, state)
    if only_asking:  # whether a line without a > ends a quotation; only wrapped text runs on
        above = page.text(line - 1)
        return len(above) < LONG_LINE or above[0] in "#`~|" or _ends_text(page, line, end)
    if page.is_plain(line) and page.isEmpty(line + 1):
        _one_line(page, line)
        return True
    is_code = page.indent(line) >= CODE_INDENT and _is_code(page, line, end)
    (_code if is_code else _reader_for(page, line, end) or _text)(page, line, end)
    return True


def _reader_for(page: PageState, line: int, end: int) -> _Reader | None:
    """None for plain text."""
    text = page.text(line)
    if line in page.sums:
        return _column_sum
    if "|" in text and rules_block.table(page, line, end, True):
        return _table
    if text[:1] not in SIGNS and line not in page.labels:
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
    return read_list if (marker := page.marker(line)) and begins_list(page, line, end, marker) else None


def _ends_text(page: PageState, line: int, end: int) -> bool:
    """Whether the line begins a block even though text stands straight above it."""
    marker = page.marker(line) if page.open_items and page.indent(line) < 0 else None
    if marker and any(marker.kind == other.kind for _, other in page.open_items):
        return True
    reader = _reader_for(page, line, end)
    if reader is not read_list:
        return reader is _column_sum or (reader is not None and page.indent(line) < CODE_INDENT)
    marker, above = cast(Marker, page.marker(line)), page.text(line - 1)
    if marker.is_label or (page.open_items and page.indent(line) < 0):
        return True
    if marker.numerals is None:
        return page.text(line) != marker.typed and not (
            sums.is_signed(above) and sums.is_signed(page.text(line))
        )
    # Wrapped text may have a year or a step's number at the start of a line.
    is_first = marker.number == 1 and page.text(line) != marker.typed
    return is_first or above.endswith((":", "?")) or has_sibling(page, line, end, marker)


def _text(page: PageState, line: int, end: int) -> None:
    """A paragraph, or a heading with a line under it."""
    lines = [page.text(line)]
    is_option = bool(page.open_items) and page.open_items[-1][1].is_label
    for following in range(line + 1, end):
        if not (text := page.text(following)):
            break
        if not is_option and "|" not in text and page.is_plain(following):
            lines.append(text)
            continue
        if 0 <= page.indent(following) < CODE_INDENT and line_starts.is_underline(text, lines[-1]):
            page.found.append(Title(line, 1 if text[0] == "=" else 2, " ".join(lines)))
            page.line = following + 1
            return
        is_after_options = is_option and page.indent(following) < 0 and len(lines[-1]) < LONG_LINE
        if is_after_options or (page.sCount[following] >= 0 and _ends_text(page, following, end)):
            break
        lines.append(text)
    page.found.append(Text(line, tuple(lines)))
    page.line = line + len(lines)


def _one_line(page: PageState, line: int) -> None:
    page.found.append(Text(line, (page.text(line),)))
    page.line = line + 1


def _heading(page: PageState, line: int, end: int) -> None:
    rules_block.heading(page, line, end, False)
    opening, words, _ = (page.tokens.pop(index) for index in (-3, -2, -1))
    level = len(opening.markup)
    ends_in_sign = level > 1 and page.text(line).endswith(" #")  # closing hashes match the opening ones
    page.found.append(Title(line, level, words.content + " #" * ends_in_sign))


def _fence(page: PageState, line: int, end: int) -> None:
    rules_block.fence(page, line, end, False)
    fence = page.tokens.pop()
    is_closed = page.line - line > fence.content.count("\n") + 1
    page.found.append(Fence(line, fence.markup, fence.info, fence.content, is_closed))


def _quote(page: PageState, line: int, end: int) -> None:
    quote = Quote(line, page.gather(line, lambda: rules_block.blockquote(page, line, end, False)))
    page.found.append(quote)
    page.tokens.clear()


def _rule(page: PageState, line: int, _end: int) -> None:
    page.found.append(Rule(page.text(line)))
    page.line = line + 1


def _table(page: PageState, line: int, end: int) -> None:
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


def _column_sum(page: PageState, line: int, end: int) -> None:
    page.line = min(page.sums[line], end)
    page.found.append(Code(line, dedent("\n".join(page.lines[line : page.line]).expandtabs(CODE_INDENT))))


def _is_code(page: PageState, line: int, end: int) -> bool:
    """People also indent lists, sums and the first line of a paragraph."""
    if line in page.sums:
        return all(page.indent(row) >= CODE_INDENT for row in range(line, min(page.sums[line], end)))
    if (marker := page.marker(line)) and has_sibling(page, line, end, marker):
        return False
    has_deeper_line = line + 1 < end and page.indent(line + 1) > page.indent(line)
    return has_deeper_line or not line_starts.is_sentence(page.text(line))


def _code(page: PageState, line: int, end: int) -> None:
    page.line = line + 1
    for following in range(line + 1, end):
        if not page.isEmpty(following):
            if page.indent(following) < CODE_INDENT:
                break
            page.line = following + 1
    page.found.append(Code(line, page.getLines(line, page.line, page.blkIndent + CODE_INDENT, False)))
