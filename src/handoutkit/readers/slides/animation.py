"""What appears by animation is kept, as the class sees it too, unless it looks like an answer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoutkit.content.cues import Cue
from handoutkit.office.xml import Element, find, number
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.items import Item, Paragraph
from handoutkit.readers.slides.markup import P
from handoutkit.readers.slides.text import is_blank

_LONGEST_ANSWER = 15  # words
_ASKS = re.compile(r"[?？؟]|=\s*\Z")
_CALLED_AN_ANSWER = re.compile(
    r"\W*(answers?|solutions?|antwort(en)?|lösung(en)?|réponses?|respuestas?|solución|antwoord)\s*[:=]", re.I
)
_ROOM_ABOVE_A_LINE = 24  # points


class _Late(NamedTuple):
    item: Item
    paragraphs: list[Paragraph]

    @property
    def text(self) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs).strip()


def mark_entrances(slide: Element, items: Sequence[Item]) -> None:
    shapes: set[str] = set()
    ranges: dict[str, list[range]] = {}
    for target in _targets(slide):
        name = target.get("spid", "")
        if (span := find(target, P.txEl, P.pRg)) is None:
            shapes.add(name)
        else:
            ranges.setdefault(name, []).append(
                range(int(number(span.get("st"))), int(number(span.get("end"))) + 1)
            )
    for item in (item for item in items if item.names):
        item.appears = not shapes.isdisjoint(item.names)
        for index, paragraph in enumerate(item.paragraphs):
            paragraph.appears = any(index in span for span in ranges.get(item.names[0], ()))


def _targets(slide: Element) -> Iterator[Element]:
    for effect in slide.iter(P.cTn):
        if effect.get("presetClass") == "entr":
            yield from (target for change in effect.iter(P.cBhvr) for target in change.iter(P.spTgt))


def without_late_answers(items: Sequence[Item], tell: remarks.Tell) -> list[Item]:
    late = [_Late(item, item.paragraphs) for item in items if item.appears and not item.is_title]
    late += [
        _Late(item, [paragraph])
        for item in items
        for paragraph in item.paragraphs
        if paragraph.appears and paragraph.words and not (item.appears or item.is_title)
    ]
    if not late:
        return list(items)
    answers = _answers(late, [each for item in items for each in item.with_cells()])
    if answers:
        tell(remarks.LATE_ANSWER)
    if len(answers) < len(late):
        tell(remarks.APPEARS)
    for paragraph in (paragraph for answer in answers for paragraph in answer.paragraphs):
        paragraph.pieces, paragraph.marker = [], None
    for answer in answers:
        answer.item.measure_again()
    gone = {answer.item for answer in answers if answer.item.appears}
    return [item for item in items if item not in gone]


def _answers(late: list[_Late], items: list[Item]) -> list[_Late]:
    """Options that appear one by one outnumber their question, as answers do not."""
    paragraphs = [paragraph for item in items for paragraph in item.paragraphs]
    questions = sum(_is_question(paragraph.text) for paragraph in paragraphs)
    first = [item for item in items if not item.appears]
    places = [place for item in first for place in _places_to_write(item)]
    statements = [one for one in late if one.text and not _is_question(one.text)]

    def is_answer(one: _Late) -> bool:
        if not one.text:  # a ring or a tick on what was there before
            is_mark = not (one.item.bitmap or one.item.table or one.item.blocks or one.item.is_arrow)
            return is_mark and questions > 0 and any(i.words and i.seen.meets(one.item.box) for i in first)
        if _CALLED_AN_ANSWER.match(one.text):
            return True
        if _is_question(one.text) or len(one.text.split()) > _LONGEST_ANSWER:
            return False
        fills_in = one.item.appears and any(place.meets(one.item.seen) for place in places)
        return fills_in or len(statements) <= questions

    return list(filter(is_answer, late))


def _is_question(text: str) -> bool:
    return bool(_ASKS.search(text)) or Cue("text", text).has_gap


def _places_to_write(item: Item) -> Iterator[Box]:
    yield from (item.around_words([piece]) for p in item.paragraphs for piece in p.pieces if is_blank(piece))
    if item.is_rule:
        yield item.box._replace(top=item.box.top - _ROOM_ABOVE_A_LINE)
    elif item.is_box and item.stroke and not item.text and item.box.height < _ROOM_ABOVE_A_LINE * 4:
        yield item.box
