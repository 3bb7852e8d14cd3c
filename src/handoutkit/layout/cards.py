"""Cards and counters: one size for a whole set, grown until it holds every label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from handoutkit.activity import model
from handoutkit.document import Cell, PageSetup, Paragraph, ParagraphStyle, Picture, Row, Table
from handoutkit.fonts import text_width
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.paper import MM_PER_POINT

USUAL_SIDE = 35.5  # mm
_PADDING = 2.5
_DIGIT_SIZE, _WORD_SIZE, _DIGIT_SPACING = 34, 24, 2  # points
_BAR, _UNDER_BAR = 4.5, 8
_LEAST_BAR_GAP, _MOST_BAR_GAP = 2, 31  # Word allows no more
SHAPE_IN_SLOT, _SHAPE_ALONE = 0.86, 0.62
SINGLE_SHAPE_GROWTH = 1.6
_SMALLEST_SHAPE = 0.9  # of the type size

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

    def table(self, labels: Sequence[model.Inlines], columns: int) -> Table:
        align: Literal["center", "bottom"] = "bottom" if self.style.bar else "center"
        faces = {label: Cell(self.face(label), "dashed", align) for label in set(labels)}
        blank = Cell((Paragraph(self.frame.styles.grid_label),), "none")
        cells = [faces[label] for label in labels] + [blank] * (-len(labels) % columns)
        may_split = self.height > self.page.body_height * 0.9
        rows = tuple(
            Row(tuple(cells[start : start + columns]), 0 if may_split else self.height, may_split=may_split)
            for start in range(0, len(cells), columns)
        )
        title = f"{self.kind.capitalize()} to cut out"
        return Table(
            title,
            (self.width,) * columns,
            rows,
            _PADDING,
            keep_whole=not may_split,
            is_piece=True,
            centred=True,
        )

    def face(self, label: model.Inlines) -> tuple[Paragraph, ...]:
        """Pictures and shapes stand above the words, so that digits are always there as text."""
        words = _trimmed(tuple(inline for inline in label if not isinstance(inline, model.Picture)))
        is_shape = len(words) == 1 and isinstance(words[0], model.Shape)
        below = (
            [self.frame.text.paragraph(words, self.style, keep_digits=True)] if words and not is_shape else []
        )
        room = self.height - measure.height(below or [self._drawn([], True)], self.inner_width) - 2 * _PADDING
        drawn = self._pictures(label, room if below else room + self._line) + self._shapes(label, is_shape)
        return (self._drawn(drawn, not below), *below) if drawn else (*below,) or (Paragraph(self.style),)

    @property
    def inner_width(self) -> float:
        return self.width - 2 * _PADDING

    def needed_height(self, labels: Iterable[model.Inlines]) -> float:
        return max(measure.height(self.face(label), self.inner_width) for label in labels) + _PADDING

    @property
    def _line(self) -> float:
        return self._drawn([], True).style.size * MM_PER_POINT

    def _drawn(self, pictures: Sequence[Picture], is_last: bool) -> Paragraph:
        style = self.frame.styles.drawing("Card Shapes")
        if is_last and self.style.bar:
            style = replace(
                style, name="Card Picture", bar=_BAR, bar_gap=_LEAST_BAR_GAP, space_after=_UNDER_BAR
            )
        return Paragraph(style, tuple(pictures))

    def _pictures(self, label: model.Inlines, room: float) -> list[Picture]:
        pictures = [inline for inline in label if isinstance(inline, model.Picture)]
        width = (self.inner_width - 1) / max(len(pictures), 1)
        height = max(room, min(self.width, USUAL_SIDE) * 0.5)
        scales = (min(width / picture.width, height / picture.height) for picture in pictures)
        return [
            Picture(p.data, p.width * s, p.height * s, p.alt) for p, s in zip(pictures, scales, strict=True)
        ]

    def _shapes(self, label: model.Inlines, is_alone: bool) -> list[Picture]:
        text, style = self.frame.text, self.style
        if is_alone:
            diameter = min(self.width, self.height) * (0.5 if style.bar else _SHAPE_ALONE)
            diameter = max(diameter, style.size * MM_PER_POINT * _SMALLEST_SHAPE)
            return [
                text.shapes(i.digit, diameter, diameter, True) for i in label if isinstance(i, model.Shape)
            ]
        pitch = text_width("0", style.size, True, "Arial", style.letter_spacing) * MM_PER_POINT
        labels = [
            i.text for i in label if isinstance(i, model.Symbol) and i.is_digits and text.variant.shapes
        ]
        if labels in (["0"], ["1"]):
            pitch *= SINGLE_SHAPE_GROWTH
        at_once = max(1, int(self.inner_width / pitch))
        chunks = (digits[at : at + at_once] for digits in labels for at in range(0, len(digits), at_once))
        return [text.shapes(chunk, pitch * SHAPE_IN_SLOT, pitch) for chunk in chunks]


def fit_deck(kind: Kind, labels: Iterable[model.Inlines], frame: Frame, side: float = USUAL_SIDE) -> Deck:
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
    narrowest = min(max(side, ceil(least * 2) / 2), room)
    for width in (narrowest, *(room / columns for columns in range(int(room / narrowest), 0, -1))):
        deck = replace(deck, width=width, height=side, page=page)
        needed = deck.needed_height(distinct)
        if needed <= max(side, width * 1.1, frame.variant.size * MM_PER_POINT * 4):
            break
    height = max(side, ceil(needed * 2) / 2, min(deck.width * 0.6, page.body_height * 0.3))
    if kind == "counters" and max(deck.width, height) < page.body_height * 0.5:
        return replace(deck, width=max(deck.width, height), height=max(deck.width, height))
    return _with_words_centred(replace(deck, height=height), distinct)


def type_size_on_cut_outs(labels: Sequence[str], body: float) -> float:
    """Digits and single letters have no word around them to help, so they are larger."""
    if any(map(str.isdigit, "".join(labels))) or all(len(label) <= 2 for label in labels):
        return max(_DIGIT_SIZE, ceil(body * 1.5))
    return max(_WORD_SIZE, min(ceil(body * 1.25), body + 6))


def _style(kind: Kind, labels: Sequence[model.Inlines], frame: Frame) -> ParagraphStyle:
    size = type_size_on_cut_outs([model.plain_text(label) for label in labels], frame.variant.size)
    style = frame.styles.piece("Card" if kind == "cards" else "Counter", size)
    if all(isinstance(inline, model.Symbol) and inline.is_digits for label in labels for inline in label):
        style = replace(style, letter_spacing=_DIGIT_SPACING)
    return (
        replace(style, bar=_BAR, bar_gap=_LEAST_BAR_GAP, space_after=_UNDER_BAR) if kind == "cards" else style
    )


def _least_width(deck: Deck, labels: Sequence[model.Inlines]) -> float:
    """Pictures fill whatever card they get, so they only ask for one that grows with the type."""
    texts = (p for label in labels for p in deck.face(label) if p.style is deck.style)
    has_pictures = any(isinstance(inline, model.Picture) for label in labels for inline in label)
    for_pictures = deck.frame.variant.size * MM_PER_POINT * 4 * has_pictures
    one_shape = deck.style.size * MM_PER_POINT * _SMALLEST_SHAPE + measure.SPARE_WIDTH
    return max(max([one_shape, *map(measure.widest_word, texts)]) + 2 * _PADDING, for_pictures)


def _with_words_centred(deck: Deck, labels: Sequence[model.Inlines]) -> Deck:
    """A card is filled from its bar upwards, so the gap above the bar is what centres the words."""
    worded = [label for label in labels if all(not isinstance(i, model.Picture) for i in label)]
    with_both = any(model.plain_text(label).strip() for label in labels if label not in worded)
    if not deck.style.bar or not worded or with_both:
        return deck
    free = (deck.height - deck.needed_height(worded) + _PADDING) / MM_PER_POINT
    gap = _LEAST_BAR_GAP + (free - _BAR - _UNDER_BAR - _LEAST_BAR_GAP) / 2
    return replace(deck, style=replace(deck.style, bar_gap=int(min(max(gap, _LEAST_BAR_GAP), _MOST_BAR_GAP))))


def _has_digits(labels: Sequence[model.Inlines]) -> bool:
    return any(character.isdigit() for label in labels for character in model.plain_text(label))


def _trimmed(label: model.Inlines) -> model.Inlines:
    return label if model.plain_text(label).strip() or any(isinstance(i, model.Shape) for i in label) else ()
