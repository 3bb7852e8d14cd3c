"""typed-layout: bullets, blanks and positions made by typing fall apart when the type grows."""

import re

from handoutkit.office.model import Paragraph
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.breaks import BreakTidier
from handoutkit.rules.room.editing import set_break_before
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.room.ties import tie_related
from handoutkit.rules.room.typed_columns import align_columns
from handoutkit.rules.room.typed_lines import close_gaps, shorten_blanks
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import BLANK, is_code, is_empty, is_heading

_MARKER = re.compile(r"\s*([•·▪◦●■*–-]|\(?\d{1,2}[.)]|\(?[a-z]\))[ \t]+\S")
_GAP = re.compile(r"(?:\t\t| {4,})\S")


def check(scope: Scope) -> Faults:
    ruler = Ruler(scope.document.tab_interval)
    code = dict.fromkeys(filter(is_code, scope.paragraphs))
    prose = [paragraph for paragraph in scope.paragraphs if paragraph not in code]
    yield from review(
        filter(_is_typed_item, prose), "a list's bullets or numbers are typed", "make it a real list"
    )
    blanks = (paragraph for paragraph in prose if BLANK.search(paragraph.text))
    yield from review(blanks, "a blank is made of underscores or dots", "see that it leaves room to write")
    gaps = (paragraph for paragraph in prose if _GAP.search(paragraph.text))
    yield from review(gaps, "words are placed with tabs or spaces", "see that they line up, or use a table")
    spaces = filter(_starts_typed_space, prose)
    yield from review(
        spaces, "space is made of empty paragraphs", "see that there is room to write, and no more"
    )
    wrapped = (p for p in code if not scope.is_own and max(ruler.line_ends(p)) > ruler.room(p.flow) + 1)
    yield from review(wrapped, "lines of code wrap", "see that they can still be followed, or use --paper a3")


def fix(scope: Scope) -> Faults:
    if not scope.needs_room:
        return
    document = scope.document
    ruler, as_read = Ruler(document.tab_interval), Ruler(document.tab_interval, as_read=True)
    squeezed = [p for p in scope.paragraphs if _has_less_room(p, ruler, as_read)]
    yield from fixed(
        [p for p in squeezed if shorten_blanks(p, ruler)], "shortened typed blanks to fit their lines"
    )
    aligned = dict.fromkeys(align_columns(squeezed, ruler))
    yield from fixed(aligned, "lined up columns that were typed with tabs")
    closed = [
        paragraph for paragraph in squeezed if paragraph not in aligned and close_gaps(paragraph, ruler)
    ]
    yield from review(
        closed, "words that were placed with tabs or spaces have moved", "see that they still make sense"
    )
    sections = document.sections
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        tidier = BreakTidier(section, following is None or following.starts_page, scope, ruler)
        tidier.tidy()
        tie_related(section, scope, ruler)
        if following and tidier.ends_page and not following.starts_page and following.first:
            set_break_before(following.first, True)
        yield from fixed(tidier.changed, "removed empty paragraphs that could leave a page blank")


def _has_less_room(paragraph: Paragraph, ruler: Ruler, as_read: Ruler) -> bool:
    has_grown = any(run.format != run.was for run in paragraph.runs)
    return has_grown or ruler.room(paragraph.flow) < as_read.room(paragraph.flow) - 1


def _is_typed_item(paragraph: Paragraph) -> bool:
    """One alone may be a sum or a sentence."""

    def is_marked(block: object) -> bool:
        return (
            isinstance(block, Paragraph)
            and not (block.marker or is_heading(block))
            and bool(_MARKER.match(block.text))
        )

    return is_marked(paragraph) and (is_marked(paragraph.previous) or is_marked(paragraph.next))


def _starts_typed_space(paragraph: Paragraph) -> bool:
    if paragraph.flow.kind != "body" or not is_empty(paragraph) or is_empty(paragraph.previous):
        return False
    return paragraph.next is not None and is_empty(paragraph.next) and is_empty(paragraph.next.next)
