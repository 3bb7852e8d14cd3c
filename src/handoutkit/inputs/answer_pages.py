"""The answers that someone put at the back of a sheet. A page can be taken off, but no part of a file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.content.cues import CALLED_AN_ANSWER, label_of
from handoutkit.inputs.key_findings import KEPT, NOT_ON_SCREEN, ON_PAPER
from handoutkit.inputs.lines import lines_of_blocks
from handoutkit.inputs.plain_keys import Blocks, is_a_page_of_answers, is_to_match, lines_in, plain_end
from handoutkit.inputs.teachers_words import has_a_telling_word, line_says_so, names_a_key, title_says_so
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.layout.doubts import Doubt, Doubts
from handoutkit.office.office_document import OfficeDocument
from handoutkit.problems import Finding, HandoutError, Problem, excerpt, unexpected
from handoutkit.typography.lines import BLANK
from handoutkit.words import pattern

_OPENING = 4  # blocks; a heading after no more may name the whole sheet
_LOWEST_LEVEL = 9  # that of a heading that is only a line of text
_LONGEST_HEADING = 80  # characters
_MOSTLY = 0.5
_SAYS_SOMETHING = re.compile(r"[^\W_]")


class Landmark(NamedTuple):
    """A heading, by which a place can be found again in a copy."""

    text: str
    earlier: int  # paragraphs with the same words
    later: int


class AnswerPart(NamedTuple):
    start: Landmark
    end: Landmark | None  # where the learner's pages go on
    where: str
    is_plain: bool  # a key and nothing else. Any other may be for the learner
    begins_a_page: bool
    ends_a_page: bool


class _Span(NamedTuple):
    """A part among the blocks, from its heading on."""

    start: int
    stop: int
    where: str
    is_plain: bool = False
    stays_put: bool = False  # the learner needs it where it is


class AnswersOnPaper(NamedTuple):
    parts: tuple[AnswerPart, ...] = ()
    findings: tuple[Finding, ...] = ()


def without_answer_pages(content: nodes.Content) -> tuple[nodes.Content, list[Finding]]:
    """For an import. An activity says itself what is whose."""
    (page,) = content.player_pages
    spans = list(_spans(page.blocks))
    kept = replace(page, blocks=_without_keys(page.blocks, spans))
    return replace(content, player_pages=(kept,)), _findings(page.blocks, spans, NOT_ON_SCREEN, content.file)


def may_have_answers(document: OfficeDocument) -> bool:
    """Reading it as Content takes as long as adapting it, and in most sheets no word calls for that."""
    lines = (line.strip() for paragraph in document.paragraphs for line in paragraph.text.splitlines())
    return any(
        _gives_an_answer(line)
        or (len(line) <= _LONGEST_HEADING and (has_a_telling_word(line) or _asks_to_check(line)))
        for line in lines
    )


def answers_on_paper(material: nodes.Content | Worksheet) -> AnswersOnPaper:
    """The same check, for copies that keep all that their original has."""
    from handoutkit.inputs.bridge import content_of

    try:
        content = content_of(material, is_seen=False) if isinstance(material, Worksheet) else material
    except HandoutError:  # adapting it will fail in the same way, and say why
        return AnswersOnPaper()
    except Exception as error:
        return unchecked_for_answers(material, unexpected(error))
    (page,) = content.player_pages
    spans = list(_spans(page.blocks))
    parts = tuple(_part(page.blocks, span) for span in spans if not span.stays_put)
    return AnswersOnPaper(parts, tuple(_findings(page.blocks, spans, ON_PAPER, content.file)))


def unchecked_for_answers(material: nodes.Content | Worksheet, problem: Problem) -> AnswersOnPaper:
    message = f"it was not searched for answers at its back: {problem.message}"
    finding = Finding(material.file, KEPT.rule, "review", "the whole document", message, "look through it")
    return AnswersOnPaper(findings=(finding,))


def first_line(text: str) -> str:
    """As headings are compared."""
    return "".join(filter(str.isalnum, text.strip().partition("\n")[0].casefold()))


def _part(blocks: Blocks, span: _Span) -> AnswerPart:
    later = range(span.stop, len(blocks))
    following = next((at for at in later if not isinstance(blocks[at], nodes.PageMark)), None)
    return AnswerPart(
        _landmark(blocks, span.start),
        _landmark(blocks, following) if following else None,
        span.where,
        span.is_plain,
        _begins_a_page(blocks, span.start),
        following != span.stop,
    )


def _landmark(blocks: Blocks, at: int) -> Landmark:
    before, (text, *after) = (
        [text for block in side for text in _paragraphs_in(block)] for side in (blocks[:at], blocks[at:])
    )
    earlier, later = (list(map(first_line, texts)).count(first_line(text)) for texts in (before, after))
    return Landmark(text.strip().partition("\n")[0], earlier, later)


def _paragraphs_in(block: nodes.ContentBlock) -> list[str]:
    if isinstance(block, nodes.ItemList):
        return [text for item in block.items for part in item for text in _paragraphs_in(part)] or [""]
    return [nodes.plain_text(block.inlines) if isinstance(block, nodes.Heading | nodes.Passage) else ""]


def _without_keys(blocks: Blocks, spans: Sequence[_Span]) -> tuple[nodes.ContentBlock, ...]:
    keys = (range(s.start - _begins_a_page(blocks, s.start), s.stop) for s in spans if s.is_plain)
    gone = {at for key in keys for at in key}
    return tuple(block for at, block in enumerate(blocks) if at not in gone)


def _findings(blocks: Blocks, spans: Sequence[_Span], about_a_key: Doubt, file: str) -> list[Finding]:
    told, doubts = {at for span in spans for at in range(span.start, span.stop)}, Doubts()
    for line in lines_of_blocks(block for at, block in enumerate(blocks) if at not in told):
        if _gives_an_answer(line.text):
            doubts.add(KEPT, f'"{excerpt(line.text)}"')
    own = ((about_a_key if span.is_plain else KEPT).finding(file, span.where) for span in spans)
    return [*own, *doubts.findings(file)]


def _spans(blocks: Blocks) -> Iterator[_Span]:
    done = 0
    for at, block in enumerate(blocks):
        if at >= done and (span := _span_at(blocks, at, _heading_of_answers(block))):
            yield span
            done = span.stop


def _span_at(blocks: Blocks, at: int, heading: str) -> _Span | None:
    title = next(lines_in(blocks[at]), "")
    if not (heading or _asks_to_check(title)):
        return None
    questions, rest, where = blocks[:at], blocks[at + 1 :], f'from "{excerpt(title)}"'
    if heading and not _begins_a_page(blocks, at) and _is_only_an_opening(questions):
        whole = _Span(at, len(blocks), where, stays_put=True)  # the whole file was asked for
        return whole if _is_filled_in(rest) else None
    if length := plain_end(questions, rest, names_a_key(heading)):
        *_, last = lines_in(rest[length - 1])
        return _Span(at, at + 1 + length, f'{where} to "{excerpt(last)}"', is_plain=bool(heading))
    end = _end_of_part(blocks, at)
    if not (heading and _is_filled_in(blocks[at + 1 : end])):
        return None
    if _begins_a_page(blocks, at) and names_a_key(heading) and is_a_page_of_answers(blocks[at + 1 : end]):
        return _Span(at, end, f"{where} to the next heading, or the end", is_plain=True)
    return _Span(at, end, where, stays_put=not _begins_a_page(blocks, at) and is_to_match(questions, rest))


def _asks_to_check(line: str) -> bool:
    """As "Check your work" does. It is too faint a sign to take anything out for."""
    return len(line) <= _LONGEST_HEADING and bool(pattern("answers", "<checking>").match(line.lower()))


def _begins_a_page(blocks: Blocks, at: int) -> bool:
    return at > 0 and isinstance(blocks[at - 1], nodes.PageMark)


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
    """A key has headings of its own, so only one that is as high or begins a page ends it."""
    heading = blocks[start]
    level = heading.level if isinstance(heading, nodes.Heading) else _LOWEST_LEVEL
    for at in range(start + 2, len(blocks)):
        block, begins_a_page = blocks[at], _begins_a_page(blocks, at)
        if isinstance(block, nodes.Heading) and (begins_a_page or block.level <= level):
            return at - begins_a_page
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
