"""Whether a picture is in colour."""

import warnings
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")  # some others would start a program to be drawn
_SAMPLE = (96, 96)  # pixels of a picture that are looked at
_LEAST_SPREAD = 48  # of 255, between a pixel's strongest and weakest channel; a scan's tint has less
_LEAST_COLOURED = 0.005  # of a picture's pixels, as in a diagram with one red line
_PICTURES_REMEMBERED = 32  # since each look has the same ones


@lru_cache(maxsize=_PICTURES_REMEMBERED)
def has_colour(data: bytes) -> bool:
    """A picture that cannot be drawn here may have colour, and printing it so does no harm."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_FORMATS) as picture:
            picture.thumbnail(_SAMPLE)
            sample = picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return True
    red, green, blue, _ = Image.alpha_composite(Image.new("RGBA", sample.size, "white"), sample).split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    spreads = ImageChops.subtract(strongest, weakest).histogram()
    return sum(spreads[_LEAST_SPREAD:]) > sum(spreads) * _LEAST_COLOURED
