"""A stored picture as the slide shows it: cropped, stretched, and with its transparency."""

import warnings
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageOps

from handoutkit.colours import rgb
from handoutkit.office.docx.names import A
from handoutkit.office.xml import Element, attribute, find, hex_colour
from handoutkit.readers.activity.limits import MOST_MEGAPIXELS
from handoutkit.readers.slides.items import Bitmap
from handoutkit.readers.slides.markup import Part, share, stated

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")  # some others would start a program to be drawn
_LONGEST_SIDE = 2400  # pixels; about 300 dpi across a page
_LEAST_SHOWN = 0.001  # of a side, after cropping
_SAME_COLOUR = 8  # of 255, in each channel


class Bitmaps:
    """The pictures of one deck. The last few stay decoded, as a logo is needed on every slide."""

    def __init__(self, remembered: int = 8) -> None:
        self.decoded = lru_cache(remembered)(_decoded)

    def pixels_across(self, bitmap: Bitmap) -> float:
        """How many of them show."""
        image, (left, _, right, _) = self.decoded(bitmap.part), _crop(bitmap.fill)
        return image.width * (right - left) if image else 0

    def shown(self, bitmap: Bitmap, width: int, height: int) -> Image.Image | None:
        """In RGBA, or None if it cannot be drawn."""
        if (image := self.decoded(bitmap.part)) is None:
            return None
        left, top, right, bottom = _crop(bitmap.fill)
        across, down = width / (right - left), height / (bottom - top)
        # A crop may reach beyond the picture, and then leaves empty room.
        kept = max(left, 0), max(top, 0), min(right, 1), min(bottom, 1)
        size = round((kept[2] - kept[0]) * across), round((kept[3] - kept[1]) * down)
        result = Image.new("RGBA", (width, height))
        if min(size) > 0:
            box = (
                kept[0] * image.width,
                kept[1] * image.height,
                kept[2] * image.width,
                kept[3] * image.height,
            )
            part = image.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=2).convert("RGBA")
            corner = round((kept[0] - left) * across), round((kept[1] - top) * down)
            result.paste(_with_effects(part, find(bitmap.fill, A.blip)), corner)
        return result


def _crop(fill: Element) -> tuple[float, float, float, float]:
    """The edges of what shows, as shares of the picture's sides."""
    left, top, right, bottom = (share(attribute(fill, A.srcRect, side)) for side in "ltrb")
    right, bottom = max(1 - right, left + _LEAST_SHOWN), max(1 - bottom, top + _LEAST_SHOWN)
    # A shape's fill may instead be stretched beyond the shape.
    inner = [find(fill, A.stretch, A.fillRect)]
    before, above, after, below = (share(stated(inner, side)) for side in "ltrb")
    across = (right - left) / max(1 - before - after, _LEAST_SHOWN)
    down = (bottom - top) / max(1 - above - below, _LEAST_SHOWN)
    left, top = left - before * across, top - above * down
    return left, top, left + across, top + down


def _decoded(part: Part) -> Image.Image | None:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(part.blob), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                return None
            image.draft("RGB", (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
            shallow = image.point(lambda value: value / 256) if image.mode == "I;16" else image
            plain = shallow.convert("RGBA" if image.has_transparency_data else "RGB")
            plain.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            return plain
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None


def _with_effects(image: Image.Image, blip: Element | None) -> Image.Image:
    alpha, change = image.getchannel("A"), find(blip, A.clrChange)
    colour = hex_colour(attribute(find(change, A.clrFrom), A.srgbClr, "val"))
    if colour and share(attribute(find(change, A.clrTo, "*"), A.alpha, "val"), 1) == 0:
        difference = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, rgb(colour)))
        alpha = ImageChops.darker(alpha, difference.convert("L").point(lambda by: 255 * (by > _SAME_COLOUR)))
    if (opacity := share(attribute(blip, A.alphaModFix, "amt"), 1)) < 1:
        alpha = alpha.point(lambda value: value * max(opacity, 0))
    if find(blip, A.grayscl) is not None:
        image = ImageOps.grayscale(image).convert("RGBA")
    image.putalpha(alpha)
    return image
