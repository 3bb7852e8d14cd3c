"""One page of a PDF, as the marks that can be seen on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from handoutkit.colours import BLACK, luminance
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.limits import MOST_MEGAPIXELS
from handoutkit.readers.importing import Remark, Remarks
from handoutkit.readers.pages.marks import Box, Drawing, Page, Word
from handoutkit.readers.pages.setting import take
from handoutkit.readers.pdf.annotations import Annotations, merge_annotations
from handoutkit.readers.pdf.concealed import Concealment
from handoutkit.readers.pdf.glyphs import Glyph, angle_of, glyphs_on
from handoutkit.readers.pdf.objects import Painted, painted_on, upright
from handoutkit.readers.pdf.shapes import add_shapes
from handoutkit.readers.pdf.sight import Sight, render
from handoutkit.readers.pdf.spelling import UNKNOWN, spelt_out
from handoutkit.readers.pdf.tags import tags_of
from handoutkit.readers.pdf.words import holes_left_by, words_of
from handoutkit.readers.symbol_fonts import is_dingbat_font

CONCEALED = Remark(
    "hidden-content",
    "the PDF has text that cannot be seen, as it is covered, tiny, off the page or the colour of its ground",
    "a copy leaves it out; do not send the PDF itself, if that text holds answers or names",
)
_COMMENTS = Remark(
    "hidden-content",
    "the PDF has comments or hidden form fields",
    "a copy leaves them out; do not send the PDF itself, if they hold answers or names",
)
_UPSIDE_DOWN = Remark(
    "import",
    "text that is upside down stays so, as a picture",
    "delete it if it holds answers that this learner should not have",
)
_WATERMARK = Remark("import", "a watermark was left out", "see that learners do not need its words")

_CUT_SCALES = (3.0, 8.0)  # pixels to a point, for a whole page and for a small piece
_CUT_PIXELS = 1_500_000  # which set the scale between those
_MOST_OBJECTS = 60_000  # a page with more is a map or the like
_RUNS_SAMPLED = 100
_TAGGED_SHARE = 0.6  # of the letters; headers and footers have no tags
_SMALLEST_WATERMARK, _STEEPEST_TITLE = 30, 20  # points, and degrees
_PALE = 0.4  # luminance
_SCANNED_SHARES = (0.3, 0.8)  # of a page that pictures cover, without words on it and with a few
_MOST_STAMPED_ON_A_SCAN = 12  # words, such as the name of the scanning app
_FEWEST_OUTLINED = 40  # small drawings on a page without words, which are then taken for letters
_TALLEST_OUTLINED = 30  # points


@dataclass
class PdfPage:
    marks: Page
    layer: list[Word]  # the unseen text that a scanner has laid over its picture
    is_picture: bool  # any words that it shows are pictures of words


def read_page(document: pypdfium2.PdfDocument, index: int, remarks: Remarks) -> PdfPage:
    annotations = merge_annotations(document, index)
    source = document[index]
    width, height = source.get_size()
    page = Page(index + 1, width, height, partial(cut_from, document, index))
    if raw.FPDFPage_CountObjects(source) > _MOST_OBJECTS:
        page.drawings.append(Drawing(page.box, is_image=True))
        return PdfPage(page, [], is_picture=True)
    painted = _set_upright(source)
    _require_modest_pictures(painted, page.number)
    page.width, page.height = source.get_size()
    sight, tags = Sight(source, painted), tags_of(source)
    concealment = Concealment(painted, sight)
    glyphs = spelt_out(glyphs_on(source, painted, concealment.in_doubt))
    concealed = concealment.among(glyphs)
    seen, unseen = [g for g in glyphs if g not in concealed], [g for g in glyphs if g in concealed]
    _take_what_is_not_text(seen, page, remarks)
    is_sound = sum(glyph.run.painted.content_id in tags for glyph in seen) >= len(seen) * _TAGGED_SHARE
    page.words = words_of(seen, tags if is_sound else {})
    add_shapes(page, painted, sight, tags)
    page.drawings += _nameless_letters(painted, glyphs, page.words, sight)
    for word in page.words if page.fills or page.drawings else ():
        word.ground = sight.ground(word.box)
    _add_annotations(page, annotations, source)
    is_picture = _is_picture(page)
    layer = _take_layer(unseen, painted, sight) if is_picture else []
    source.close()  # which frees what `painted` points to
    if annotations.has_comments:
        remarks.add(_COMMENTS, page.number)
    if any(glyph.text.strip("_.") for glyph in unseen):
        remarks.add(CONCEALED, page.number)
        page.fields += holes_left_by(unseen, page.words)
    return PdfPage(page, _in_black(words_of(layer, {})), is_picture)


def cut_from(document: pypdfium2.PdfDocument, index: int, box: Box) -> Image.Image:
    """The page is opened again, since 500 open pages would fill the memory."""
    least, most = _CUT_SCALES
    source = document[index]
    image = render(source, min(max((_CUT_PIXELS / max(box.area, 1)) ** 0.5, least), most), box)
    source.close()
    return image


def _set_upright(source: pypdfium2.PdfPage) -> list[Painted]:
    """The page is turned so that most of its text is level."""
    painted = painted_on(source)
    texts = [one for one in painted if one.is_text]
    turns: Counter[int] = Counter()
    for one in texts[:: len(texts) // _RUNS_SAMPLED + 1]:
        turns[round(angle_of(one.matrix) / 90) % 4] += round(max(one.box.width, one.box.height))
    if turn := max(turns, key=turns.__getitem__, default=0):
        source.set_rotation((source.get_rotation() - 90 * turn) % 360)
        return painted_on(source)
    return painted


def _require_modest_pictures(painted: Sequence[Painted], number: int) -> None:
    if any(one.megapixels > MOST_MEGAPIXELS for one in painted):
        message = f"page {number} has a picture that is over the limit of {MOST_MEGAPIXELS} megapixels"
        raise HandoutError.of(message, "scan it at 300 dpi, or save the PDF with smaller pictures")


def _take_what_is_not_text(glyphs: list[Glyph], page: Page, remarks: Remarks) -> None:
    if upside_down := take(glyphs, lambda glyph: glyph.run.is_upside_down):
        remarks.add(_UPSIDE_DOWN, page.number)
        page.drawings += map(Drawing, dict.fromkeys(glyph.run.painted.box for glyph in upside_down))
    if take(glyphs, _is_watermark):
        remarks.add(_WATERMARK, page.number)
    for glyph in take(glyphs, _is_dingbat):
        page.drawings.append(
            Drawing(glyph.box.within(glyph.run.painted.box), is_hollow=True, is_dingbat=True)
        )


def _is_dingbat(glyph: Glyph) -> bool:
    font = glyph.run.font.name
    return glyph.text == UNKNOWN and (is_dingbat_font(font) or font == "OpenSymbol")


def _is_watermark(glyph: Glyph) -> bool:
    run = glyph.run
    is_a_title = abs(run.angle) < _STEEPEST_TITLE and luminance(run.colour) < _PALE
    return run.size >= _SMALLEST_WATERMARK and not (run.is_level or run.is_upright or is_a_title)


def _nameless_letters(
    painted: Sequence[Painted], glyphs: Sequence[Glyph], words: Sequence[Word], sight: Sight
) -> list[Drawing]:
    """Text for which PDFium gives no letters. It also drops a second copy that is only a shadow."""
    read = {glyph.run.painted for glyph in glyphs}
    boxes = (one.box for one in painted if one.is_text and one not in read and one.box.area)
    return [
        Drawing(box)
        for box in boxes
        if sight.shows_text(box.grown(1))
        and not any(w.box.shared_width(box) > 0 and w.box.top < box.y < w.box.bottom for w in words)
    ]


def _add_annotations(page: Page, annotations: Annotations, source: pypdfium2.PdfPage) -> None:
    place = upright(source)
    page.fields += (place.box(*rectangle) for rectangle in annotations.fields)
    for rectangle, target in annotations.links:
        box = place.box(*rectangle)
        for word in page.words:
            word.link = target if box.has_centre_of(word.box) else word.link


def _is_picture(page: Page) -> bool:
    sure = sum(not word.is_unsure for word in page.words)
    if sure < len(page.words) / 2 and len(page.words) > _MOST_STAMPED_ON_A_SCAN:
        return True
    covered = sum(drawing.box.area for drawing in page.drawings if drawing.is_image) / page.box.area
    outlined = sum(drawing.box.height < _TALLEST_OUTLINED for drawing in page.drawings)
    if not page.words:
        return covered > _SCANNED_SHARES[0] or outlined >= _FEWEST_OUTLINED
    return covered > _SCANNED_SHARES[1] and sure <= _MOST_STAMPED_ON_A_SCAN


def _take_layer(unseen: list[Glyph], painted: Sequence[Painted], sight: Sight) -> list[Glyph]:
    """A scanner's text has no ink or lies under its picture. What is pale or whited out stays concealed."""
    shapes = [one.box for one in painted if not (one.is_text or one.is_image)]

    def is_concealed(glyph: Glyph) -> bool:
        is_pale = glyph.run.is_inked and luminance(glyph.run.colour) > _PALE
        is_in_a_shape = any(shape.has_centre_of(glyph.box) for shape in shapes)
        return is_pale or (is_in_a_shape and not sight.shows_shape(glyph.box))

    return take(unseen, lambda glyph: not is_concealed(glyph))


def _in_black(words: list[Word]) -> list[Word]:
    for word in words:
        word.colour = BLACK
    return words
