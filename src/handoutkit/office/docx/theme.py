"""Colours and fonts, which Word may state outright or by naming part of the theme."""

import colorsys
import re

from handoutkit.colours import BLACK, WHITE, rgb
from handoutkit.office.docx.names import THOUSANDTHS_PER_PERCENT, A, W
from handoutkit.office.formats import UNKNOWN_FONT, Stated
from handoutkit.office.xml import PERCENT, Element, attribute, find, hex_colour, local_name, number

_ALIASES = {
    **dict.fromkeys(("text1", "tx1", "dark1"), "dk1"),
    **dict.fromkeys(("text2", "tx2", "dark2"), "dk2"),
    **dict.fromkeys(("background1", "bg1", "light1"), "lt1"),
    **dict.fromkeys(("background2", "bg2", "light2"), "lt2"),
    "hyperlink": "hlink",
    "followedHyperlink": "folHlink",
}
NAMED_COLOURS = {
    "black": BLACK, "white": WHITE, "yellow": "FFFF00", "green": "00FF00", "cyan": "00FFFF",
    "magenta": "FF00FF", "blue": "0000FF", "red": "FF0000", "darkBlue": "000080", "darkCyan": "008080",
    "darkGreen": "008000", "darkMagenta": "800080", "darkRed": "800000", "darkYellow": "808000",
    "darkGray": "808080", "lightGray": "C0C0C0", "gray": "808080", "silver": "C0C0C0", "navy": "000080",
}  # fmt: skip
_HATCHED = 0.4  # about the share of a ground that stripes or crosses take
_FULL_CHANNEL = 255  # the most red, green or blue, and the scale of a tint or shade
_FULL_LUMINANCE = PERCENT * THOUSANDTHS_PER_PERCENT


class Theme:
    def __init__(self, root: Element | None) -> None:
        elements = find(root, A.themeElements)
        self._colours = {"dk1": BLACK, "lt1": WHITE}
        scheme = find(elements, A.clrScheme)
        for slot in () if scheme is None else scheme:
            if colour := hex_colour(
                attribute(slot, A.srgbClr, "val") or attribute(slot, A.sysClr, "lastClr")
            ):
                self._colours[local_name(slot)] = colour
        self._fonts = {
            kind: attribute(find(elements, A.fontScheme, A[f"{kind}Font"]), A.latin, "typeface")
            for kind in ("major", "minor")
        }

    def fonts(self, fonts: Element) -> Stated:
        """A theme's font for another script depends on the language, so it counts as unknown."""
        stated = {
            "font": fonts.get(W.ascii) or fonts.get(W.hAnsi),
            "font_complex": UNKNOWN_FONT if fonts.get(W.cstheme) else fonts.get(W.cs),
            "font_asian": UNKNOWN_FONT if fonts.get(W.eastAsiaTheme) else fonts.get(W.eastAsia),
        }
        if slot := fonts.get(W.asciiTheme):  # such as "majorHAnsi" or "minorBidi"
            stated["font"] = self._fonts.get(slot[: len("major")]) or "Calibri"
        return {name: font for name, font in stated.items() if font}

    def colour(self, element: Element, stated: str) -> str | None:
        """The colour of text or a border, whose plain value is in the attribute `stated`."""
        return self._themed(element, W.themeColor, W.themeTint, W.themeShade) or hex_colour(
            element.get(stated)
        )

    def shading(self, shd: Element) -> str | None:
        pattern = shd.get(W.val, "clear")
        if pattern == "nil":
            return None
        fill = self._themed(shd, W.themeFill, W.themeFillTint, W.themeFillShade) or hex_colour(
            shd.get(W.fill)
        )
        percent = number(pattern.removeprefix("pct")) if pattern.startswith("pct") else 0
        is_hatched = pattern.endswith(("Stripe", "Cross"))
        share = 1 if pattern == "solid" else _HATCHED if is_hatched else percent / PERCENT
        if not 0 < share <= 1:
            return fill
        pairs = zip(rgb(fill or WHITE), rgb(self.colour(shd, W.color) or BLACK), strict=True)
        return bytes(round(under + (over - under) * share) for under, over in pairs).hex().upper()

    def drawn_colour(self, holder: Element | None) -> str | None:
        """The first colour within a DrawingML fill, line or style reference."""
        choices = () if holder is None else holder.iter(A.srgbClr, A.schemeClr, A.sysClr, A.prstClr)
        for choice in choices:
            name = choice.get("lastClr") or choice.get("val", "")
            colour = hex_colour(name) or self._named(name) or NAMED_COLOURS.get(name)
            scale = number(attribute(choice, A.lumMod, "val"), _FULL_LUMINANCE) / _FULL_LUMINANCE
            offset = number(attribute(choice, A.lumOff, "val")) / _FULL_LUMINANCE
            return colour and _relit(colour, scale, offset)
        return None

    def _named(self, name: str) -> str | None:
        return self._colours.get(_ALIASES.get(name, name))

    def _themed(self, element: Element, slot: str, tint: str, shade: str) -> str | None:
        if not (name := element.get(slot)):
            return None
        colour = self._named(name)
        amount = element.get(tint) or element.get(shade) or ""
        if not colour or not re.fullmatch("[0-9A-Fa-f]{2}", amount):
            return colour
        scale = int(amount, 16) / _FULL_CHANNEL
        return _relit(colour, scale, 1 - scale if element.get(tint) else 0)


def _relit(colour: str, scale: float, offset: float) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(channel / _FULL_CHANNEL for channel in rgb(colour)))
    channels = colorsys.hls_to_rgb(hue, max(0, min(1, light * scale + offset)), saturation)
    return bytes(round(channel * _FULL_CHANNEL) for channel in channels).hex().upper()
