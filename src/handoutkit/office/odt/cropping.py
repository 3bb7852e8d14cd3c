"""Showing a part of a picture. ODF states what is cut off as lengths, in the picture's own size."""

import io
import re

from PIL import Image

from handoutkit.office.model import Drawing
from handoutkit.office.odt.drawings import shape_of
from handoutkit.office.odt.names import DRAW, FO, XLINK, pt
from handoutkit.office.odt.styles import Styles
from handoutkit.office.package import Package
from handoutkit.office.xml import attribute, points

_USUAL_RESOLUTION = 96  # dots an inch, for a picture that states none
_POINTS_PER_INCH = 72
_CLIP = re.compile(r"rect\(([^,]*),([^,]*),([^,]*),([^,]*)\)")


def crop(picture: Drawing, start: float, stop: float, package: Package, styles: Styles) -> bool:
    """Narrow what it shows, to the part between these shares of its present width."""
    frame = shape_of(picture.source)
    if not (width := _own_width(attribute(frame, DRAW.image, XLINK.href) or "", package)):
        return False
    clip = _CLIP.match(styles.properties(frame, "graphic").get(FO.clip, ""))
    top, right, bottom, left = map(points, clip.groups()) if clip else (0, 0, 0, 0)
    shown = width - left - right
    sides = (top, right + shown * (1 - stop), bottom, left + shown * start)
    styles.set(frame, "graphic", {FO.clip: f"rect({', '.join(map(pt, sides))})"})
    return True


def _own_width(name: str, package: Package) -> float:
    """In points. It is 0 for a picture that is linked, damaged or not made of pixels."""
    if name not in package:
        return 0
    try:
        with Image.open(io.BytesIO(package.read(name)), formats=("PNG", "JPEG", "GIF")) as image:
            return float(
                image.width * _POINTS_PER_INCH / (image.info.get("dpi", (0,))[0] or _USUAL_RESOLUTION)
            )
    except (OSError, Image.DecompressionBombError):
        return 0
