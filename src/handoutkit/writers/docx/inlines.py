"""The words and pictures of a paragraph."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Protocol, assert_never

from handoutkit.colours import BLACK
from handoutkit.document import PageNumber, SetEquation, SetInline, SetText
from handoutkit.set_picture import SetPicture
from handoutkit.writers.docx.equations import write_equation
from handoutkit.writers.docx.markup import properties, w
from handoutkit.writers.docx.pictures import picture_run
from handoutkit.writers.docx.styles import style_id
from handoutkit.writers.markup import NOTHING, Markup, element, escaped, joined, when

_TEXT_START = '<w:t xml:space="preserve">'
_KEEPS_IN_LINE = SetText("\u200b")  # Word would centre an equation that is alone in its paragraph
_RUN_SETTINGS_REMEMBERED = 256


class Links(Protocol):
    """Gives the ids by which a part refers to things outside it."""

    def picture(self, picture: SetPicture) -> str: ...
    def address(self, address: str) -> str: ...


class InlineWriter:
    def __init__(self, links: Links, drawing_ids: Iterator[int] | None = None, ink: str = BLACK) -> None:
        self.links, self.drawing_ids, self.ink = links, drawing_ids or count(1), ink

    def write(self, inline: SetInline) -> Markup:
        match inline:
            case SetText() if inline.link:
                return element("w:hyperlink", {"r:id": self.links.address(inline.link)}, _run(inline))
            case SetText():
                return _run(inline)
            case SetPicture():
                return picture_run(inline, self.links.picture(inline), next(self.drawing_ids))
            case SetEquation():
                return joined(write_equation(inline, self.ink), _run(_KEEPS_IN_LINE))
            case PageNumber():
                return w("fldSimple", _run(SetText("1")), instr=" NUMPAGES " if inline.is_total else " PAGE ")
            case _:
                assert_never(inline)


def _run(text: SetText) -> Markup:
    settings = _run_settings(text.style.name if text.style else "", text.right_to_left)
    words = escaped(text.text).replace("\n", f"</w:t><w:br/>{_TEXT_START}")
    return Markup(f"<w:r>{settings}{_TEXT_START}{words}</w:t></w:r>")


@lru_cache(maxsize=_RUN_SETTINGS_REMEMBERED)
def _run_settings(style: str, right_to_left: bool) -> Markup:
    return properties(
        "rPr", w("rStyle", val=style_id(style)) if style else NOTHING, when(right_to_left, w("rtl"))
    )
