"""What can be seen, judged from pictures of the page with and without its text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, floor, sqrt

import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from pypdfium2 import raw

from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pdf.objects import Painted

_SCALE = 1.25  # pixels to a point
_MOST_PIXELS = 16_000_000
_FAINTEST = 12  # of 255; a smaller difference is not seen
_SOFTEST_EDGE = 40  # of 255, after edges have been brought out
_RIM = 0.12  # of a picture's shorter side, where its outline and shadow are


def render(page: pypdfium2.PdfPage, scale: float, box: Box | None = None) -> Image.Image:
    """At least one pixel, and never more than memory holds with ease."""
    width, height = page.get_size()
    box = box or Box(0, 0, width, height)
    scale = min(scale, sqrt(_MOST_PIXELS / max(box.area, 1)))
    across, down = max(ceil(box.width * scale), 1), max(ceil(box.height * scale), 1)
    bitmap = pypdfium2.PdfBitmap.new_native(across, down, raw.FPDFBitmap_BGR, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
    place = (-round(box.left * scale), -round(box.top * scale), round(width * scale), round(height * scale))
    raw.FPDF_RenderPageBitmap(bitmap, page, *place, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    image: Image.Image = bitmap.to_pil()
    return image


@contextmanager
def _without(objects: Sequence[Painted]) -> Iterator[None]:
    for one in objects:
        raw.FPDFPageObj_SetIsActive(one.handle, False)
    try:
        yield
    finally:
        for one in objects:
            raw.FPDFPageObj_SetIsActive(one.handle, True)


class Sight:
    """Asking the pictures covers every way to conceal: colour, covers, clipping, layers and transparency."""

    def __init__(self, page: pypdfium2.PdfPage, painted: Sequence[Painted]) -> None:
        self._page = page
        whole = render(page, _SCALE)
        texts = [one for one in painted if one.is_text]
        if len(texts) == len(painted):
            self._bare = Image.new("RGB", whole.size, "white")
        else:
            with _without(texts):
                self._bare = render(page, _SCALE)
        self._text = ImageChops.difference(whole, self._bare).convert("L")
        self._scale = whole.width / page.get_width()

    def shows_text(self, box: Box) -> bool:
        return _range_of(self._text.crop(self._pixels(box)))[1] > _FAINTEST

    def shows_own_text(self, text: Painted, box: Box) -> bool:
        """Slower, for where other text lies in the same place."""
        whole = render(self._page, _SCALE, box)
        with _without([text]):
            rest = render(self._page, _SCALE, box)
        return _range_of(ImageChops.difference(whole, rest).convert("L"))[1] > _FAINTEST

    def shows_shape(self, box: Box) -> bool:
        darkest, lightest = _range_of(self._bare.crop(self._on_page(box.grown(1.5))).convert("L"))
        return lightest - darkest > _FAINTEST

    def is_plain(self, box: Box) -> bool:
        """Whether it has one colour or a smooth shading, and no detail."""
        inner = self._bare.crop(self._on_page(box.grown(-min(box.width, box.height) * _RIM))).convert("L")
        if min(inner.size) < 3:
            return False
        edges = inner.filter(ImageFilter.FIND_EDGES).crop((1, 1, inner.width - 1, inner.height - 1))
        return _range_of(edges)[1] < _SOFTEST_EDGE

    def ground(self, box: Box) -> str:
        left, top, _, _ = self._on_page(Box(box.x, box.y, box.x, box.y))
        return self._bare.crop((left, top, left + 1, top + 1)).tobytes().hex().upper()

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = self._on_page(box)
        is_off = (
            box.right < 0
            or box.bottom < 0
            or box.left * self._scale > right
            or box.top * self._scale > bottom
        )
        return (-1, -1, 0, 0) if is_off else (left, top, right, bottom)

    def _on_page(self, box: Box) -> tuple[int, int, int, int]:
        (width, height), scale = self._bare.size, self._scale
        left, top = (
            min(max(floor(box.left * scale), 0), width - 1),
            min(max(floor(box.top * scale), 0), height - 1),
        )
        right, bottom = min(ceil(box.right * scale), width), min(ceil(box.bottom * scale), height)
        return left, top, max(right, left + 1), max(bottom, top + 1)


def _range_of(grey: Image.Image) -> tuple[float, float]:
    darkest, lightest = grey.getextrema()
    assert not isinstance(darkest, tuple) and not isinstance(lightest, tuple)
    return darkest, lightest
