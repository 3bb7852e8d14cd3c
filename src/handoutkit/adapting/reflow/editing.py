"""Small changes of structure that several steps make."""

from collections.abc import Sequence

from handoutkit.adapting.draft import Draft
from handoutkit.office.formats import LineSpacing, ParagraphFormat, TextFormat
from handoutkit.office.model import Block, Flow, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_empty

SEPARATOR_SIZE = 4.0  # points, for an empty paragraph that must stay
_SPACE = 3  # points above and below a paragraph that we add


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


def keep_together(blocks: Sequence[Block]) -> None:
    for block in blocks:
        if isinstance(block, Paragraph):
            is_tied = block.format.keep_with_next or block is not blocks[-1]
            block.format = block.format._replace(keep_with_next=is_tied, whole=True)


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


def set_break_before(block: Block, starts_page: bool) -> None:
    if isinstance(block, Table):  # the two are alike, but their formats are of different types
        block.format = block.format._replace(break_before=starts_page)
    else:
        block.format = block.format._replace(break_before=starts_page)
