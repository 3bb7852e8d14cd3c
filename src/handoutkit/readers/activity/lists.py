"""Where a list begins, and what each of its items holds."""

import re
from functools import partial

from handoutkit.readers.activity import sums
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.list_markers import Marker
from handoutkit.readers.activity.page_state import CODE_INDENT, PageState
from handoutkit.readers.activity.typed_blocks import Items, Text

_PLAIN_ITEM = re.compile(r"\w++(?![.)])(?<!_)")
_FURTHEST_SIBLING = 20  # lines from one item to the next


def begins_list(page: PageState, line: int, end: int, marker: Marker) -> bool:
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
    return is_nested or (is_announced and not is_bare) or has_sibling(page, line, end, marker)


def has_sibling(page: PageState, line: int, end: int, marker: Marker) -> bool:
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


def read_list(page: PageState, line: int, end: int) -> None:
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


def _item(page: PageState, line: int, end: int, marker: Marker, words: str) -> None:
    """The first line is read as if its marker were an indent, as markdown-it does it."""
    text, outer = page.text(line), (page.blkIndent, page.tShift[line], page.sCount[line])
    before_words = text[: len(text) - len(words)]
    after_marker = page.sCount[line] + len(marker.typed)
    column = len((" " * page.sCount[line] + before_words).expandtabs(CODE_INDENT))
    is_aligned = words and column - after_marker <= CODE_INDENT
    page.blkIndent = page.sCount[line] = column if is_aligned else after_marker + 1
    page.tShift[line] += len(before_words)
    page.open_items.append((line, marker))
    page.md.block.tokenize(page, line, end)
    page.blkIndent, page.tShift[line], page.sCount[line] = outer
    while are_own_options(page, page.line, end):
        read_list(page, page.line, end)
    page.open_items.pop()


def are_own_options(page: PageState, line: int, end: int) -> bool:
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
