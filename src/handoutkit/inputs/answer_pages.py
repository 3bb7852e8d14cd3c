"""The answers that someone put at the back of a sheet. A page can be taken off, but no part of a file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.content.cues import CALLED_AN_ANSWER, label_of
from handoutkit.inputs.lines import lines_of_blocks
from handoutkit.inputs.teachers_words import has_a_telling_word, line_says_so, names_a_key, title_says_so
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.layout.doubts import Doubt, Doubts
from handoutkit.problems import Finding, HandoutError, Problem, excerpt, unexpected
from handoutkit.typography.lines import BLANK

_LEFT_OUT = Doubt(
    "hidden-content",
    "a part that is headed as the answers or the teacher's was left out on screen and in braille, "
    "but the learner's own copy for paper has it",
    "keep that page from learners; if it is for them, change that heading in the original",
)
_ON_PAPER = Doubt(
    "hidden-content",
    "a part that is headed as the answers or the teacher's is in the copy for paper in each learner's folder",
    "keep that page from learners, or delete it in the original; if it is for them, change that heading",
)
_KEPT = Doubt(
    "hidden-content",
    "this may give answers, and the learner gets it",
    "if it does, delete it in a copy of the original",
)
_OPENING = 4  # blocks; a heading after no more may name the whole sheet
_LOWEST_LEVEL = 9  # that of a heading that is only a line of text
_LONGEST_HEADING = 80  # characters
_MOSTLY = 0.5
_SAYS_SOMETHING = re.compile(r"[^\W_]")

Blocks = Sequence[nodes.ContentBlock]


class Landmark(NamedTuple):
    """A heading, by which a place can be found again in a copy."""

    text: str
    earlier: int  # paragraphs with the same words
    later: int


class AnswerPart(NamedTuple):
    start: Landmark
    end: Landmark | None  # where the learner's pages go on


class AnswersOnPaper(NamedTuple):
    parts: tuple[AnswerPart, ...] = ()
    findings: tuple[Finding, ...] = ()


def without_answer_pages(content: nodes.Content) -> tuple[nodes.Content, list[Finding]]:
    """For an import. An activity says itself what is whose."""
    (page,), doubts = content.player_pages, Doubts()
    kept, _ = _parted(page.blocks, _LEFT_OUT, doubts)
    return replace(content, player_pages=(replace(page, blocks=kept),)), list(doubts.findings(content.file))


def answers_on_paper(material: nodes.Content | Worksheet) -> AnswersOnPaper:
    """The same check, for copies that keep all that their original has."""
    try:
        content = _if_it_may_have_answers(material) if isinstance(material, Worksheet) else material
    except HandoutError:  # adapting it will fail in the same way, and say why
        return AnswersOnPaper()
    except Exception as error:
        return unchecked_for_answers(material, unexpected(error))
    if not (content and content.imported):
        return AnswersOnPaper()
    (page,), doubts = content.player_pages, Doubts()
    _, spans = _parted(blocks := page.blocks, _ON_PAPER, doubts)
    parts = (
        AnswerPart(
            _landmark(blocks, span.start), _landmark(blocks, span.stop + 1) if blocks[span.stop :] else None
        )
        for span in spans
    )
    return AnswersOnPaper(tuple(parts), tuple(doubts.findings(content.file)))


def unchecked_for_answers(material: nodes.Content | Worksheet, problem: Problem) -> AnswersOnPaper:
    message = f"it was not searched for answers at its back: {problem.message}"
    finding = Finding(material.file, _KEPT.rule, "review", "the whole document", message, "look through it")
    return AnswersOnPaper(findings=(finding,))


def first_line(text: str) -> str:
    """As headings are compared."""
    return "".join(filter(str.isalnum, text.strip().partition("\n")[0].casefold()))


def _if_it_may_have_answers(worksheet: Worksheet) -> nodes.Content | None:
    """Reading it as Content takes as long as adapting it, and in most sheets no word calls for that."""
    texts = (paragraph.text for paragraph in worksheet.open(to_change=False).paragraphs)
    lines = (line.strip() for text in texts for line in text.splitlines())
    if not any(
        _gives_an_answer(line) or (len(line) <= _LONGEST_HEADING and has_a_telling_word(line))
        for line in lines
    ):
        return None
    from handoutkit.inputs.bridge import content_of

    return content_of(worksheet, is_seen=False)


def _landmark(blocks: Blocks, at: int) -> Landmark:
    texts = [
        nodes.plain_text(b.inlines) if isinstance(b, nodes.Heading | nodes.Passage) else "" for b in blocks
    ]
    lines = list(map(first_line, texts))
    text = texts[at].strip().partition("\n")[0]
    return Landmark(text, lines[:at].count(lines[at]), lines[at + 1 :].count(lines[at]))


def _parted(
    blocks: Blocks, about_a_key: Doubt, doubts: Doubts
) -> tuple[tuple[nodes.ContentBlock, ...], list[range]]:
    """What is for learners, and where each key is, from its heading on."""
    spans, kept, start = list(_keys(blocks, about_a_key, doubts)), list[nodes.ContentBlock](), 0
    for span in spans:
        kept += blocks[start : span.start - _begins_a_page(blocks, span.start)]
        start = span.stop
    kept += blocks[start:]
    for line in lines_of_blocks(kept):
        if _gives_an_answer(line.text):
            doubts.add(_KEPT, f'"{excerpt(line.text)}"')
    return tuple(kept), spans


def _keys(blocks: Blocks, about_a_key: Doubt, doubts: Doubts) -> Iterator[range]:
    start = 0
    for at, heading in enumerate(map(_heading_of_answers, blocks)):
        if not heading or at < start or not _is_filled_in(blocks[at + 1 : (end := _end_of_part(blocks, at))]):
            continue
        where, begins_a_page = f'from "{excerpt(heading)}"', _begins_a_page(blocks, at)
        if not begins_a_page and _is_only_an_opening(blocks[:at]):  # the whole file was asked for
            doubts.add(_KEPT, where)
            break
        if begins_a_page or names_a_key(heading) or _begins_with_numbers(blocks[at + 1 : end]):
            doubts.add(about_a_key, where)
            yield range(at, start := end)
        else:  # "Answers" may head a list to match with the questions
            doubts.add(_KEPT, where)


def _begins_a_page(blocks: Blocks, at: int) -> bool:
    return at > 0 and isinstance(blocks[at - 1], nodes.PageMark)


def _begins_with_numbers(blocks: Blocks) -> bool:
    """As those of the questions, and with no question after them."""
    first = blocks[:_OPENING]
    lines = [line.text for line in islice(lines_of_blocks(first), _OPENING)]
    is_list = any(
        isinstance(block, nodes.ItemList) and block.start and block.numerals.label(1).strip("().") == "1"
        for block in first
    )
    return (is_list or "number" in map(label_of, lines[:2])) and not any("?" in line for line in lines)


def _is_only_an_opening(blocks: Blocks) -> bool:
    if len(blocks) > _OPENING or any(isinstance(block, nodes.ItemList) for block in blocks):
        return False
    return not any("?" in line.text or label_of(line.text) for line in lines_of_blocks(blocks))


def _heading_of_answers(block: nodes.ContentBlock) -> str:
    if not isinstance(block, nodes.Heading | nodes.Passage):
        return ""
    text = nodes.plain_text(block.inlines).strip().partition("\n")[0]
    if len(text) > _LONGEST_HEADING or "?" in text or "__" in text or not has_a_telling_word(text):
        return ""
    if isinstance(block, nodes.Heading):
        return text * title_says_so(text)
    return text * (block.kind != "code" and line_says_so(text.removesuffix(":"), in_a_table=False))


def _end_of_part(blocks: Blocks, start: int) -> int:
    """A key has headings of its own, so only one that is as high and begins a page ends it."""
    heading = blocks[start]
    level = heading.level if isinstance(heading, nodes.Heading) else _LOWEST_LEVEL
    for at in range(start + 1, len(blocks) - 1):
        mark, first = blocks[at : at + 2]
        is_as_high = isinstance(first, nodes.Heading) and first.level <= level
        if isinstance(mark, nodes.PageMark) and is_as_high and not _heading_of_answers(first):
            return at
    return len(blocks)


def _is_filled_in(blocks: Blocks) -> bool:
    """Unlike the sheet on which a learner is to write the answers."""
    parts = [part for block in blocks for part in _parts_of(block)]
    return sum(map(_is_to_fill_in, parts)) < _MOSTLY * len(parts)


def _parts_of(block: nodes.ContentBlock) -> Iterator[nodes.Inlines]:
    """Each paragraph or row. Room to write is an empty one."""
    match block:
        case nodes.ItemList():
            yield from (part for item in block.items for each in item for part in _parts_of(each))
        case nodes.DataTable():
            yield from (tuple(i for cell in row for i in cell) if all(row) else () for row in block.rows)
        case nodes.PageMark():
            return
        case _:
            yield tuple(nodes.inlines_in([block]))


def _is_to_fill_in(inlines: nodes.Inlines) -> bool:
    text = nodes.plain_text(inlines).strip()
    is_only_a_number = text[:-1].isdigit() and text[-1] in ".)"
    return not inlines or is_only_a_number or bool(BLANK.search(text)) or "__" in text


def _gives_an_answer(line: str) -> bool:
    line = line.partition("? ")[2] or line
    label = CALLED_AN_ANSWER.match(line)
    rest = line[label.end() :] if label else ""
    return bool(_SAYS_SOMETHING.search(rest)) and not _is_to_fill_in((nodes.Words(rest),))
