"""How far the parser has got in a page, and what it has found."""

from collections.abc import Callable, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from handoutkit.readers.activity import sums
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.list_markers import Marker, labelled_lines, marker_of
from handoutkit.readers.activity.typed_blocks import Block

CODE_INDENT = 4  # columns, as is a tab
SIGNS = frozenset("#>`~-*_=+(0123456789")  # any other line is text, a table's header or a lettered item


class TooDeepError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class PageState(StateBlock):
    """The parser's state. Blocks are gathered in place of tokens, which would take ten times the memory."""

    def __init__(self, lines: Sequence[str], parser: MarkdownIt) -> None:
        super().__init__("\n".join(lines) + "\n", parser, {}, [])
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
        is_signed = self.src[self.bMarks[line] + self.tShift[line]] in SIGNS
        return not (is_signed or line in self.labels or line in self.sums or self.indent(line) >= CODE_INDENT)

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
