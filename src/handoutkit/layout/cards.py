"""Cards and counters: one size for a whole set, grown until it holds every label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from handoutkit import marks
from handoutkit.content import nodes
from handoutkit.document import (
    DASHED,
    NO_BORDER,
    PageSetup,
    ParagraphStyle,
    SetCell,
    SetParagraph,
    SetRow,
    SetTable,
)
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.piece_measures import SHAPE_IN_SLOT, SINGLE_SHAPE_GROWTH, type_size_on_cut_outs
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.typography.fonts import text_width

USUAL_SIDE = 35.5  # mm
_PADDING = 2.5  # mm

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
_SMALL_CARD = (
    4  # a card with a picture is at least this wide, and a card no taller than this is never widened
)

# Shares of the page's height.
_TALLEST_FOR_SHAPE = 0.3  # a wide card is made no taller than this just to keep its shape
_TALLEST_SQUARE_COUNTER = 0.5
_TALLEST_UNSPLIT = 0.9

Kind = Literal["cards", "counters"]


@dataclass(frozen=True)
class Deck:
    """How all the cards, or all the counters, of an activity look."""

    frame: Frame
    kind: Kind
    style: ParagraphStyle
    width: float
    height: float
    page: PageSetup

    def table(self, labels: Sequence[nodes.Inlines], columns: int) -> SetTable:
        align: Literal["center", "bottom"] = "bottom" if self.style.bar else "center"
        faces = {label: SetCell(self.face(label), DASHED, align) for label in set(labels)}
        blank = SetCell((SetParagraph(self.frame.styles.grid_label),), NO_BORDER)
        cells = [faces[label] for label in labels] + [blank] * (-len(labels) % columns)
        may_split = self.height > self.page.body_height * _TALLEST_UNSPLIT
        rows = tuple(
            SetRow(
                tuple(cells[start : start + columns]), 0 if may_split else self.height, may_split=may_split
            )
            for start in range(0, len(cells), columns)
        )
        words = self.frame.words
        title = words.say("pieces", "to_cut_out", name=words.say("pieces", self.kind))
        return SetTable(
            title,
            (self.width,) * columns,
            rows,
            _PADDING,
            keep_whole=not may_split,
            is_piece=True,
            centred=True,
        )

    def face(self, label: nodes.Inlines) -> tuple[SetParagraph, ...]:
        """Pictures and shapes stand above the words, so that digits are always there as text."""
        words = _trimmed(tuple(inline for inline in label if not isinstance(inline, nodes.Picture)))
        is_shape = len(words) == 1 and isinstance(words[0], nodes.Shape)
        below = (
            [self.frame.text.paragraph(words, self.style, keep_digits=True)] if words and not is_shape else []
        )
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


def fit_deck(kind: Kind, labels: Iterable[nodes.Inlines], frame: Frame, side: float = USUAL_SIDE) -> Deck:
    """The smallest deck, from `side` square upwards, that holds all the labels."""
    distinct = list(dict.fromkeys(labels))
    deck = Deck(frame, kind, _style(kind, distinct, frame), side, side, frame.upright)
    if _least_width(deck, distinct) > frame.upright.body_width and not _has_digits(distinct):
        deck = replace(deck, style=replace(deck.style, size=frame.variant.size))
    least = _least_width(deck, distinct)
    page = frame.upright if least <= frame.upright.body_width else frame.turned
    room = page.body_width
    frame.warn_of_wide_words(
        measure.words_wider_than((p for label in distinct for p in deck.face(label)), room - 2 * _PADDING)
    )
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
    size = type_size_on_cut_outs([nodes.plain_text(label) for label in labels], frame.variant.size)
    style = frame.styles.piece(marks.CARD if kind == "cards" else marks.COUNTER, size)
    if all(isinstance(inline, nodes.Symbol) and inline.is_digits for label in labels for inline in label):
        style = replace(style, letter_spacing=_DIGIT_SPACING)
    return (
        replace(style, bar=_BAR, bar_gap=_LEAST_BAR_GAP, space_after=_UNDER_BAR) if kind == "cards" else style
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
