"""Reading and rewriting the paragraphs of an import, wherever they stand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from handoutkit.content.nodes import DataTable, Heading, Inlines, ItemList, Passage, Prose, Words, plain_text

Role = Literal["text", "quote", "code", "heading", "cell", "head"]  # a head is a cell of a header row


class Spot(NamedTuple):
    """One paragraph."""

    block: int  # the index of the outermost block that holds it
    role: Role
    inlines: Inlines

    @property
    def text(self) -> str:
        return plain_text(self.inlines)

    @property
    def words(self) -> list[Words]:
        return [inline for inline in self.inlines if isinstance(inline, Words) and is_word(inline)]


def is_word(words: Words) -> bool:
    return any(map(str.isalnum, words.text))


def paragraphs_of(blocks: Sequence[Prose]) -> list[Spot]:
    return [Spot(index, *found) for index, block in enumerate(blocks) for found in _within(block) if found[1]]


def _within(block: Prose) -> Iterator[tuple[Role, Inlines]]:
    match block:
        case Passage(inlines, kind):
            yield kind, inlines
        case Heading(_, inlines):
            yield "heading", inlines
        case ItemList(_, items):
            yield from (found for item in items for part in item for found in _within(part))
        case DataTable(header, rows):
            yield from (("head", cell) for cell in header)
            yield from (("cell", cell) for row in rows for cell in row)


def rewritten(blocks: Sequence[Prose], change: Callable[[Spot], Inlines]) -> list[Prose]:
    def part(index: int, old: Passage | ItemList) -> Passage | ItemList:
        if isinstance(old, Passage):
            return Passage(change(Spot(index, old.kind, old.inlines)), old.kind)
        return replace(old, items=tuple(tuple(part(index, inner) for inner in item) for item in old.items))

    def row(index: int, role: Role, cells: Sequence[Inlines]) -> tuple[Inlines, ...]:
        return tuple(cell and change(Spot(index, role, cell)) for cell in cells)

    def block(index: int, old: Prose) -> Prose:
        match old:
            case Passage() | ItemList():
                return part(index, old)
            case Heading(level, inlines):
                return Heading(level, change(Spot(index, "heading", inlines)))
            case DataTable(header, rows):
                body = tuple(row(index, "cell", cells) for cells in rows)
                return replace(old, header=row(index, "head", header), rows=body)
        return old

    return [block(index, old) for index, old in enumerate(blocks)]
