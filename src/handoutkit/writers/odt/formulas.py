"""The equations of an ODT file. Each is a document of its own, with its own size and fonts."""

from collections.abc import Iterator, Mapping
from math import ceil

from handoutkit.document import SetEquation
from handoutkit.writers.markup import Markup, element, escaped, joined
from handoutkit.writers.mathml import NAMESPACE, mathml
from handoutkit.writers.starmath import OVERSIZE, look_commands, starmath

VIEW_UNITS_PER_MM = 100

_MEDIA_TYPE = "application/vnd.oasis.opendocument.formula"
_OF_SETTINGS = {
    "xmlns:office": "urn:oasis:names:tc:opendocument:xmlns:office:1.0",
    "xmlns:config": "urn:oasis:names:tc:opendocument:xmlns:config:1.0",
    "xmlns:ooo": "http://openoffice.org/2004/office",
    "office:version": "1.2",
}
_FONT_ROLES = ("Variables", "Functions", "Numbers", "Text")
_BAR_WEIGHT = 8  # percent of the size; at LibreOffice's own 5, a fraction's bar is thinner than its digits
_TYPES = {bool: "boolean", int: "short", str: "string"}


class Formulas:
    def __init__(self, ink: str) -> None:
        self._ink = ink
        self._folders: dict[str, SetEquation] = {}

    def add(self, equation: SetEquation) -> str:
        """Returns its folder."""
        folder = f"Formula{len(self._folders) + 1}"
        self._folders[folder] = equation
        return folder

    def parts(self) -> Iterator[tuple[str, bytes]]:
        for folder, equation in self._folders.items():
            yield f"{folder}/", b""
            yield f"{folder}/content.xml", _content(equation, self._ink).encode()
            yield f"{folder}/settings.xml", _settings(equation).encode()

    def manifest_entries(self) -> Markup:
        kinds = (("", _MEDIA_TYPE), ("content.xml", "text/xml"), ("settings.xml", "text/xml"))
        entries = (
            {"manifest:full-path": f"{folder}/{name}", "manifest:media-type": kind}
            for folder in self._folders
            for name, kind in kinds
        )
        return joined(*(element("manifest:file-entry", entry) for entry in entries))


def _content(equation: SetEquation, ink: str) -> Markup:
    """LibreOffice goes by the StarMath, and other programs by the MathML."""
    typed = f"{look_commands(ink, equation.bold)} size *{OVERSIZE} {starmath(equation.row)}"
    drawn = element("mstyle", {"mathcolor": f"#{ink}"}, mathml(equation.row))
    source = element("annotation", {"encoding": "StarMath 5.0"}, escaped(typed))
    return element("math", {"xmlns": NAMESPACE}, element("semantics", {}, drawn, source))


def _settings(equation: SetEquation) -> Markup:
    format: dict[str, bool | int | str] = {
        "BaseFontHeight": ceil(equation.size),
        "RelativeFontHeightIndices": 100,
        "RelativeFontHeightLimits": 100,
        "RelativeFractionBarLineWeight": _BAR_WEIGHT,
        "FontVariablesIsItalic": False,
        **{f"FontName{role}": equation.font for role in _FONT_ROLES},
    }
    area = {"ViewAreaWidth": equation.width, "ViewAreaHeight": equation.ascent + equation.descent}
    view = {name: ("long", round(length * VIEW_UNITS_PER_MM)) for name, length in area.items()}
    stated = {
        name: (_TYPES[type(value)], str(value).lower() if isinstance(value, bool) else value)
        for name, value in format.items()
    }
    sets = _item_set("view-settings", view), _item_set("configuration-settings", stated)
    return element("office:document-settings", _OF_SETTINGS, element("office:settings", {}, *sets))


def _item_set(name: str, items: Mapping[str, tuple[str, int | str]]) -> Markup:
    entries = (
        element("config:config-item", {"config:name": item, "config:type": kind}, escaped(value))
        for item, (kind, value) in items.items()
    )
    return element("config:config-item-set", {"config:name": f"ooo:{name}"}, *entries)
