"""Which pages of a handout need an empty back. A needless one costs a sheet, and a missing one the task."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import PurePath

from handoutkit import marks
from handoutkit.office.model import Block, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.own_parts import OwnParts
from handoutkit.office.text import has_text, is_empty, is_heading, paragraphs_of
from handoutkit.printing.dashes import dashed_lines
from handoutkit.printing.printout import Printout
from handoutkit.problems import Finding, HandoutError, Priority, excerpt
from handoutkit.rules import printed_page
from handoutkit.words import all_words, pattern

_CUT_STYLES = frozenset(
    (*marks.CUT_OUT_STYLES, marks.CARD_SHAPES, marks.CARD_PICTURE, marks.DOMINO, marks.BINGO_CELL)
)
_TYPED_DASHES = re.compile(r"(?:[-–—] ?){12,}")
_SENTENCE_END = re.compile(r"[.!?;]\s")
_RULE = printed_page.RULE.name
_BACKS_KEPT = (
    "it has things to cut out that seem to be two-sided, so in the print folder its pages are back to back",
    "print one copy first, and see that each back lies behind its own front",
)
_BACKS_PARTED = (
    "it has things to cut out that seem to be two-sided, but their backs may no longer lie behind "
    "their fronts, so in the print folder it is on one side",
    "cut out both, and stick each back to its front",
)


def needs_one_side(findings: Iterable[Finding]) -> bool:
    """The cover note repeats advice to lay pages side by side or take one out, so the PDF must allow it."""
    return any(f.needs_one_side or (f.rule, f.priority) == (_RULE, Priority.TASK) for f in findings)


def pages_alone(
    document: OfficeDocument, pdf: bytes, file: str, is_one_sided: bool
) -> tuple[frozenset[int], list[Finding]]:
    """The pages, from 1, that need an empty back. The PDF must have come from the print queue."""
    own, dashes = OwnParts(document), dashed_lines(pdf)
    every_page = frozenset(range(1, len(dashes) + 1))
    dashed = frozenset(number for number, lines in enumerate(dashes, 1) if lines)
    asking = [p for p in document.paragraphs if _says("<asks>|<sticking>|[✁-✄]", p.text)]
    if pieces := [table for table in document.tables if own.is_piece(table) and _is_handled(table)]:
        blocks = [
            *pieces,
            *(block for paragraph in asking for block in _things_under(paragraph, document, own)),
        ]
        try:
            found = Printout(document, pdf).pages_of(p for block in blocks for p in paragraphs_of(block))
        except HandoutError:
            return every_page, []
        return every_page if is_one_sided else dashed.union(found), []
    has_strips = any(_TYPED_DASHES.fullmatch(p.text.strip()) for p in document.paragraphs)
    is_cut = bool(asking) or (not document.is_export and (has_strips or _looks_like_cards(document, file)))
    two_sided = next((p for p in document.paragraphs if _asks_for_both_sides(p.text)), None)
    if two_sided and (is_cut or dashed):
        is_as_paged = not is_one_sided and len(every_page) == _pages_meant(document) > 1
        where = f'"{excerpt(two_sided.text.strip())}"'
        finding = Finding(file, _RULE, "review", where, *(_BACKS_KEPT if is_as_paged else _BACKS_PARTED))
        return frozenset() if is_as_paged else every_page, [finding.with_priority(Priority.TASK)]
    # Words do not tell on which page the things are, nor which page they are to be stuck on.
    return every_page if is_cut or is_one_sided else dashed, []


def _says(template: str, text: str) -> bool:
    return bool(pattern("cutting", rf"(?<![^\W_])(?:{template})").search(" ".join(text.lower().split())))


def _asks_for_both_sides(text: str) -> bool:
    return any(_says("<two_sided>", s) and not _says("<denying>", s) for s in _SENTENCE_END.split(text))


def _looks_like_cards(document: OfficeDocument, file: str) -> bool:
    """Many a sheet of cards has no instructions. Then its name says so, or it is nothing but tables."""
    body = [block for section in document.sections for block in section]
    lines = [block.text for block in body if isinstance(block, Paragraph) and has_text(block)]
    names = (PurePath(file).stem, document.title, *lines[:1])
    is_only_tables = len(lines) <= 1 and any(isinstance(block, Table) for block in body)
    return is_only_tables or any(_says(r"<things>(?![^\W_])", name) for name in names)


def _is_handled(piece: Table) -> bool:
    """It is cut out or joined, or is a board: nobody can turn one over for the rules in mid-game."""
    paragraphs = list(paragraphs_of(piece))
    styles = {paragraph.style for paragraph in paragraphs}
    if styles & _CUT_STYLES:
        return True
    has_clues = any(p.style == marks.GRID_CELL and not is_empty(p) for p in paragraphs)
    is_a_part = isinstance(above := piece.previous, Paragraph) and bool(_part_caption().search(above.text))
    return is_a_part or (not has_clues and bool(styles & {marks.GRID_CELL, marks.BOARD_LABEL}))


@cache
def _part_caption() -> re.Pattern[str]:
    captions = (re.escape(words.say("place", "part", number=0, count=0)) for words in all_words())
    return re.compile("|".join(captions).replace("0", r"\d+").replace(r"\ ", r"\s"), re.IGNORECASE)


def _things_under(paragraph: Paragraph, document: OfficeDocument, own: OwnParts) -> Iterator[Block]:
    """The tables and pictures that someone has added, between words on cutting and the next heading."""
    for block in takewhile(lambda b: isinstance(b, Table) or not is_heading(b), _after(paragraph)):
        if isinstance(block, Table) and own.is_piece(block):
            return
        if isinstance(block, Table) or not all(map(document.is_symbol, block.drawings)):
            yield block


def _after(block: Block) -> Iterator[Block]:
    while block.next:
        yield (block := block.next)


def _pages_meant(document: OfficeDocument) -> int:
    """How many there would be if none ran over."""
    sections = document.sections
    later = (block for section in sections for block in section if block.previous)
    paragraphs = [paragraph for section in sections for paragraph in section.paragraphs]
    return (
        sum(section.starts_page for section in sections)
        + sum(block.format.break_before for block in later)
        + sum(paragraph.text.count("\f") + paragraph.format.break_after for paragraph in paragraphs)
    )
