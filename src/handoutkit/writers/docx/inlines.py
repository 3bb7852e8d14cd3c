"""The words and pictures of a paragraph."""

from collections.abc import Iterator
from itertools import count
from typing import Protocol, assert_never

from handoutkit.document import PageNumber, SetInline, SetPicture, SetText
from handoutkit.writers.docx.markup import properties, w
from handoutkit.writers.docx.styles import style_id
from handoutkit.writers.markup import NOTHING, Markup, element, escaped, when

_EMU_PER_MM = 36000
_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"


class Links(Protocol):
    """Gives the ids by which a part refers to things outside it."""

    def picture(self, picture: SetPicture) -> str: ...
    def address(self, address: str) -> str: ...


class InlineWriter:
    def __init__(self, links: Links, drawing_ids: Iterator[int] | None = None) -> None:
        self.links, self.drawing_ids = links, drawing_ids or count(1)

    def write(self, inline: SetInline) -> Markup:
        match inline:
            case SetText() if inline.link:
                return element("w:hyperlink", {"r:id": self.links.address(inline.link)}, _run(inline))
            case SetText():
                return _run(inline)
            case SetPicture():
                return picture_run(inline, self.links.picture(inline), next(self.drawing_ids))
            case PageNumber():
                return w("fldSimple", _run(SetText("1")), instr=" NUMPAGES " if inline.is_total else " PAGE ")
            case _:
                assert_never(inline)


def picture_run(picture: SetPicture, link: str, number: int) -> Markup:
    size: dict[str, str | int] = {
        "cx": round(picture.width * _EMU_PER_MM),
        "cy": round(picture.height * _EMU_PER_MM),
    }
    names: dict[str, str | int] = {"id": number, "name": f"Picture {number}", "descr": picture.alt}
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
    return w("r", w("drawing", frame))


def _run(text: SetText) -> Markup:
    style = w("rStyle", val=style_id(text.style.name)) if text.style else NOTHING
    lines = (element("w:t", {"xml:space": "preserve"}, escaped(line)) for line in text.text.split("\n"))
    return w("r", properties("rPr", style, when(text.right_to_left, w("rtl"))), Markup("<w:br/>".join(lines)))
