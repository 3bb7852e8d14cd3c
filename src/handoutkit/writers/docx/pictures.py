"""A picture in a line of text."""

from functools import lru_cache

from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.writers.docx.markup import w
from handoutkit.writers.docx.units import HALF_POINTS_PER_POINT
from handoutkit.writers.markup import Markup, element, when

_EMU_PER_MM = 36000
_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"
_NUMBER = "\0"  # stands for a picture's number; no text holds it
_PICTURES_REMEMBERED = 256  # shapes come again and again


def picture_run(picture: SetPicture, link: str, number: int) -> Markup:
    return Markup(
        _unnumbered_run(picture.width, picture.height, picture.drop, picture.alt, link).replace(
            _NUMBER, str(number)
        )
    )


@lru_cache(maxsize=_PICTURES_REMEMBERED)
def _unnumbered_run(width: float, height: float, drop: float, alt: str, link: str) -> Markup:
    size = {"cx": round(width * _EMU_PER_MM), "cy": round(height * _EMU_PER_MM)}
    names = {"id": _NUMBER, "name": f"Picture {_NUMBER}", "descr": alt}
    drawing = element(
        "pic:pic",
        {},
        element("pic:nvPicPr", {}, element("pic:cNvPr", names), Markup("<pic:cNvPicPr/>")),
        element(
            "pic:blipFill",
            {},
            element("a:blip", {"r:embed": link}),
            Markup("<a:stretch><a:fillRect/></a:stretch>"),
        ),
        element(
            "pic:spPr",
            {},
            element("a:xfrm", {}, Markup('<a:off x="0" y="0"/>'), element("a:ext", size)),
            Markup('<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'),
        ),
    )
    frame = element(
        "wp:inline",
        {"distT": 0, "distB": 0, "distL": 0, "distR": 0},
        element("wp:extent", size),
        element("wp:docPr", names),
        Markup('<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>'),
        element("a:graphic", {}, element("a:graphicData", {"uri": _PICTURE}, drawing)),
    )
    lowered = when(drop, w("rPr", w("position", val=-round(drop / MM_PER_POINT * HALF_POINTS_PER_POINT))))
    return w("r", lowered, w("drawing", frame))
