"""The colours, fills and fonts of a slide, as its theme and colour map give them."""

import colorsys
import re
from collections.abc import Iterable
from typing import NamedTuple

from PIL import ImageColor

from handoutkit.colours import BLACK, WHITE, rgb
from handoutkit.office.docx.names import A
from handoutkit.office.xml import Element, attribute, find, hex_colour, local_name, number
from handoutkit.readers.slides.markup import children, first, share

FILLS = (A.noFill, A.solidFill, A.gradFill, A.pattFill, A.blipFill, A.grpFill)
_COLOURS = (A.srgbClr, A.schemeClr, A.sysClr, A.prstClr, A.scrgbClr, A.hslClr)
_USUAL_MAP = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}
_ABBREVIATIONS = {"dk": "dark", "lt": "light", "med": "medium"}
_FIRST_BACKGROUND_STYLE = 1001
_FULL_CHANNEL, _FULL_TURN, _GAMMA = 255, 21_600_000, 2.2

Channels = tuple[float, ...]  # red, green and blue, from 0 to 1


class Paint(NamedTuple):
    colour: str
    opacity: float = 1
    is_even: bool = True  # otherwise it is the mean of a gradient or a pattern
    stops: tuple[str, ...] = ()  # the colours of that gradient or pattern, if they are known


class Palette:
    def __init__(self, theme: Element | None, colour_map: Element | None) -> None:
        self._theme = find(theme, A.themeElements)
        self._map = _USUAL_MAP | ({} if colour_map is None else dict(colour_map.attrib))
        self._scheme = {"dk1": BLACK, "lt1": WHITE}
        for slot in children(find(self._theme, A.clrScheme)):
            if paint := self.colour(slot):
                self._scheme[local_name(slot)] = paint.colour

    def named(self, name: str) -> str:
        return self._scheme.get(self._map.get(name, name), BLACK)

    def tinted(self, name: str, amount: float) -> Paint:
        channels = tuple(channel / _FULL_CHANNEL for channel in rgb(self.named(name)))
        return Paint(_in_hex(_changed(channels, "tint", amount)))

    def font(self, name: str) -> str:
        if not name.startswith("+"):
            return name
        kind = A.majorFont if name.startswith("+mj") else A.minorFont
        return attribute(find(self._theme, A.fontScheme, kind), A.latin, "typeface") or ""

    def colour(self, holder: Element | None, reference: Element | None = None) -> Paint | None:
        """`reference` gives the colour that one of the theme's styles leaves open."""
        if (choice := first([holder], *_COLOURS)) is None:
            return None
        base = self.colour(reference) if choice.get("val") == "phClr" else Paint(self._plain(choice))
        if base is None or not len(choice):
            return base
        channels, opacity = tuple(c / _FULL_CHANNEL for c in rgb(base.colour)), base.opacity
        for change in children(choice):
            name, amount = local_name(change), max(share(change.get("val")), -1)
            opacity = {"alpha": amount, "alphaMod": opacity * amount}.get(name, opacity)
            channels = tuple(map(_within_range, _changed(channels, name, amount)))
        return Paint(_in_hex(channels), _within_range(opacity))

    def fill(self, fill: Element | None, reference: Element | None = None) -> Paint | None:
        if fill is None or fill.tag == A.solidFill:
            return self.colour(fill, reference)
        holders = fill.iter(A.gs, A.fgClr, A.bgClr) if fill.tag in (A.gradFill, A.pattFill) else ()
        paints = [paint for holder in holders if (paint := self.colour(holder, reference))]
        if not paints:
            return None
        channels = zip(*(rgb(paint.colour) for paint in paints), strict=True)
        mean = _in_hex(sum(channel) / len(paints) / _FULL_CHANNEL for channel in channels)
        opacity = sum(paint.opacity for paint in paints) / len(paints)
        if len(set(paints)) == 1:
            return Paint(mean, opacity)
        return Paint(mean, opacity, is_even=False, stops=tuple(paint.colour for paint in paints))

    def style(self, reference: Element | None) -> Element | None:
        """The theme's fill or line that a shape or a background refers to."""
        if reference is None:
            return None
        index = int(number(reference.get("idx")))
        styles = A.lnStyleLst if reference.tag == A.lnRef else A.fillStyleLst
        if index >= _FIRST_BACKGROUND_STYLE:
            styles, index = A.bgFillStyleLst, index - _FIRST_BACKGROUND_STYLE + 1
        found = children(find(self._theme, A.fmtScheme, styles))
        return found[min(index, len(found)) - 1] if found and index > 0 else None

    def _plain(self, choice: Element) -> str:
        value = choice.get("val", "")
        match local_name(choice):
            case "schemeClr":
                return self.named(value)
            case "sysClr":
                return hex_colour(choice.get("lastClr")) or (WHITE if value == "window" else BLACK)
            case "prstClr":
                name = re.sub("^(dk|lt|med)(?=[A-Z])", lambda short: _ABBREVIATIONS[short[0]], value).lower()
                return (
                    bytes(ImageColor.getrgb(name)[:3]).hex().upper() if name in ImageColor.colormap else BLACK
                )
            case "scrgbClr":
                return _in_hex(_within_range(share(choice.get(name))) ** (1 / _GAMMA) for name in "rgb")
            case "hslClr":
                hue = number(choice.get("hue")) / _FULL_TURN
                return _in_hex(colorsys.hls_to_rgb(hue, share(choice.get("lum")), share(choice.get("sat"))))
        return hex_colour(value) or BLACK


def _changed(channels: Channels, change: str, amount: float) -> Iterable[float]:
    hue, light, saturation = colorsys.rgb_to_hls(*channels)
    match change:
        case "lumMod" | "lumOff":
            light = light * amount if change == "lumMod" else light + amount
        case "satMod":
            saturation *= amount
        case "shade" | "tint":  # mixed with black or white, in linear light
            kept = _within_range(amount)
            return ((c**_GAMMA * kept + (change == "tint") * (1 - kept)) ** (1 / _GAMMA) for c in channels)
    return colorsys.hls_to_rgb(hue, _within_range(light), _within_range(saturation))


def _within_range(value: float) -> float:
    return max(0, min(1, value))


def _in_hex(channels: Iterable[float]) -> str:
    return bytes(round(_within_range(channel) * _FULL_CHANNEL) for channel in channels).hex().upper()
