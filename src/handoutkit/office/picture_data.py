"""The stored pictures that a drawing shows."""

from io import BytesIO
from typing import TYPE_CHECKING
from warnings import catch_warnings

from handoutkit.office.docx.names import A
from handoutkit.office.model import Drawing
from handoutkit.office.package import Package

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "BMP")  # some others would start a program to be drawn
_SIDE = 24  # pixels of the sample that is looked at
_OPAQUE, _PALE = 250, 200  # of 255, in alpha and in grey


def stored_pictures(drawing: Drawing, package: Package) -> list[bytes]:
    return [package.read(name) for name in drawing.pictures]


def is_opaque(picture: Drawing, package: Package) -> bool:
    """Whether nothing shows through any part of it. One that cannot be drawn here counts as see-through."""
    if next(picture.source.iter(A.clrChange, A.alphaModFix), None) is not None:
        return False
    sample = _sample(picture, package)
    return sample is not None and min(sample.getchannel("A").tobytes()) >= _OPAQUE


def is_pale_in_the_middle(picture: Drawing, package: Package) -> bool:
    """As a page's border or a watermark is. White words could not be read on it."""
    if (sample := _sample(picture, package)) is None:
        return False
    middle = sample.crop((_SIDE // 4, _SIDE // 4, _SIDE * 3 // 4, _SIDE * 3 // 4))
    pixels = list(zip(middle.getchannel("L").tobytes(), middle.getchannel("A").tobytes(), strict=True))
    is_washed_out = next(picture.source.iter(A.lum, A.alphaModFix), None) is not None
    return is_washed_out or sum(grey > _PALE or alpha < _PALE for grey, alpha in pixels) * 2 > len(pixels)


def _sample(picture: Drawing, package: Package) -> "Image | None":
    from PIL import Image

    try:
        with (
            catch_warnings(action="ignore"),
            Image.open(BytesIO(package.read(picture.pictures[0])), formats=_FORMATS) as image,
        ):
            image.draft("L", (_SIDE, _SIDE))
            whole = image.convert("RGBA") if image.has_transparency_data else image.convert("L")
            return whole.resize((_SIDE, _SIDE), Image.Resampling.BOX).convert("LA")
    except (IndexError, OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None
