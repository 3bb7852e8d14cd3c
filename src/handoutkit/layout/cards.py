"""Cards, counters and the faces of other pieces: one size for a set, which holds every label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from handoutkit import marks
from handoutkit.content import nodes
from handoutkit.document import (
    DASHED,
    NO_BORDER,
    Border,
    PageSetup,
    ParagraphStyle,
    SetCell,
    SetParagraph,
    SetRow,
    SetTable,
)
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.line_ends import with_glue
from handoutkit.layout.piece_measures import (
    SHAPE_IN_SLOT,
    SINGLE_SHAPE_GROWTH,
    type_size_on_cut_outs,
    word_size_on_cut_outs,
)
from handoutkit.layout.splitting import in_rows
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.typography.fonts import text_width

USUAL_SIDE = 35.5  # mm
_PADDING = 2.5  # mm
_MOST_ACROSS = 6  # faces of one piece

# In points. The bar marks a card's bottom edge.
_DIGIT_SPACING = 2
_BAR, _UNDER_BAR = 4.5, 8
_LEAST_BAR_GAP, _MOST_BAR_GAP = 2, 31  # Word allows no more

# Shares of a card's side.
_SHAPE_ALONE, _SHAPE_ABOVE_BAR = 0.62, 0.5
_LOWEST_PICTURE = 0.5
_FLATTEST, _TALLEST = 0.6, 1.1  # its height, against its width

# In ems.
_SMALLEST_SHAPE = 0.9
_SHORT_LINE = 5
_SMALL_CARD = (
    4  # a card with a picture is at least this wide, and a card no taller than this is never widened
)

# Shares of the page's height.
_TALLEST_FOR_SHAPE = 0.3  # a wide card is made no taller than this just to keep its shape
_TALLEST_SQUARE_COUNTER = 0.5
_TALLEST_UNSPLIT = 0.9

Kind = Literal["cards", "counters", "dominoes", "bingo"]

_STYLES = {
    "cards": marks.CARD,
    "counters": marks.COUNTER,
    "dominoes": marks.DOMINO,
    "bingo": marks.BINGO_CELL,
}
_WITH_BAR = ("cards", "dominoes")  # they may be picked up any way round
_SINGLE = ("cards", "counters")  # the others have several faces, which must share a page


@dataclass(frozen=True)
class Deck:
    """How all the cards, or all the counters, of an activity look."""

    frame: Frame
    kind: Kind
    style: ParagraphStyle
    width: float
    height: float
    page: PageSetup
    across: int = 1  # faces that must fit side by side

    def table(self, labels: Sequence[nodes.Inlines], columns: int) -> SetTable:
        faces = {label: self.cell(label, DASHED) for label in set(labels)}
        rows = in_rows([faces[label] for label in labels], columns, self.cell(None, NO_BORDER))
        return self.table_of([SetRow(cells, self.height) for cells in rows])

    def table_of(self, rows: Sequence[SetRow]) -> SetTable:
        if may_split := self.height > self.page.body_height * _TALLEST_UNSPLIT:
            rows = [replace(row, least_height=0, may_split=True) for row in rows]
        words = self.frame.words
        title = words.say("pieces", "to_cut_out", name=words.say("pieces", self.kind))
        widths = (self.width,) * len(rows[0].cells)
        return SetTable(
            title, widths, tuple(rows), _PADDING, keep_whole=not may_split, is_piece=True, centred=True
        )

    def cell(self, label: nodes.Inlines | None, border: Border) -> SetCell:
        """Without a label, it only fills a row."""
        if label is None:
            return SetCell((SetParagraph(self.frame.styles.grid_label),), border)
        return SetCell(self.face(label), border, "bottom" if self.style.bar else "center")

    def face(self, label: nodes.Inlines) -> tuple[SetParagraph, ...]:
        """Pictures and shapes stand above the words, so that digits are always there as text."""
        words = _trimmed(tuple(inline for inline in label if not isinstance(inline, nodes.Picture)))
        is_shape = len(words) == 1 and isinstance(words[0], nodes.Shape)
        below = [self._worded(words)] if words and not is_shape else []
        room = self.height - measure.height(below or [self._drawn([], True)], self.inner_width) - 2 * _PADDING
        drawn = self._pictures(label, room if below else room + self._line) + self._shapes(label, is_shape)
        return (self._drawn(drawn, not below), *below) if drawn else (*below,) or (SetParagraph(self.style),)

    @property
    def inner_width(self) -> float:
        return self.width - 2 * _PADDING

    def needed_height(self, labels: Iterable[nodes.Inlines]) -> float:
        return max(measure.height(self.face(label), self.inner_width) for label in labels) + _PADDING

    @property
    def _line(self) -> float:
        return self._drawn([], True).style.size * MM_PER_POINT

    def _worded(self, words: nodes.Inlines) -> SetParagraph:
        widest = measure.widest_picture(self.frame.upright.body_width / self.across - 2 * _PADDING)
        paragraph = self.frame.text.paragraph(words, self.style, widest, keep_digits=True)
        return paragraph if self.kind in _SINGLE else with_glue(paragraph, widest)

    def _drawn(self, pictures: Sequence[SetPicture], is_last: bool) -> SetParagraph:
        style = self.frame.styles.drawing(marks.CARD_SHAPES)
        if is_last and self.style.bar:
            style = replace(
                style, name=marks.CARD_PICTURE, bar=_BAR, bar_gap=_LEAST_BAR_GAP, space_after=_UNDER_BAR
            )
        return SetParagraph(style, tuple(pictures))

    def _pictures(self, label: nodes.Inlines, room: float) -> list[SetPicture]:
        pictures = [inline for inline in label if isinstance(inline, nodes.Picture)]
        width = measure.widest_picture(self.inner_width) / max(len(pictures), 1)
        height = max(room, min(self.width, USUAL_SIDE) * _LOWEST_PICTURE)
        scales = (min(width / picture.width, height / picture.height) for picture in pictures)
        return [
            SetPicture(p.data, p.width * s, p.height * s, p.alt)
            for p, s in zip(pictures, scales, strict=True)
        ]

    def _shapes(self, label: nodes.Inlines, is_alone: bool) -> list[SetPicture]:
        text, style = self.frame.text, self.style
        if is_alone:
            diameter = min(self.width, self.height) * (_SHAPE_ABOVE_BAR if style.bar else _SHAPE_ALONE)
            diameter = max(diameter, style.size * MM_PER_POINT * _SMALLEST_SHAPE)
            return [
                text.shapes(i.digit, diameter, diameter, True) for i in label if isinstance(i, nodes.Shape)
            ]
        pitch = text_width("0", style.size, True, "Arial", style.letter_spacing) * MM_PER_POINT
        labels = [
            i.text for i in label if isinstance(i, nodes.Symbol) and i.is_digits and text.variant.shapes
        ]
        if labels in (["0"], ["1"]):
            pitch *= SINGLE_SHAPE_GROWTH
        at_once = max(1, int(self.inner_width / pitch))
        chunks = (digits[at : at + at_once] for digits in labels for at in range(0, len(digits), at_once))
        return [text.shapes(chunk, pitch * SHAPE_IN_SLOT, pitch) for chunk in chunks]


def most_across(kind: Kind, labels: Iterable[nodes.Inlines], frame: Frame) -> int:
    """How many faces can stand side by side at the very most, and never less than one."""
    distinct = list(dict.fromkeys(labels))
    style = replace(_style(kind, distinct, frame), size=frame.variant.size)
    deck = Deck(frame, kind, style, USUAL_SIDE, USUAL_SIDE, frame.turned, _MOST_ACROSS)
    return max(int(frame.turned.body_width / _rounded_up(_least_width(deck, distinct))), 1)


def fit_deck(
    kind: Kind, labels: Iterable[nodes.Inlines], frame: Frame, side: float = USUAL_SIDE, across: int = 1
) -> Deck:
    """The smallest deck, from `side` square upwards, that holds all the labels."""
    distinct = list(dict.fromkeys(labels))
    deck = Deck(frame, kind, _style(kind, distinct, frame), side, side, frame.upright, across)
    upright = frame.upright.body_width / across
    if _least_width(deck, distinct) > upright and not (kind in _SINGLE and _has_digits(distinct)):
        deck = replace(deck, style=replace(deck.style, size=frame.variant.size))
    least = _least_width(deck, distinct)
    page = frame.upright if least <= upright else frame.turned
    room = page.body_width / across
    frame.warn_of_wide_words(
        measure.words_wider_than((p for label in distinct for p in deck.face(label)), room - 2 * _PADDING)
    )
    if kind not in _SINGLE:  # a short question reads better on one line
        unwrapped = max(measure.unwrapped_width(p) for label in distinct for p in deck.face(label)[-1:])
        least = max(least, min(unwrapped + 2 * _PADDING, deck.style.size * MM_PER_POINT * _SHORT_LINE))
    narrowest = min(max(side, _rounded_up(least)), room)
    for width in (narrowest, *(room / columns for columns in range(int(room / narrowest), 0, -1))):
        deck = replace(deck, width=width, height=side, page=page)
        needed = deck.needed_height(distinct)
        if needed <= max(side, width * _TALLEST, frame.variant.size * MM_PER_POINT * _SMALL_CARD):
            break
    height = max(
        side, _rounded_up(needed), min(deck.width * _FLATTEST, page.body_height * _TALLEST_FOR_SHAPE)
    )
    if kind == "counters" and max(deck.width, height) < page.body_height * _TALLEST_SQUARE_COUNTER:
        return replace(deck, width=max(deck.width, height), height=max(deck.width, height))
    return _with_words_centred(replace(deck, height=height), distinct)


def _style(kind: Kind, labels: Sequence[nodes.Inlines], frame: Frame) -> ParagraphStyle:
    body, texts = frame.variant.size, [nodes.plain_text(label) for label in labels]
    style = frame.styles.piece(
        _STYLES[kind], type_size_on_cut_outs(texts, body) if kind in _SINGLE else word_size_on_cut_outs(body)
    )
    if all(isinstance(inline, nodes.Symbol) and inline.is_digits for label in labels for inline in label):
        style = replace(style, letter_spacing=_DIGIT_SPACING)
    return (
        replace(style, bar=_BAR, bar_gap=_LEAST_BAR_GAP, space_after=_UNDER_BAR)
        if kind in _WITH_BAR
        else style
    )


def _least_width(deck: Deck, labels: Sequence[nodes.Inlines]) -> float:
    """Pictures fill whatever card they get, so they only ask for one that grows with the type."""
    texts = (p for label in labels for p in deck.face(label) if p.style is deck.style)
    has_pictures = any(isinstance(inline, nodes.Picture) for label in labels for inline in label)
    for_pictures = deck.frame.variant.size * MM_PER_POINT * _SMALL_CARD * has_pictures
    one_shape = deck.style.size * MM_PER_POINT * _SMALLEST_SHAPE + measure.SPARE_WIDTH
    return max(max([one_shape, *map(measure.widest_word, texts)]) + 2 * _PADDING, for_pictures)


def _with_words_centred(deck: Deck, labels: Sequence[nodes.Inlines]) -> Deck:
    """A card is filled from its bar upwards, so the gap above the bar is what centres the words."""
    worded = [label for label in labels if all(not isinstance(i, nodes.Picture) for i in label)]
    with_both = any(nodes.plain_text(label).strip() for label in set(labels).difference(worded))
    if not deck.style.bar or not worded or with_both:
        return deck
    free = (deck.height - deck.needed_height(worded) + _PADDING) / MM_PER_POINT
    gap = _LEAST_BAR_GAP + (free - _BAR - _UNDER_BAR - _LEAST_BAR_GAP) / 2
    return replace(deck, style=replace(deck.style, bar_gap=int(min(max(gap, _LEAST_BAR_GAP), _MOST_BAR_GAP))))


def _rounded_up(length: float) -> float:
    """To the next half millimetre."""
    return ceil(length * 2) / 2


def _has_digits(labels: Sequence[nodes.Inlines]) -> bool:
    return any(character.isdigit() for label in labels for character in nodes.plain_text(label))


def _trimmed(label: nodes.Inlines) -> nodes.Inlines:
    return label if nodes.plain_text(label).strip() or any(isinstance(i, nodes.Shape) for i in label) else ()
