"""Which words a shape lies over. Places are estimates, so the best evidence is that it fits them."""

import re
from collections.abc import Iterator, Sequence

from handoutkit.estimate.page_map import PageMap, Point
from handoutkit.office.formats import Box
from handoutkit.office.model import FILLER, Drawing, Paragraph
from handoutkit.office.text import has_text

Offsets = dict[Paragraph, list[int]]

ABOUT_A_LINE = 16  # points
_SPARE_ROOM = (0, 4, -4)  # points more or less in a line, since a word may only just fit it
_DRIFT = 0.15  # of the way down from where it is measured, by which a place may be out
_FILLED = 0.5  # of a patch's width, at the least, by the words that it was made for
# Shares of a word's letters, which count as all and as none of it.
_MOST_OF_A_WORD, _EDGE_OF_A_WORD = 0.7, 0.3
_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")


def words_under(box: Box, paragraphs: Sequence[Paragraph], page_map: PageMap) -> Offsets:
    """By the estimate as it is."""
    near = (p for p in paragraphs if has_text(p) and min(page_map.paragraph_box(p).overlap(box)) > 0)
    found = {p: _covered(p.text, _are_under(box, page_map.letters(p))) for p in near}
    return {p: offsets for p, offsets in found.items() if _say_something(p.text, offsets)}


def words_that_fit(box: Box, drawing: Drawing, page_map: PageMap, may_move: bool) -> Offsets:
    """The nearest whole words of one line that are about as wide. Its own paragraph's come first."""
    anchor, position = drawing.paragraph, drawing.old_position
    middle, drift = (box.top + box.bottom) / 2, abs(position.y if position else 0) * _DRIFT
    least = box.height / 2
    in_anchor, elsewhere = (max(least, drift), max(least, min(drift * 2, ABOUT_A_LINE) * may_move))
    reach = max(in_anchor, elsewhere)
    near = list(
        page_map.paragraphs_beside(box._replace(top=middle - reach, bottom=middle + reach), anchor.flow.root)
    )
    for spare in _SPARE_ROOM:
        lines = sorted(
            _lines(near, page_map, spare), key=lambda line: (line[0] is not anchor, abs(line[1] - middle))
        )
        for paragraph, y in lines:
            if abs(y - middle) <= (in_anchor if paragraph is anchor else elsewhere):
                points = page_map.letters(paragraph, spare)
                if offsets := _fitting(box._replace(top=y, bottom=y), paragraph.text, points):
                    return {paragraph: offsets}
    return {}


def _lines(
    paragraphs: Sequence[Paragraph], page_map: PageMap, spare: float
) -> Iterator[tuple[Paragraph, float]]:
    for paragraph in filter(has_text, paragraphs):
        heights = dict.fromkeys(point[1] for point in page_map.letters(paragraph, spare) if point)
        yield from ((paragraph, y) for y in heights)


def _fitting(box: Box, text: str, points: Sequence[Point | None]) -> list[int]:
    under = {
        i: point for i, point in enumerate(points) if point and box.holds(*point) and not text[i].isspace()
    }
    if not under or not _say_something(text, list(under)):
        return []
    first, last = min(under), max(under)
    parts_a_word = text[first - 1 : first + 1].isalnum() or (
        text[last : last + 2].isalnum() and last + 1 < len(text)
    )
    letter = abs(under[last][0] - under[first][0]) / max(last - first, 1) or ABOUT_A_LINE / 2
    is_filled = letter * (last - first + 2) >= box.width * _FILLED
    return list(under) if is_filled and not parts_a_word else []


def _are_under(box: Box, points: Sequence[Point | None]) -> list[bool]:
    return [bool(point and box.holds(*point)) for point in points]


def _covered(text: str, under: list[bool]) -> list[int]:
    """A patch may be there to blank out only some letters of a word."""
    offsets: list[int] = []
    for word in _WORD_OR_SIGN.finditer(text):
        covered = [offset for offset in range(*word.span()) if under[offset]]
        share, is_inside = len(covered) / len(word[0]), not (under[word.start()] or under[word.end() - 1])
        if share >= _MOST_OF_A_WORD:
            offsets += range(*word.span())
        elif share > _EDGE_OF_A_WORD or is_inside:
            offsets += covered
    return offsets


def _say_something(text: str, offsets: list[int]) -> bool:
    return bool("".join(map(text.__getitem__, offsets)).strip(FILLER))
