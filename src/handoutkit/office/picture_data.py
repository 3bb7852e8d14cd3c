"""The stored pictures that a drawing in the body shows."""

import posixpath
from contextlib import suppress
from io import BytesIO
from warnings import catch_warnings

from handoutkit.office.docx.names import A, R, V
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.model import Drawing
from handoutkit.office.odt.names import DRAW, XLINK
from handoutkit.office.package import Package

_OPAQUE = 255  # in an alpha channel


def is_opaque(picture: Drawing, package: Package) -> bool:
    """Whether nothing shows through any part of it. One that cannot be drawn here counts as see-through."""
    from PIL import Image

    if next(picture.source.iter(A.clrChange, A.alphaModFix), None) is not None:
        return False
    for data in stored_pictures(picture, package)[:1]:
        with (
            suppress(OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError),
            catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP")) as image,
        ):
            return (
                not image.has_transparency_data
                or image.convert("RGBA").getchannel("A").getextrema()[0] == _OPAQUE
            )
    return False


def stored_pictures(drawing: Drawing, package: Package) -> list[bytes]:
    """An ODT frame may hold one picture in several formats. The last is the one that any program draws."""
    images = {image.getparent(): image for image in drawing.source.iter(DRAW.image)}.values()
    names = [posixpath.normpath(image.get(XLINK.href, "")) for image in images]
    if links := [image.get(R.embed) or image.get(R.id) for image in drawing.source.iter(A.blip, V.imagedata)]:
        names += map(Part(package, main_part(package)[0]).target, links)
    return [package.read(name) for name in dict.fromkeys(names) if name in package]
