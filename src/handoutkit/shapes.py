"""The open circle that stands for 0 and the filled square that stands for 1.

They are drawn, because their glyphs in fonts are thin and unequal.
"""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from handoutkit.colours import rgb
from handoutkit.set_picture import SetPicture

SHAPE_NAMES = {"0": "circle", "1": "square"}
SHAPE_SIZE = 0.85  # of the type size: taller than a capital, yet within the line
SHAPE_PITCH = 1.2  # of a shape's diameter, from one to the next

_PIXELS_PER_MM = 16
_FEWEST_PIXELS, _MOST_PIXELS = 96, 400  # in height
_OVERSAMPLE = 4  # times; Pillow draws no smooth edges, so a shape is drawn large and reduced
_RING = 0.17  # the circle's line, as a share of its diameter
_SQUARE = 0.9  # of the diameter, since a square looks larger than a circle of the same width


def _describe_shapes(digits: str, fixed: bool = False) -> str:
    """Alt text, such as "circle, square (01)". A fixed shape stands for no digit."""
    names = ", ".join(SHAPE_NAMES[digit] for digit in digits)
    return names if fixed else f"{names} ({digits})"


def row_of_shapes(digits: str, diameter: float, pitch: float, ink: str, fixed: bool = False) -> SetPicture:
    """`fixed` shapes were written as {circle} or {square}, and stand for no digit."""
    pitch = pitch or diameter * SHAPE_PITCH
    data = _draw_shapes(digits, round(diameter, 2), round(pitch, 2), ink)
    return SetPicture(data, pitch * len(digits), diameter, _describe_shapes(digits, fixed), is_shapes=True)


@lru_cache(maxsize=512)
def _draw_shapes(digits: str, diameter: float, pitch: float, ink: str) -> bytes:
    """A PNG of shapes in a row on a clear ground, each centred in a slot that is `pitch` mm wide."""
    height = min(max(round(diameter * _PIXELS_PER_MM), _FEWEST_PIXELS), _MOST_PIXELS)
    slot = round(height * pitch / diameter)
    row = Image.new("L", (slot * len(digits), height))
    for index, digit in enumerate(digits):
        row.paste(_shape(digit, height), (index * slot + (slot - height) // 2, 0))
    row.putpalette(rgb(ink) * 256)
    file = BytesIO()
    row.save(file, "PNG", transparency=bytes(range(256)))
    return file.getvalue()


@lru_cache(maxsize=32)
def _shape(digit: str, pixels: int) -> Image.Image:
    side = pixels * _OVERSAMPLE
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    if digit == "0":
        draw.ellipse((0, 0, side - 1, side - 1), outline=255, width=round(side * _RING))
    else:
        inset = round(side * (1 - _SQUARE) / 2)
        draw.rectangle((inset, inset, side - 1 - inset, side - 1 - inset), fill=255)
    return image.reduce(_OVERSAMPLE)


def shape_digits(description: str) -> str:
    """The digits that a picture with this alt text shows, if it is one of ours."""
    words = description.partition(" (")[0].split(", ")
    digits = "".join(digit for word in words for digit, name in SHAPE_NAMES.items() if name == word)
    return digits if description in (_describe_shapes(digits), _describe_shapes(digits, fixed=True)) else ""
