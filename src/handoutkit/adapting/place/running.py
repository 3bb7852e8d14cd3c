"""Headers and footers of one line, with the page's number. Longer ones are printed once, in the body."""

import re
from collections.abc import Iterator

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import (
    add_plain_paragraph,
    add_separator,
    plain_look,
    remove_if_spare,
    replace_text,
    set_break_before,
    shrink,
)
from handoutkit.estimate.clusters import is_watermark
from handoutkit.office.model import Face, Flow, Page, Paragraph
from handoutkit.office.text import is_empty, paragraphs_within, text_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_PRINTED_ONCE = RULE.fixed("printed a long header or footer once, not on every page")
_SHORTENED = RULE.fixed("left the title out of the footer, to keep that to one line")
_NUMBERED = RULE.fixed("numbered the pages")
_UNNUMBERED = RULE.review(
    "there are too many sections for each to be given page numbers",
    Remedy("add them in Word or LibreOffice, or split the original into shorter documents and adapt those"),
)

_MOST_NEW_FOOTERS = 500  # each is a part of its own in a Word file
_MAY_SPILL = 0.9  # of a page; so much may need a second page in some program
_RUNNING_GAP = 10  # points between the body and a header or footer
_BEFORE_OWN_WORDS = "     "
_FIELD = re.compile(r"(\{pages?\})")


def print_running_once(draft: Draft) -> Changes:
    """A header goes before the first section that has it, and a footer after the last."""
    if draft.own.has_our_styles:
        yield from _SHORTENED.at(_drop_title(draft))
        return
    sections = [section for section in draft.document.sections if section.first]
    homes = {flow: s for s in reversed(sections) for flow in s.page.running if flow.kind == "header"}
    homes |= {flow: s for s in sections for flow in s.page.running if flow.kind == "footer"}
    faces = [face for section in sections for face in section.page.faces]
    long = [flow for flow in homes if not _is_one_line(flow, 0, draft)]
    # Where the page's number is to be added, the footer's line must have room for that too.
    lacking = (face.footer for face in faces if not any(_has_number(f) and f not in long for f in face.flows))
    number = draft.words.say("place", "page", page=10, pages=10) + _BEFORE_OWN_WORDS
    spare = draft.ruler.width(number, plain_look(draft))
    long += [
        flow
        for flow in dict.fromkeys(lacking)
        if flow and flow not in long and not _is_one_line(flow, spare, draft)
    ]
    printed: set[object] = set()
    for flow in long:
        is_plain = not any(
            p.drawings or any(run.link is not None for run in p.runs) for p in paragraphs_within(flow)
        )
        words = flow.kind, text_of(flow)
        _move_to_body(flow, None if is_plain and words in printed else homes[flow], draft)
        printed.add(words)
    for flow in homes:
        _tidy(flow, draft)
    if long:
        yield _PRINTED_ONCE.throughout()


def number_pages(draft: Draft) -> Changes:
    document = draft.document
    faces = {face: section.page for section in document.sections for face in section.page.faces}
    lacking = [face for face in faces if not any(map(_has_number, face.flows))]
    if not lacking or not _may_be_several_pages(draft):
        return
    if sum(not face.footer for face in lacking) > _MOST_NEW_FOOTERS:
        yield _UNNUMBERED.throughout()
        return
    for face in lacking:
        if not (face.footer and _has_number(face.footer)):  # several kinds of page may share it
            _add_number(face, faces[face], draft)
    document.count_pages_throughout()
    yield _NUMBERED.throughout()


def _drop_title(draft: Draft) -> Iterator[Paragraph]:
    """Our own footer has the title after the page's number, but only while they fit one line."""
    for flow in (flow for flow in draft.document.flows if flow.kind == "footer" and _has_number(flow)):
        for line in flow.paragraphs:
            title = f" – {draft.document.title}"
            if line.text.endswith(title) and draft.ruler.wraps(line):
                replace_text(line, [(len(line.text) - len(title), len(line.text), "")])
                yield line
        if any(map(draft.has_less_room, flow.paragraphs)):
            _tidy(flow, draft)


def _has_number(flow: Flow) -> bool:
    return any(paragraph.shows_page_number for paragraph in paragraphs_within(flow))


def _is_one_line(flow: Flow, spare: float, draft: Draft) -> bool:
    shown = [block for block in flow if not _is_blank(block)]
    if len(shown) != 1 or not isinstance(line := shown[0], Paragraph):
        return not shown
    if (
        not all(map(is_watermark, line.drawings))
        or "\n" in line.text.strip()
        or (spare and "\t" in line.text)
    ):
        return False
    width = sum(word.width + word.gap_width for word in draft.ruler.words(line))
    return width + spare < draft.ruler.room(flow) - max(line.format.left, 0) - max(line.format.right, 0)


def _is_blank(block: object) -> bool:
    return isinstance(block, Paragraph) and not block.text.strip() and all(map(is_watermark, block.drawings))


def _move_to_body(flow: Flow, section: Flow | None, draft: Draft) -> None:
    """Without a section, the same has been printed already. A watermark stays behind."""
    document = draft.document
    watermarks = [d for p in paragraphs_within(flow) for d in p.drawings if is_watermark(d)]
    _tidy(flow, draft)
    if section is None:
        for block in list(flow):
            document.remove(block)
    elif flow.kind == "header":
        first = section.first
        last = document.move_contents(flow, section, None)
        if not isinstance(last, Paragraph):
            add_separator(draft, section, last)
        if first:
            set_break_before(first, False)
    else:
        while section.last and section.last.previous and remove_if_spare(section.last, document):
            pass
        last = document.move_contents(flow, section, add_plain_paragraph(draft, section, section.last))
        if not isinstance(last, Paragraph):
            add_separator(draft, section, last)
    left = add_separator(draft, flow, None)
    for watermark in watermarks if section else ():
        document.move_drawing(watermark, left)


def _tidy(flow: Flow, draft: Draft) -> None:
    """Empty lines go, and a line of words keeps clear of the body."""
    for paragraph in flow.paragraphs:
        if is_empty(paragraph) and not remove_if_spare(paragraph, draft.document):
            shrink(paragraph)
        elif paragraph.text.strip() and flow.first is flow.last:
            before, after = (0, _RUNNING_GAP) if flow.kind == "header" else (_RUNNING_GAP, 0)
            paragraph.format = paragraph.format._replace(before=before, after=after)


def _may_be_several_pages(draft: Draft) -> bool:
    if draft.is_very_long:
        return True
    first, *others = draft.document.sections
    if any(s.starts_page for s in others) or any(b.format.break_before for b in draft.document.blocks):
        return True
    height, most = 0.0, draft.ruler.page_height(first.page) * _MAY_SPILL
    for block in (block for section in (first, *others) for block in section):
        height += draft.ruler.height(block, draft.ruler.room(block.flow))
        if height > most or (isinstance(block, Paragraph) and "\f" in block.text):
            return True
    return False


def _add_number(face: Face, page: Page, draft: Draft) -> None:
    """It stands at the start of the footer's line, where a magnifier finds it."""
    document, look = draft.document, plain_look(draft)
    footer = face.footer or document.add_footer(page, face)
    if line := next((paragraph for paragraph in footer.paragraphs if paragraph.text.strip()), None):
        line.mark.format = look
        document.prefix(line, _BEFORE_OWN_WORDS, look)
    else:
        line = add_plain_paragraph(draft, footer, footer.last)
    for part in filter(None, reversed(_FIELD.split(draft.words.phrase("place", "page")))):
        if _FIELD.fullmatch(part):
            document.prefix_field(line, "page" if part == "{page}" else "pages")
        else:
            document.prefix(line, part, look)
    _tidy(footer, draft)
