"""Keys in the print room's copy. On both sides, one would lie behind the questions."""

import re
from collections.abc import Sequence
from string import digits

from handoutkit.inputs import key_findings
from handoutkit.inputs.answer_pages import AnswerPart, Landmark, first_line
from handoutkit.layout.doubts import Doubt
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.removing import remove_stretch
from handoutkit.office.text import is_empty
from handoutkit.problems import Finding
from handoutkit.words import all_words

_PLACES = ("original_page", "original_slide")
_PAGE_MARK = re.compile(r"^\s*\[[^]]*\d\]")  # within a paragraph, as "[Original page 2]"


def part_keys_off(parts: Sequence[AnswerPart], document: OfficeDocument, file: str) -> list[Finding]:
    """What is plainly a key goes. What may be one gets pages of its own."""
    blocks = [block for section in document.sections for block in section]
    # All are found first, since taking one out changes the count of headings like the next one's.
    places = [
        (_place_of(part.start, blocks), _place_of(part.end, blocks) if part.end else len(blocks))
        for part in parts
    ]
    findings = [
        _part_off(part, start, end, blocks, document).finding(file, part.where)
        for part, (start, end) in reversed(list(zip(parts, places, strict=True)))
    ]
    return findings[::-1]


def _part_off(
    part: AnswerPart, start: int | None, end: int | None, blocks: Sequence[Block], document: OfficeDocument
) -> Doubt:
    if part.is_plain and start and end and start < end:
        stop = _with_lead_in(end, blocks) if part.end else end
        remove_stretch(document, blocks, _with_lead_in(start, blocks), stop)
        return key_findings.NOT_PRINTED_BUT_MORE if part.end else key_findings.NOT_PRINTED
    for place, is_due in ((start, not part.begins_a_page), (end, not part.ends_a_page)):
        if place and is_due and place < len(blocks) and isinstance(first := blocks[place], Paragraph):
            first.format = first.format._replace(break_before=True)
    if part.is_plain:
        return key_findings.STILL_PRINTED
    is_apart = (start or part.begins_a_page) and (end or part.ends_a_page)
    return key_findings.KEPT_APART if is_apart else key_findings.KEPT._replace(needs_one_side=True)


def _with_lead_in(place: int, blocks: Sequence[Block]) -> int:
    while place > 1 and _only_leads_in(blocks[place - 1]):
        place -= 1
    return place


def _place_of(landmark: Landmark, blocks: Sequence[Block]) -> int | None:
    """None unless the copy has these words as often as its original."""
    words = first_line(landmark.text)
    places = [
        place
        for place, block in enumerate(blocks)
        if words and isinstance(block, Paragraph) and first_line(_PAGE_MARK.sub("", block.text)) == words
    ]
    return places[landmark.earlier] if len(places) == landmark.earlier + 1 + landmark.later else None


def _only_leads_in(block: Block) -> bool:
    """A break, or the mark of the original's page."""
    if not isinstance(block, Paragraph):
        return False
    marks = (first_line(words.say("place", kind, number="")) for words in all_words() for kind in _PLACES)
    is_mark = any(map(str.isalpha, block.text)) and first_line(block.text).rstrip(digits) in marks
    return is_mark or (is_empty(block) and not block.pinned)
