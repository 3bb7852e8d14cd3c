"""The stored pictures that a drawing in the body shows."""

import posixpath

from handoutkit.office.docx.names import A, R, V
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.model import Drawing
from handoutkit.office.odt.names import DRAW, XLINK
from handoutkit.office.package import Package


def stored_pictures(drawing: Drawing, package: Package) -> list[bytes]:
    """An ODT frame may hold one picture in several formats. The last is the one that any program draws."""
    images = {image.getparent(): image for image in drawing.source.iter(DRAW.image)}.values()
    names = [posixpath.normpath(image.get(XLINK.href, "")) for image in images]
    if links := [image.get(R.embed) or image.get(R.id) for image in drawing.source.iter(A.blip, V.imagedata)]:
        names += map(Part(package, main_part(package)[0]).target, links)
    return [package.read(name) for name in dict.fromkeys(names) if name in package]
