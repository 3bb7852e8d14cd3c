"""Taking out what the class could not see. The slide is painted small, to find grounds and covers."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from handoutkit.colours import WHITE
from handoutkit.content.nodes import Emphasis
from handoutkit.office.docx.names import M
from handoutkit.readers.importing import shows_on
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.bitmaps import Bitmaps
from handoutkit.readers.slides.canvas import Canvas
from handoutkit.readers.slides.equations import as_typed
from handoutkit.readers.slides.items import Item, Look, Paragraph, Piece

BLANK = "______"  # never as long as what it hides, which may be the answer
_PIXELS_ACROSS = 400
_SMALLEST_TYPE = 4  # points
_FAINTEST_INK, _LEAST_COVER = 0.1, 240  # opacity, of 1 and of 255
_CORE = 0.3  # of a word's width and height, left out at each side, as its place is an estimate
_OVERFLOW = 0.15  # of the slide's height, by which text may seem to run off it and yet be seen
_MOST_GRAIN = 10  # of 255 in each channel, in a ground that counts as one colour
_TALLEST_PATCH = 3  # lines of text, for a picture that is put over a word
_DRIFT = 1  # line heights, by which a word may stand to one side of its estimated place


class Sight:
    def __init__(self, background: Item, bitmaps: Bitmaps, tell: remarks.Tell) -> None:
        self._slide, self._bitmaps, self._tell = background.box, bitmaps, tell
        scale = _PIXELS_ACROSS / max(self._slide.width, self._slide.height)
        self._canvas = Canvas(self._slide, scale, WHITE, bitmaps)
        size = self._canvas.image.size
        self._front = Image.new("I", size)  # the number of the last item that is opaque there
        self._uneven = Image.new("I", size)  # that of a gradient or a pattern, painted in its mean colour
        self._painted: list[Item] = []
        self._paint(background)

    def seen(self, items: Sequence[Item]) -> list[Item]:
        """Those that show, without the words that do not."""
        on_slide = [item for item in items if self._is_on_slide(item)]
        numbers, blending = {}, set()
        for item in (each for whole in on_slide for each in whole.with_cells()):
            item.ground = WHITE if item.origin == "background" else self._canvas.colour_at(item.seen)
            self._paint(item)
            numbers[item] = len(self._painted)
            blending |= {word for word in item.words if self._blends(word, item)}
        shown = []
        for item in on_slide:
            cover = self._coverer(item.seen.grown(-1), numbers[item])
            if cover and not (item.table or item.is_line):
                cover.is_cover |= bool(item.text)
                if item.origin == "slide" and (item.text or item.bitmap or item.blocks):
                    self._tell(remarks.HIDDEN_SHAPE)
                continue
            for each in item.with_cells():
                for paragraph in each.paragraphs:
                    self._strip(paragraph, each, numbers[each], blending)
                each.measure_again()
            if item.text or item.is_painted or item.table or item.blocks:
                shown.append(item)
        return shown

    def _is_on_slide(self, item: Item) -> bool:
        if not self._slide.grown(-1).meets(item.seen):
            if item.origin == "slide":
                self._tell(remarks.HIDDEN_SHAPE)
            return False
        if item.bitmap and self._bitmaps.decoded(item.bitmap.part) is None:
            self._tell(remarks.UNREAD_PICTURE if item.origin == "slide" else remarks.DESIGN_PICTURE)
            item.bitmap = None
        return True

    def _paint(self, item: Item) -> None:
        self._painted.append(item)
        if mask := self._canvas.fill(item):
            region = self._canvas.pixels(item.box)
            opaque = mask.point([0] * _LEAST_COVER + [255] * (256 - _LEAST_COVER))
            is_uneven = bool(item.fill and not item.fill.is_even)
            inside = mask.point([0] + [255] * 255) if is_uneven else opaque
            self._uneven.paste(len(self._painted) * is_uneven, region, inside)
            if not item.appears:
                self._front.paste(len(self._painted), region, opaque)

    def _blends(self, word: Piece, item: Item) -> bool:
        box = _core(word, item)
        unseen = [run for run, look in word.letters if self._is_lost(look, box)]
        if word.maths is None or len(unseen) == len(word.letters):
            return self._is_lost(word.look, box)
        for typed in (typed for run in unseen for typed in run.iter(M.t)):
            typed.text = BLANK
            self._tell(remarks.CONCEALED)
        word.text = as_typed(word.maths)
        word.look = next(look for run, look in word.letters if run not in unseen)
        return False

    def _is_lost(self, look: Look, box: Box) -> bool:
        if look.size < _SMALLEST_TYPE:
            return True
        if look.paint is None or look.is_outlined:
            return False
        if look.paint.opacity < _FAINTEST_INK:
            return True
        inks = look.paint.stops or [look.paint.colour]
        grounds = [look.highlight] if look.highlight else self._grounds(box)
        return bool(grounds) and not any(shows_on(ink, ground) for ink in inks for ground in grounds)

    def _grounds(self, box: Box) -> list[str]:
        """The colours that may lie behind this box. None, if they are mixed or not known."""
        region = self._canvas.pixels(box)
        if not all((ground := self._canvas.image.crop(region)).size):
            return []
        if any(max(band) - min(band) > _MOST_GRAIN for band in map(Image.Image.tobytes, ground.split())):
            return []
        number = self._uneven.crop(region).getextrema()[1]
        fill = self._painted[number - 1].fill if isinstance(number, int) and number else None
        if fill and not fill.stops:
            return []
        return [self._canvas.colour_at(box), *(fill.stops if fill else ())]

    def _coverer(self, box: Box, number: int) -> Item | None:
        """What lies over all of this box, in front of the item with this number."""
        front = self._front.crop(self._canvas.pixels(box))
        lowest = front.getextrema()[0] if all(front.size) else 0
        return self._painted[lowest - 1] if isinstance(lowest, int) and lowest > number else None

    def _covers(self, paragraph: Paragraph, item: Item, number: int) -> dict[Piece, Item]:
        """Text runs close to large pictures, and may only seem to run under them."""
        words = paragraph.words
        covers = {word: cover for word in words if (cover := self._coverer(_core(word, item), number))}
        if len(covers) == len(words):
            return covers

        def is_deep(word: Piece) -> bool:
            wide = item.text_place.around(word.box.grown(word.box.height * _DRIFT, 0))
            return paragraph.lines == 1 and self._coverer(wide, number) is not None

        sure = {word: cover for word, cover in covers.items() if _is_patch(cover, word) or is_deep(word)}
        if len(sure) < len(covers) and item.origin == "slide":
            self._tell(remarks.MAY_BE_COVERED)
        return sure

    def _strip(self, paragraph: Paragraph, item: Item, number: int, blending: set[Piece]) -> None:
        words, reach = paragraph.words, self._slide.grown(self._slide.height * _OVERFLOW)
        covers = self._covers(paragraph, item, number)
        lost = {w for w in words if w in covers or w in blending or not reach.meets(_core(w, item))}
        if not lost:
            return
        if item.origin == "slide":
            self._tell(remarks.CONCEALED)
        is_line = all(Emphasis.UNDERLINED in word.look.emphasis for word in lost)
        if len(lost) == len(words) and not is_line:
            paragraph.pieces, paragraph.marker = [], None
            for cover in covers.values():
                cover.is_cover = True
        else:
            paragraph.pieces = _with_blanks(paragraph.pieces, lost)
            for cover in covers.values():
                cover.is_patch = True


def _with_blanks(pieces: Sequence[Piece], lost: set[Piece]) -> list[Piece]:
    """One blank for each stretch of lost words, as they left a gap in the line. Tiny ones left none."""
    kept: list[Piece] = []
    blank = None
    for piece in pieces:
        if piece not in lost:
            kept.append(piece)
            blank = blank if piece.text == " " else None
        elif blank:
            del kept[kept.index(blank) + 1 :]
        elif piece.look.size >= _SMALLEST_TYPE:
            plain = piece.look._replace(paint=None, link="", highlight="", has_own_colour=False)
            kept.append(blank := replace(piece, text=BLANK, look=plain, maths=None, letters=()))
    return kept


def _core(word: Piece, item: Item) -> Box:
    return item.text_place.around(word.box.grown(-word.box.width * _CORE, -word.box.height * _CORE))


def _is_patch(cover: Item, word: Piece) -> bool:
    return not cover.bitmap or cover.box.height < word.box.height * _TALLEST_PATCH
