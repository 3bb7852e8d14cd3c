"""Mending what a reader may find in someone's file, and an activity never has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from handoutkit.content import nodes
from handoutkit.layout.imports.paragraphs import rewritten

_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # in XML
_LONE_WIDE_SPACE = re.compile("\u2003(?![ \u2003])")  # not every program breaks a line at one
_OTHER_SPACES = re.compile("[\t\v\f\r]")


def tidied(blocks: Sequence[nodes.Prose]) -> list[nodes.Prose]:
    written = rewritten(blocks, lambda spot: tuple(filter(None, map(_inline, spot.inlines))))
    return _without_empty_pages(list(_with_levels_in_order(list(filter(None, map(_block, written))))))


def writable(text: str) -> str:
    return text if text.isprintable() else _OTHER_SPACES.sub(" ", _UNWRITABLE.sub("", text))


def _inline(inline: nodes.Inline) -> nodes.Inline | None:
    match inline:
        case nodes.Words(text, _, link) if not (text and text.isprintable() and link.isprintable()):
            text = _LONE_WIDE_SPACE.sub("\u2003 ", writable(text))
            return replace(inline, text=text, link=writable(link)) if text else None
        case nodes.Picture(_, width, height, alt):
            return replace(inline, alt=writable(alt)) if min(width, height) > 0 else None
    return inline


def _block(block: nodes.Prose) -> nodes.Prose | None:
    match block:
        case nodes.Passage(()) | nodes.Heading(_, ()) | nodes.WritingLines(0):
            return None
        case nodes.ItemList():
            return _list(block) if block.items else None
        case nodes.DataTable():
            width = max(map(len, (block.header, *block.rows)))
            header, *rows = (row + ((),) * (width - len(row)) for row in (block.header, *block.rows))
            return (
                replace(block, header=header, rows=tuple(rows)) if width and (rows or any(header)) else None
            )
    return block


def _list(items: nodes.ItemList) -> nodes.ItemList:
    return replace(items, items=tuple(map(_item, items.items)))


def _item(parts: Sequence[nodes.Passage | nodes.ItemList]) -> tuple[nodes.Passage | nodes.ItemList, ...]:
    """Its number needs a paragraph to stand in, as where "1." is followed at once by "a)"."""
    kept = [
        _list(p) if isinstance(p, nodes.ItemList) else p
        for p in parts
        if isinstance(p, nodes.Passage) or p.items
    ]
    return tuple(kept) if kept and isinstance(kept[0], nodes.Passage) else (nodes.Passage(()), *kept)


def _with_levels_in_order(blocks: Sequence[nodes.Prose]) -> Iterator[nodes.Prose]:
    """A screen reader expects no level of heading to be skipped."""
    above: list[int] = []  # the levels, as they were, of the headings that are still open
    for block in blocks:
        if isinstance(block, nodes.Heading):
            above = [level for level in (*(a for a in above if a < block.level), block.level) if level]
            yield replace(block, level=len(above))
        else:
            yield block


def _without_empty_pages(blocks: Sequence[nodes.Prose]) -> list[nodes.Prose]:
    """A mark needs something to stand above."""
    return [
        block
        for block, following in zip_longest(blocks, blocks[1:])
        if not (isinstance(block, nodes.PageMark) and isinstance(following, nodes.PageMark | None))
    ]
