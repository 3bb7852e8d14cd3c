"""A text with gaps under its word bank. If it outruns a page, each further page has the bank again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock, SetInline, SetParagraph, SetTable, SetText
from handoutkit.layout.cues import units_of
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import as_one_task, room_under
from handoutkit.layout.turning import item_by_item, with_lists_joined
from handoutkit.layout.word_banks import word_bank
from handoutkit.problems import excerpt

_TALLEST_REPEATED = 0.55  # of the page, for a bank
_AFTER_A_SENTENCE = re.compile(r"(?<=[.?!][ \n])|(?<=[.?!][\"”’»][ \n])|(?<=[。？！])")


def with_word_bank(
    cloze: nodes.Cloze, text: Sequence[SetBlock], before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetBlock]:
    """`text` is that of the cloze, set already."""

    def height(*blocks: SetBlock) -> float:
        return sum(unit.height for unit in units_of(blocks, page.body_width, frame.styles))

    bank = word_bank(cloze.bank, frame, page)
    parts = [_with_room_to_write(part, frame) for part in item_by_item(text)]
    # A table has no space of its own, so the paragraphs beside it keep all of theirs.
    taken = height(bank) + 2 * frame.styles.space
    first, later = room_under(before, frame, page) - taken, room_on(page) - taken
    if height(*parts) > first:
        parts = [piece for part in parts for piece in (_sentences(part) if height(part) > first else [part])]
    if max(map(height, parts)) > later or (
        height(*parts) > later and taken > room_on(page) * _TALLEST_REPEATED
    ):
        where = f'the word bank with "{excerpt(nodes.plain_text(cloze.bank[0]))}"'
        in_the_source = "" if frame.is_import else ", or split the text among several fences"
        advice = or_on_a3(f"cut the bank out to lay beside the text{in_the_source}")
        frame.ask_for_review("some gaps are not on the page of their word bank", where, advice)
        return [bank, *text]
    pages: list[list[SetBlock]] = [[]]
    room = first if height(parts[0]) <= first else later
    for part in parts:
        if pages[-1] and height(*_rejoined([*pages[-1], part])) > room:
            pages, room = [*pages, []], later
        pages[-1].append(part)
    return [block for parts in pages for block in _under(bank, _rejoined(parts), frame, page)]


def _under(bank: SetTable, blocks: list[SetBlock], frame: Frame, page: PageSetup) -> list[SetBlock]:
    has_gaps = any(
        "___" in unit.cue.text or unit.cue.kind != "text"
        for unit in units_of(blocks, page.body_width, frame.styles)
    )
    if isinstance(top := blocks[0], SetParagraph) and top.style == frame.styles.verse:
        blocks = [replace(top, style=frame.styles.verse_start), *blocks[1:]]  # which has space above it
    return as_one_task([bank, *blocks] if has_gaps else blocks)


def _with_room_to_write(block: SetBlock, frame: Frame) -> SetBlock:
    if isinstance(block, SetParagraph) and block.style == frame.styles.body:
        return replace(block, style=frame.styles.gap_text)
    return block


def _sentences(block: SetBlock) -> Iterator[SetBlock]:
    """Each but the last is kept with the next, which marks it as unfinished."""
    if not isinstance(block, SetParagraph):
        yield block
        return
    sentence: list[SetInline] = []
    for inline in block.inlines:
        if not isinstance(inline, SetText):
            sentence.append(inline)
            continue
        *ended, rest = _AFTER_A_SENTENCE.split(inline.text)
        for text in ended:
            yield replace(block, inlines=(*sentence, replace(inline, text=text)), keep_with_next=True)
            sentence = []
        sentence += [replace(inline, text=rest)] if rest else []
    yield replace(block, inlines=tuple(sentence))


def _rejoined(parts: Iterable[SetBlock]) -> list[SetBlock]:
    blocks: list[SetBlock] = []
    for part in parts:
        match blocks[-1:], part:
            case [SetParagraph(keep_with_next=True) as begun], SetParagraph() if begun.style == part.style:
                blocks[-1] = replace(part, inlines=(*begun.inlines, *part.inlines))
            case _:
                blocks.append(part)
    return with_lists_joined(blocks)
