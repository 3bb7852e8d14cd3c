"""The blocks of one page: paragraphs, lists, tables and fences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode

from handoutkit.content.nodes import (
    ContentBlock,
    DataTable,
    Heading,
    Inlines,
    ItemList,
    Passage,
    Words,
    WritingLines,
)
from handoutkit.names import slug
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences import FENCES
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.markdown import parser, read_inlines
from handoutkit.readers.activity.page_headings import PageLines
from handoutkit.readers.activity.source import ActivityFile

_ANSWERS = re.compile(
    r"\W*(the )?(answers|answer key|answer\W*$|solutions?\b|key\W*$|mark scheme)", re.IGNORECASE
)
_TABLE_RULE = re.compile(r"^[ >]*\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$", re.MULTILINE)
_NEAR_MISS = 0.75  # how alike, from 0 to 1, a name must be to a fence's to count as a slip
_TAB_WIDTH = 4  # spaces, in code
_CONTAINERS = ("bullet_list", "ordered_list", "blockquote")


def warn_of_answers(heading: str, part: PageLines, source: ActivityFile, line: int) -> None:
    if part.audience == "players" and _ANSWERS.match(heading):
        advice = 'if it holds answers, put it under "# Teacher page: …"'
        source.warn(line, f'the players will see "{heading}"', advice)


class BlockReader:
    def __init__(self, part: PageLines, source: ActivityFile) -> None:
        self.part, self.source = part, source
        self.open_levels = [1]

    def read(self) -> tuple[ContentBlock, ...]:
        tokens = parser().parse("\n".join(self.part.lines) + "\n")
        depth = 0
        for token in tokens:
            depth += token.nesting * token.type.startswith(_CONTAINERS)
            if depth > DEEPEST_NESTING and token.map:
                message = f"lists and quotes are nested past the limit of {DEEPEST_NESTING} deep"
                self.source.error(self.part.line + 1 + token.map[0], message, "indent them less")
                return ()
        return tuple(self._blocks(SyntaxTreeNode(tokens).children))

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> Iterator[ContentBlock]:
        for node in nodes:
            match node.type:
                case "paragraph":
                    yield from self._paragraph(node)
                case "heading":
                    yield from self._heading(node)
                case "bullet_list" | "ordered_list":
                    yield from self._list(node)
                case "blockquote":
                    for block in self._blocks(node.children):
                        is_text = isinstance(block, Passage) and block.kind == "text"
                        yield (
                            replace(block, kind="quote") if isinstance(block, Passage) and is_text else block
                        )
                case "table":
                    yield self._table(node)
                case "fence":
                    yield from self._fence(node)
                case "code_block":
                    yield from _code(node.content)
                case "hr" if node.markup.startswith("_"):
                    yield WritingLines(1)

    def _line(self, node: SyntaxTreeNode) -> int:
        return self.part.line + 1 + (node.map[0] if node.map else 0)

    def _inlines(self, parent: SyntaxTreeNode, line: int) -> Inlines:
        token = parent.children[0].token
        return read_inlines(token, self.source, line) if token else ()

    def _paragraph(self, node: SyntaxTreeNode) -> Iterator[ContentBlock]:
        text, line = node.children[0].content, self._line(node)
        if rule := _TABLE_RULE.search(text):
            message = "this line of dashes doesn't match the table's header"
            self.source.error(line + text.count("\n", 0, rule.start()), message, "give each column one |---|")
        elif text.startswith("|") and "\n|" in text:
            message = "this table has no line of dashes under its header"
            self.source.error(line, message, "add a second line like |---|---|")
        elif text.startswith("**") and text.endswith("**"):
            warn_of_answers(excerpt(text.strip("*")), self.part, self.source, line)
        if inlines := self._inlines(node, line):
            yield Passage(inlines)

    def _heading(self, node: SyntaxTreeNode) -> Iterator[ContentBlock]:
        warn_of_answers(node.children[0].content, self.part, self.source, self._line(node))
        if inlines := self._inlines(node, self._line(node)):
            # Levels are counted, not copied, so that none is skipped for a screen reader.
            level = max(int(node.tag[1]), 2)
            self.open_levels = [*(other for other in self.open_levels if other < level), level]
            yield Heading(len(self.open_levels), inlines)

    def _list(self, node: SyntaxTreeNode) -> Iterator[ContentBlock]:
        """A list stops for whatever it cannot hold, such as a grid, and counts on after it."""
        start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
        items: list[tuple[Passage | ItemList, ...]] = []
        for item in node.children:
            blocks = list(self._blocks(item.children))
            held: list[Passage | ItemList] = []
            while blocks and isinstance(blocks[0], Passage | ItemList):
                held.append(blocks[0])
                del blocks[0]
            items.append((*held,) if held and isinstance(held[0], Passage) else (Passage(()), *held))
            if blocks or item is node.children[-1]:
                yield ItemList(start, tuple(items))
                yield from blocks
                start, items = None if start is None else start + len(items), []

    def _table(self, node: SyntaxTreeNode) -> DataTable:
        header, *body = [row for group in node.children for row in group.children]
        for row in body:
            text = self.part.lines[self._line(row) - self.part.line - 1].lstrip(" \t>")
            cells = escapedSplit(text)
            found = len(cells) - (cells[0] == "") - (cells[-1] == "")
            if found != len(header.children):
                message = f"this row has {found} cells, and the table's header has {len(header.children)}"
                advice = "add or remove a |, or leave an empty line after the table"
                self.source.error(self._line(row), message, advice)
        first, *rest = (
            tuple(self._inlines(c, self._line(row)) for c in row.children) for row in (header, *body)
        )
        return DataTable(first, tuple(rest))

    def _fence(self, node: SyntaxTreeNode) -> Iterator[ContentBlock]:
        start, content = self._line(node), node.content.split("\n")[:-1]
        first, last = node.map or (0, 0)
        opens_another = any(text.startswith(node.markup) and _fence_name(text) in FENCES for text in content)
        if last - first < len(content) + 2 or opens_another:
            self.source.error(start, "this fence is never closed", f"end it with a line of {node.markup}")
            return
        name = _fence_name(node.info)
        lines = [(number, text.strip()) for number, text in enumerate(content, start + 1) if text.strip()]
        if name not in FENCES:
            self._check_unknown_fence(name, start)
            yield from _code(node.content)
        elif not lines:
            self.source.error(start, f"this {name} fence is empty", "fill it in, or remove it")
        elif block := FENCES[name](lines, self.source, start):
            yield block

    def _check_unknown_fence(self, name: str, line: int) -> None:
        from difflib import get_close_matches

        if meant := get_close_matches(name, FENCES, 1, _NEAR_MISS) or [
            f for f in FENCES if name.startswith(f"{f}-")
        ]:
            advice = f'did you mean "{meant[0]}", with its content on the lines below?'
            self.source.error(line, f'there is no fence called "{name}"', advice)
        elif name.startswith(("answer", "teacher", "solution")) and self.part.audience == "players":
            advice = 'put it under "# Teacher page: …"'
            self.source.error(line, f'a fence called "{name}" would not hide it from the players', advice)


def _fence_name(info: str) -> str:
    return slug(info.strip("`~:{} "))


def _code(text: str) -> Iterator[Passage]:
    if text.strip():
        yield Passage((Words(text.strip("\n").expandtabs(_TAB_WIDTH)),), "code")
