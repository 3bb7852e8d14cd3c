"""Everything on a page but its pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import assert_never

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.content.cues import Cue, has_option_label
from handoutkit.document import PageSetup, ParagraphStyle, SetBlock, SetList, SetParagraph
from handoutkit.layout import measure
from handoutkit.layout.cloze import with_word_bank
from handoutkit.layout.emphasis import without_overall_stress
from handoutkit.layout.figures import figure, figure_to_measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.imports.figures import enlarged_figure
from handoutkit.layout.imports.paragraphs import paragraphs_of
from handoutkit.layout.imports.questions import are_questions
from handoutkit.layout.keeping import kept_with_next, room_under_words
from handoutkit.layout.line_stack import line_of_cards
from handoutkit.layout.matching import as_lists, matching_columns
from handoutkit.layout.paragraphs import within_page
from handoutkit.layout.parted import way_onwards
from handoutkit.layout.sums import column_sums
from handoutkit.layout.tables import writing_box, writing_lines
from handoutkit.layout.verse import one_by_one, with_own_lines
from handoutkit.layout.wide_tables import data_table
from handoutkit.layout.word_search import word_search
from handoutkit.numerals import BULLET, EMPTY_BOX, TICKED_BOX, Numerals
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import excerpt
from handoutkit.typography.fonts import text_width
from handoutkit.words import speaks_of_measuring

_AFTER_MARKER = 0.6  # ems between a bullet or number and its text
_DEEPEST_INDENT = 0.35  # of the page's width
_OPTIONS_INDENT, _LARGEST_INDENTED = 7, 28  # mm, and points
_MOST_ANSWERS = 10  # blocks after a picture in an import, where each line or option may be one
_BOXES = {"": "", "empty": EMPTY_BOX, "ticked": TICKED_BOX}


def set_prose(blocks: Sequence[nodes.Prose], frame: Frame, page: PageSetup) -> list[SetBlock]:
    done: list[SetBlock] = []
    headings = (index for index, block in enumerate(blocks) if isinstance(block, nodes.Heading))
    for start, stop in pairwise([0, *headings, len(blocks)]):
        under_one_heading = blocks[start:stop]
        is_measured = not frame.is_import and _speaks_of_measuring(under_one_heading)
        for index, block in enumerate(under_one_heading, 1):
            following = under_one_heading[index : index + (_MOST_ANSWERS if frame.is_import else 1)]
            done += _set(block, done, following, is_measured, frame, page)
    return done


def _set(
    block: nodes.Prose,
    before: Sequence[SetBlock],
    following: Sequence[nodes.Prose],
    is_measured: bool,
    frame: Frame,
    page: PageSetup,
) -> Sequence[SetBlock]:
    match block:
        case nodes.Heading(level, inlines):
            return [within_page(inlines, frame.styles.heading(level), frame, page, 0)]
        case nodes.Passage([nodes.Picture() as picture], "text") if is_measured:
            return [figure_to_measure(picture, frame, page)]
        case nodes.Passage([nodes.Picture() as picture], "text"):
            answers = set_prose(_answers_among(following, frame), frame, page)
            return (enlarged_figure if picture.type_size else figure)(picture, before, answers, frame, page)
        case nodes.Passage([nodes.Words(ours=True), *_]) if frame.is_import:  # a key to what follows
            return [kept_with_next(_paragraph(block, frame.styles.body, frame, page, 0))]
        case nodes.Passage(_, "code") if frame.is_import:
            return _program(block, frame, page)
        case nodes.Passage(inlines) if frame.is_import and not _is_verse(inlines):
            return [_paragraph(block, frame.styles.body, frame, page, 0)]
        case nodes.Passage():
            return with_own_lines(_paragraph(block, frame.styles.body, frame, page, 0), frame.styles, page)
        case nodes.ItemList(box="empty") if block.numerals.counting == "a":
            return [_options(block, frame, page)]
        case nodes.ItemList(int(start)) if frame.is_import and are_questions(block):
            return list(_questions(block, start, frame, page))
        case nodes.ItemList():
            return [_list(block, frame, page, 0)]
        case nodes.DataTable():
            return data_table(block, before, frame, page)
        case nodes.WritingLines(count, is_box=True):
            return [writing_box(count, room_under_words(before, page, frame.styles), frame, page)]
        case nodes.WritingLines(count):
            return [writing_lines(count, frame, page)]
        case nodes.PageMark(number, kind):
            words = frame.words.say("place", f"original_{kind}", number=number)
            return [frame.text.ours(words, frame.styles.page_mark)]
        case nodes.LineOfCards():
            return list(line_of_cards(block, frame, page))
        case nodes.Cloze() | nodes.Matching() | nodes.ColumnSums() | nodes.WordSearch():
            exercise = _exercise(block, before, frame, page)
            return [*way_onwards(before, exercise, frame, page), *exercise]
        case _:
            assert_never(block)


def _is_verse(inlines: nodes.Inlines) -> bool:
    """People also break lines between the sentences of ordinary text."""
    return all(Cue("text", line).is_short for line in nodes.plain_text(inlines).splitlines())


def _exercise(
    block: nodes.Exercise, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> Sequence[SetBlock]:
    match block:
        case nodes.Cloze():
            return with_word_bank(block, set_prose(block.text, frame, page), before, frame, page)
        case nodes.Matching():
            columns = matching_columns(block, before, frame, page)
            return [columns] if columns else _matching_as_lists(block, frame, page)
        case nodes.ColumnSums():
            return column_sums(block, before, frame, page)
        case nodes.WordSearch():
            return word_search(block, before, frame, page)
        case _:
            assert_never(block)


def _answers_among(following: Sequence[nodes.Prose], frame: Frame) -> list[nodes.Prose]:
    def is_needed(block: nodes.Prose) -> bool:
        if not frame.is_import:
            return _is_for_answers(block)
        cues = [Cue("text", spot.text) for spot in paragraphs_of([block])]
        are_options = _is_for_answers(block) and not any(cue.asks for cue in cues)
        return (
            are_options
            or isinstance(block, nodes.PageMark)
            or (bool(cues) and all(cue.is_answer_line for cue in cues))
        )

    return list(takewhile(is_needed, following))


def _is_for_answers(block: nodes.Prose) -> bool:
    """Options, or lines to write on."""
    if isinstance(block, nodes.ItemList) and block.numerals.counting != "1":
        return True
    return isinstance(block, nodes.WritingLines) or has_option_label(
        nodes.plain_text(nodes.inlines_in([block]))
    )


def _speaks_of_measuring(blocks: Sequence[nodes.Prose]) -> bool:
    text = " ".join(inline.text for inline in nodes.inlines_in(blocks) if isinstance(inline, nodes.Words))
    return speaks_of_measuring(text)


def _paragraph(
    block: nodes.Passage, usual: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> SetParagraph:
    if block.kind == "code":
        return _code(block.inlines, frame, page.body_width - indent if indent else frame.turned.body_width)
    return within_page(
        block.inlines if frame.is_import else without_overall_stress(block.inlines),
        frame.styles.quote if block.kind == "quote" else usual,
        frame,
        page,
        indent,
    )


def _code(inlines: nodes.Inlines, frame: Frame, room: float) -> SetParagraph:
    width = measure.widest_picture(min(room, frame.upright.body_width))
    code = frame.text.paragraph(inlines, frame.styles.code, width, frame.turned.body_height)
    if measure.unwrapped_width(code) > room:
        first_line = nodes.plain_text(inlines).strip().partition("\n")[0]
        where = f'"{excerpt(first_line)}"'
        frame.ask_for_review("lines of code or of a sum wrap", where, or_on_a3("shorten them"))
    return code


def _program(block: nodes.Passage, frame: Frame, page: PageSetup) -> list[SetParagraph]:
    """What runs over is set in, so that it does not pass for a line of its own."""
    styles, code = frame.styles, _paragraph(block, frame.styles.body, frame, page, 0)
    is_sum = Cue("code", nodes.plain_text(block.inlines)).is_sum
    if is_sum or measure.unwrapped_width(code) <= frame.turned.body_width:
        return [code]
    return one_by_one(code, styles.code_start, styles.code_line)


def _list(block: nodes.ItemList, frame: Frame, page: PageSetup, outer_indent: float) -> SetList:
    styles, variant = frame.styles, frame.variant
    box = _BOXES[block.box]
    numerals = block.numerals._replace(before=f"{box} {block.numerals.before}") if box else block.numerals
    marker = max(
        text_width(text, variant.size, variant.bold, variant.font, variant.letter_spacing)
        for text in (
            [box or BULLET]
            if block.start is None
            else _widest_markers(block.start, len(block.items), numerals)
        )
    )
    hang = round((marker + variant.size * _AFTER_MARKER) * MM_PER_POINT, 1)
    indent = max(hang, min(outer_indent + hang, page.body_width * _DEEPEST_INDENT))
    first = styles.list_bullet if block.start is None else styles.list_number
    items = tuple(
        tuple(
            _list(part, frame, page, indent)
            if isinstance(part, nodes.ItemList)
            else _paragraph(part, styles.list_continue if index else first, frame, page, indent)
            for index, part in enumerate(item)
        )
        for item in block.items
    )
    return SetList(block.start, indent, hang, items, numerals, box or BULLET)


def _questions(block: nodes.ItemList, start: int, frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    styles = frame.styles
    for number, item in enumerate(block.items, start):
        for index, part in enumerate(item):
            if isinstance(part, nodes.ItemList):
                yield _list(part, frame, page, styles.question.indent)
            elif index:
                yield _paragraph(part, styles.question_part, frame, page, 0)
            else:
                numbered = (nodes.Words(f"{block.numerals.label(number)} "), *part.inlines)
                yield _paragraph(nodes.Passage(numbered), styles.question, frame, page, 0)


def _options(block: nodes.ItemList, frame: Frame, page: PageSetup) -> SetList:
    """They are set in from their question if there is room, and off from the next one."""
    options = _list(block, frame, page, _OPTIONS_INDENT * (frame.variant.size <= _LARGEST_INDENTED))
    return _ending_task(options, frame)


def _matching_as_lists(matching: nodes.Matching, frame: Frame, page: PageSetup) -> list[SetBlock]:
    how = frame.text.ours(frame.words.say("matching", "by_letters"), frame.styles.answer_label)
    return [how, *(_ending_task(_list(items, frame, page, 0), frame) for items in as_lists(matching))]


def _ending_task(items: SetList, frame: Frame) -> SetList:
    *earlier, (*parts, last) = items.items
    if isinstance(last, SetParagraph):
        last = replace(last, style=frame.styles.last_option, ends_task=True)
    return replace(items, items=(*earlier, (*parts, last)))


def _widest_markers(start: int, count: int, numerals: Numerals) -> list[str]:
    """Digits are all as wide as each other, but letters are not."""
    numbers = range(start, start + count)
    return [numerals.label(n) for n in (numbers[-1:] if numerals.counting == "1" else numbers)]
