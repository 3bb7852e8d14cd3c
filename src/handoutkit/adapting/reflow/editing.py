"""Small changes of structure that several steps make."""

import re
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from handoutkit.adapting.draft import Draft
from handoutkit.office.formats import LineSpacing, ParagraphFormat, TextFormat
from handoutkit.office.model import Block, Flow, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_empty

SEPARATOR_SIZE = 4.0  # points, for an empty paragraph that must stay
_SPACE = 3  # points above and below a paragraph that we add
_MOST_TO_CUT = 300  # runs, tabs and line breaks in a paragraph; each piece starts as a copy of them all
_LEADING_BREAK = re.compile(r"\s*\f")


def plain_look(draft: Draft) -> TextFormat:
    variant = draft.variant
    return TextFormat(variant.size, variant.font, variant.bold, spacing=variant.letter_spacing)


def add_plain_paragraph(draft: Draft, flow: Flow, after: Block | None, text: str = "") -> Paragraph:
    paragraph = draft.document.add_paragraph(flow, after, plain_look(draft))
    spacing = draft.variant.line_spacing if flow.kind != "label" and flow.root.kind == "body" else 1
    paragraph.format = ParagraphFormat(line=LineSpacing("multiple", spacing), before=_SPACE, after=_SPACE)
    if text:
        draft.document.prefix(paragraph, text, plain_look(draft))
    return paragraph


def add_separator(draft: Draft, flow: Flow, after: Block | None) -> Paragraph:
    """Word needs a paragraph after a table, or it joins the next one."""
    paragraph = add_plain_paragraph(draft, flow, after)
    shrink(paragraph)
    return paragraph


def shrink(paragraph: Paragraph, size: float = SEPARATOR_SIZE) -> None:
    """Make an empty paragraph that must stay take next to no room."""
    paragraph.format = ParagraphFormat(break_before=paragraph.format.break_before)
    for run in paragraph.all_runs:
        run.format = run.format._replace(size=min(run.format.size, size))


def is_needed(paragraph: Paragraph) -> bool:
    """Whether an empty paragraph holds something unseen, ends its flow after a table, or parts two tables."""
    is_alone = not isinstance(paragraph.previous, Paragraph) and not isinstance(paragraph.next, Paragraph)
    return paragraph.pinned or is_alone or (paragraph.next is None and isinstance(paragraph.previous, Table))


def remove_if_spare(block: Block, document: OfficeDocument) -> bool:
    if not (isinstance(block, Paragraph) and is_empty(block)) or is_needed(block):
        return False
    if block.format.break_before or block.format.break_after or "\f" in block.text:
        return False
    document.remove(block)
    return True


def replace_text(paragraph: Paragraph, edits: Sequence[tuple[int, int, str]]) -> None:
    """Each edit is a start, a stop and new text. They come in order, and may cross runs. Fields stay."""
    waiting, start = list(reversed(edits)), 0
    for run in paragraph.runs:
        end, pieces, kept_from = start + len(run.text), [], 0
        while waiting and waiting[-1][0] < end:
            first, last, new = waiting.pop()
            pieces += [run.text[kept_from : max(first - start, 0)], new]
            kept_from = last - start
            if last > end:
                waiting.append((end, last, ""))
                break
        if run.editable and pieces:
            run.text = "".join(pieces) + run.text[kept_from:]
        start = end


def insert_text(paragraph: Paragraph, insertions: Sequence[tuple[int, str]], draft: Draft) -> None:
    """Each is an offset and the text to put there. At the start it is plain, and elsewhere like its run."""
    within = sorted((pair for pair in insertions if pair[0]), key=itemgetter(0))
    replace_text(paragraph, [(offset, offset, text) for offset, text in within])
    if at_start := "".join(text for offset, text in insertions if not offset):
        draft.document.prefix(paragraph, at_start, plain_look(draft))


def can_be_cut(paragraph: Paragraph) -> bool:
    """Whether it is plain text, so that `cut_up` can share it out."""
    is_plain = all(run.editable or not run.text for run in paragraph.runs)
    is_short = sum(map(paragraph.text.count, "\n\t")) + len(paragraph.runs) <= _MOST_TO_CUT
    return is_plain and is_short and not (paragraph.drawings or paragraph.marker or paragraph.pinned)


def cut_up(paragraph: Paragraph, spans: Sequence[tuple[int, int]], draft: Draft) -> list[Paragraph]:
    """One paragraph for each span of its text, one after another. What lies between the spans is dropped."""
    pieces, length = [paragraph], len(paragraph.text)
    for _ in spans[1:]:
        pieces.append(draft.document.copy_paragraph(paragraph, paragraph.flow, pieces[-1]))
    for piece, (start, stop) in zip(pieces, spans, strict=True):
        replace_text(piece, [(0, start, ""), (stop, length, "")])
    return pieces


def cut_into_lines(paragraph: Paragraph, draft: Draft) -> list[Paragraph]:
    """A paragraph for each of its lines, as close together as they were. If it can't be cut, it stays."""
    if "\n" not in paragraph.text or not can_be_cut(paragraph):
        return [paragraph]
    lines = cut_up(paragraph, [line.span() for line in re.finditer(r"(?m)^.*$", paragraph.text)], draft)
    for upper, lower in pairwise(lines):
        upper.format, lower.format = upper.format._replace(after=0), lower.format._replace(before=0, first=0)
    return lines


def take_leading_break(paragraph: Paragraph) -> bool:
    """Remove a page break that is typed before its text, and tell whether there was one."""
    text = paragraph.text
    if text.strip() and (leading := _LEADING_BREAK.match(text)):
        replace_text(paragraph, [(0, leading.end(), "")])
    return paragraph.text != text


def set_break_before(block: Block, starts_page: bool) -> None:
    if isinstance(block, Table):  # the two are alike, but their formats are of different types
        block.format = block.format._replace(break_before=starts_page)
    else:
        block.format = block.format._replace(break_before=starts_page)
