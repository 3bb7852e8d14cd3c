"""The lines of words in a document or an import, in one form, for telling whom it is for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from handoutkit.content.nodes import ContentBlock, DataTable, Heading, ItemList, inlines_in, plain_text
from handoutkit.office.model import Flow
from handoutkit.office.text import is_heading, is_readable, paragraphs_within


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    is_heading: bool = False
    in_a_table: bool = False


def lines_of_flow(flow: Flow) -> Iterator[Line]:
    for paragraph in paragraphs_within(flow):
        text = "".join(run.text for run in paragraph.runs if is_readable(run) or run.text.isspace())
        yield from _if_worded(text, is_heading(paragraph), paragraph.flow.kind == "cell")


def lines_of_blocks(blocks: Iterable[ContentBlock]) -> Iterator[Line]:
    for block in blocks:
        match block:
            case ItemList():
                yield from lines_of_blocks(part for item in block.items for part in item)
            case DataTable():
                for cell in (cell for row in (block.header, *block.rows) for cell in row):
                    yield from _if_worded(plain_text(cell), in_a_table=True)
            case _:
                for text in plain_text(inlines_in([block])).splitlines():
                    yield from _if_worded(text, isinstance(block, Heading))


def _if_worded(text: str, is_heading: bool = False, in_a_table: bool = False) -> list[Line]:
    return [Line(text.strip(), is_heading, in_a_table)] if any(map(str.isalpha, text)) else []
