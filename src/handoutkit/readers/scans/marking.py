"""From a picture of a page to its marks, step by step. Lengths are in pixels until the end."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image

from handoutkit.problems import excerpt, listed
from handoutkit.readers.importing import Remark, Remarks
from handoutkit.readers.pages.marks import OBJECT, Box, Drawing, Page, Word, around
from handoutkit.readers.scans.drawings import drawings_of
from handoutkit.readers.scans.edges import without_edges
from handoutkit.readers.scans.ink import darkness_of, ink_in, pale_lines, usual_em
from handoutkit.readers.scans.light import evenly_lit
from handoutkit.readers.scans.pixels import (
    Pixels,
    grey_of,
    whole,
    with_longer_side,
)
from handoutkit.readers.scans.sheet import sheet_in
from handoutkit.readers.scans.sorting import sort_ink
from handoutkit.readers.scans.spelling import Print
from handoutkit.readers.scans.stacks import Stack
from handoutkit.readers.scans.tones import tones_in
from handoutkit.readers.scans.upright import put_upright
from handoutkit.readers.scans.words import Transcript, transcribe

_SIDES = (2200, 3400)  # pixels along the longer side: Letter to A3 paper, at 200 dpi
_MOST_ENLARGED = 3  # times
_JPEG_QUALITY = 85  # of 100
_FEWEST_LETTERS = 3  # on a page. Fewer are likely to be shapes
_MOST_DOUBTS = 8  # that are named for a page
_AXIS = 0.3  # ems, from the baseline up to a fraction's bar

_DRAFT = Remark(
    "import",
    "the words were read from a scan or photo, so they are a draft",
    "read them against the original, above all the numbers",
)
_NO_WORDS = Remark(
    "import",
    "no words could be read in the scan or photo, so it was enlarged as a picture",
    "if it has words, scan it again sharply and in good light, or type them",
)
_BLANK = Remark(
    "import",
    "no words or pictures were found on a page of the scan, so it was left out",
    "if it is not blank, scan it again darker",
)
_UNREAD = Remark(
    "import",
    "some writing stays as a picture: it is unclear, or in a script such as Arabic, Hebrew or Cyrillic",
    "check that it is large enough, or type it",
)
_CUT_OUT = Remark(
    "import",
    "the sheet was cut out from what lay round it in the photo",
    "check that none of it was cut off",
)


def marks_on(image: Image.Image, number: int, longer_side: float, remarks: Remarks) -> Page:
    """`longer_side` is that of the paper, in points."""
    colour = np.asarray(image.convert("RGB"))
    if (sheet := sheet_in(colour)) is not None:
        colour = sheet
        remarks.add(_CUT_OUT, number)
    side = min(np.clip(max(colour.shape), *_SIDES), max(colour.shape) * _MOST_ENLARGED)
    colour, cores = put_upright(without_edges(evenly_lit(with_longer_side(colour, side))))
    scale = longer_side / float(side)
    page = Page(number, colour.shape[1], colour.shape[0], _cutter(colour, scale), is_scan=True)
    _find_marks(page, colour, cores, remarks)
    if sum(len(word.text) for word in page.words if not word.is_unsure) < _FEWEST_LETTERS:
        is_blank = not (page.words or page.rules or page.drawings)
        page = replace(page, words=[], rules=[], fills=[], drawings=[] if is_blank else [_all_of(page)])
    remarks.add(_DRAFT if page.words else _NO_WORDS if page.drawings else _BLANK, number)
    return _scaled(page, scale)


def _find_marks(page: Page, colour: Pixels, cores: Pixels, remarks: Remarks) -> None:
    grey = grey_of(colour)
    em = usual_em(grey, cores)
    tones = tones_in(colour, grey, cores, em)
    darkness = darkness_of(tones.grey, em)
    strokes = ink_in(darkness)
    printed = Print(tones.grey, strokes | pale_lines(darkness, strokes, cores, em), darkness, em)
    ink = sort_ink(printed, cores)
    transcript = transcribe([*ink.lines, *(line for stack in ink.stacks for line in stack.lines)], printed)
    unread = set(transcript.rest)

    page.words, page.rules, page.fills = transcript.words, ink.rules.boxes, tones.fills
    for stack in ink.stacks:
        if unread.isdisjoint(stack.blots):
            page.rules.append(stack.bar.box)
        else:
            page.words = [word for word in page.words if not stack.box.has_centre_of(word.box)]
            page.words.append(_unread(stack, em))
            unread -= set(stack.blots)
    rest = [*ink.loose, *(blot for blot in transcript.rest if blot in unread)]
    page.drawings = [
        *(Drawing(box, is_image=True) for box in tones.pictures),
        *(Drawing(blot.box, is_hollow=True) for blot in ink.rings),
        *drawings_of(rest, ink.rules.mask, darkness, em),
    ]
    _remark_on(transcript, page.number, remarks)


def _remark_on(transcript: Transcript, number: int, remarks: Remarks) -> None:
    if transcript.has_unread_writing:
        remarks.add(_UNREAD, number)
    if transcript.doubts:
        names = listed([f'"{excerpt(word)}"' for word in dict.fromkeys(transcript.doubts)], _MOST_DOUBTS)
        remarks.add(
            Remark("import", f"these may be misread: {names}", "compare them with the original"), number
        )


def _unread(stack: Stack, em: float) -> Word:
    box, baseline = stack.box, stack.bar.box.y + _AXIS * em
    return Word(OBJECT, box.left, box.right, baseline, em, is_spaced=True, is_unsure=True, ink=box)


def _all_of(page: Page) -> Drawing:
    boxes = [*page.rules, *(word.box for word in page.words), *(drawing.box for drawing in page.drawings)]
    return Drawing(around([*boxes, *(fill.box for fill in page.fills)]), is_image=True)


def _cutter(colour: Pixels, scale: float) -> Callable[[Box], Image.Image]:
    """The picture is held compressed, since every page is kept until the last is read."""
    file = BytesIO()
    Image.fromarray(colour).save(file, "JPEG", quality=_JPEG_QUALITY)
    data, all_of_it = file.getvalue(), whole(colour)

    def cut(box: Box) -> Image.Image:
        left, top, right, bottom = map(round, _times(box, 1 / scale).within(all_of_it))
        return Image.open(BytesIO(data)).crop((left, top, max(right, left + 1), max(bottom, top + 1)))

    return cut


def _times(box: Box, scale: float) -> Box:
    return Box(*(side * scale for side in box))


def _scaled(page: Page, scale: float) -> Page:
    for word in page.words:
        word.left, word.right, word.baseline = word.left * scale, word.right * scale, word.baseline * scale
        word.size, word.ink = word.size * scale, word.ink and _times(word.ink, scale)
    return replace(
        page,
        width=page.width * scale,
        height=page.height * scale,
        rules=[_times(rule, scale) for rule in page.rules],
        fills=[fill._replace(box=_times(fill.box, scale)) for fill in page.fills],
        drawings=[drawing._replace(box=_times(drawing.box, scale)) for drawing in page.drawings],
    )
