"""Paragraphs as Content: headings, code, lists and plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from math import inf

from handoutkit.content.nodes import DataTable, Emphasis, Gap, Heading, PageMark, Prose, Words
from handoutkit.readers.pages.flow.code import as_code, is_program, is_typewritten
from handoutkit.readers.pages.flow.headings import captions_among, heading_levels
from handoutkit.readers.pages.flow.lists import Lists
from handoutkit.readers.pages.flow.paragraphs import Item, Paragraph
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.text.inlines import without_emphasis

_SAME_EDGES = 2  # points
_ANSWER_GAP = Gap(8)
_OF_A_HEADING = Emphasis.STRONG | Emphasis.STRESS | Emphasis.UNDERLINED | Emphasis.CODE


def blocks_of(items: Sequence[Item], size: float, spellings: frozenset[str]) -> list[Prose]:
    paragraphs = [item for item in items if isinstance(item, Paragraph)]
    captions = captions_among(items, size)
    levels, lacking = heading_levels([p for p in paragraphs if p not in captions], size), _lacking_gaps(items)
    has_code = not is_typewritten(paragraphs)
    blocks: list[Prose] = []
    lists = Lists(blocks)
    code_left = inf  # a program keeps its indents across short notes that interrupt it
    for item in _with_headers_repeated(items):
        if not isinstance(item, Paragraph):
            lists.close()
            blocks += item.blocks if isinstance(item, Placed) else [item]
        elif item in levels:
            lists.close()
            code_left = inf
            blocks.append(Heading(levels[item], without_emphasis(item.inlines(spellings), _OF_A_HEADING)))
        elif has_code and is_program(item):
            lists.close()
            code_left = min(code_left, *(line.box.left for line in item.lines))
            blocks.append(as_code(item, code_left))
        else:
            code_left = inf if item.marker or item.lines[0].is_prose else code_left
            inlines = item.inlines(spellings)
            inlines = inlines if has_code else without_emphasis(inlines, Emphasis.CODE)
            lists.add(item, (*inlines, Words(" "), _ANSWER_GAP) if item in lacking else inlines)
    lists.close()
    return blocks


def _lacking_gaps(items: Sequence[Item]) -> set[Paragraph]:
    """The rest of the line was left for the answer: after "=", or after each of several labels."""
    lacking: set[Paragraph] = set()
    for are_labels, group in groupby(items, _is_label):
        own = [item for item in group if isinstance(item, Paragraph)]
        lacking.update(own if are_labels and len(own) > 1 else ())
        lacking.update(
            p for p in own if (p.awaits_result or p.text.endswith("→")) and not p.lines[-1].is_mirrored
        )
    return lacking - {item for item, following in pairwise(items) if _leads_in(item, following)}


def _is_label(item: Item) -> bool:
    return (
        isinstance(item, Paragraph)
        and item.text.endswith(":")
        and len(item.lines) == 1
        and not item.lines[0].is_prose
    )


def _leads_in(item: Item, following: Item) -> bool:
    if isinstance(item, Paragraph) and isinstance(following, Paragraph):
        return item.text.endswith(":") and bool(following.marker) and not item.marker
    return isinstance(following, Placed)


def _with_headers_repeated(items: Sequence[Item]) -> Iterator[Item]:
    """A table that goes on over a page gets its header again."""
    done = list(items)
    for index in range(2, len(done)):
        match done[index - 2 : index + 1]:
            case [
                Placed(above, [*_, DataTable(header)]),
                PageMark(),
                Placed(below, [DataTable() as table]) as rest,
            ]:
                is_in_line = abs(above.left - below.left) + abs(above.right - below.right) < _SAME_EDGES
                if is_in_line and table.header == ((),) * len(header):
                    done[index] = replace(rest, blocks=[replace(table, header=header)])
    yield from done
