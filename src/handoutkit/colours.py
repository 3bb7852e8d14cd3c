"""Colours, and the contrast between them. A colour is six hex digits in capitals, such as FFFF00."""

import colorsys
import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from handoutkit.names import slug, suggest
from handoutkit.problems import HandoutError

BLACK, WHITE = "000000", "FFFFFF"
LEAST_CONTRAST = 7.0  # WCAG level AAA
AIMED_CONTRAST = LEAST_CONTRAST + 0.3  # for a colour that is changed, since programs round colours
_DARK = 0.5  # in luminance
_MOST_SPREAD_IN_GREY = 24  # between the strongest and weakest of red, green and blue, out of 255
_MOST_SPREAD_IN_SHADING = 10  # the same for a whole cell, where a fainter tint shows
GREY = "grey"
_NEAR = 64  # by which red, green and blue may each differ, for two grounds to pass for one
_MIXING_STEPS = 50  # from a colour to black or white
# The hue in degrees at which each name ends.
_HUES = {15: "red", 44: "orange", 70: "yellow", 165: "green", 190: "turquoise", 255: "blue", 295: "purple"}
_HUES |= {345: "pink", 360: "red"}
# Lightness, from 0 to 1, past which a hue has another name.
_LIGHTEST_BROWN, _LIGHTEST_PLUM, _LIGHTEST_RED = 0.35, 0.42, 0.8
_SCHOOL_COLOURS = {"black": BLACK, "white": WHITE, "yellow": "FFFF00", "cream": "FFFDD0", "buff": "F0DC82"}


@dataclass(frozen=True)
class Colours:
    """Ink on paper."""

    ink: str = BLACK
    paper: str = WHITE
    name: str = "black-on-white"

    @property
    def in_words(self) -> str:
        return self.name.replace("-", " ")

    @property
    def is_dark(self) -> bool:
        """Whether the ink is the lighter of the two, and so vanishes if the paper colour isn't printed."""
        return luminance(self.ink) > luminance(self.paper)


def parse_colours(text: str) -> Colours:
    """Read "INK-on-PAPER", in names or hex, and refuse a pair that is hard to read."""
    names = slug(text).replace("#", "").split("-on-")
    if len(names) != 2:
        raise HandoutError.of(f'"{text}" is not a pair of colours', "write it like black-on-yellow")
    ink, paper = map(_colour, names)
    if (ratio := contrast(ink, paper)) < LEAST_CONTRAST:
        raise HandoutError.of(
            f"{' on '.join(names)} has a contrast of {ratio_in_words(ratio)}, and 7:1 is needed",
            "choose one darker or lighter colour",
        )
    return Colours(ink, paper, "-on-".join(names))


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour)
    return red, green, blue


def is_dark(colour: str) -> bool:
    return luminance(colour) < _DARK


@lru_cache(maxsize=1024)
def luminance(colour: str) -> float:
    """WCAG's relative luminance, from 0 to 1."""
    shares = (channel / 255 for channel in rgb(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ratio_in_words(ratio: float) -> str:
    """Rounded down, so that a contrast just short of 7:1 is never called 7:1."""
    return f"{int(ratio * 10) / 10:g}:1"


@lru_cache(maxsize=1024)
def is_vivid(colour: str) -> bool:
    """Whether it has a hue that could mean something, unlike black, white and grey."""
    return max(rgb(colour)) - min(rgb(colour)) > _MOST_SPREAD_IN_GREY


@lru_cache(maxsize=1024)
def hue_name(colour: str | None) -> str:
    """What a child would call it, in English. Black, white and grey have no name here."""
    return _hue_name(colour) if colour and is_vivid(colour) else ""


@lru_cache(maxsize=1024)
def shade_name(fill: str | None) -> str:
    """The same for a ground, where pale tints and grey count too."""
    if not fill or fill == WHITE:
        return ""
    return _hue_name(fill) if max(rgb(fill)) - min(rgb(fill)) > _MOST_SPREAD_IN_SHADING else GREY


def is_near(one: str, other: str) -> bool:
    """Whether a child could take two grounds for the same."""
    is_close = all(abs(a - b) <= _NEAR for a, b in zip(rgb(one), rgb(other), strict=True))
    return is_close or hue_name(one) == hue_name(other) != ""


def next_to(colour: str) -> str:
    """Another colour that looks the same."""
    return f"{int(colour, 16) ^ 1:06X}"


def _hue_name(colour: str) -> str:
    hue, lightness, _ = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb(colour)))
    name = next(name for end, name in _HUES.items() if hue * 360 <= end)
    if name == "orange" and lightness < _LIGHTEST_BROWN:
        return "brown"
    if name == "pink" and lightness < _LIGHTEST_PLUM:
        return "purple"
    return "pink" if name == "red" and lightness > _LIGHTEST_RED else name


@lru_cache(maxsize=1024)
def shifted(colour: str, against: str, ratio: float) -> str:
    """The colour made just dark or light enough to have this contrast with another, or as near as can be."""
    end = max((BLACK, WHITE), key=lambda extreme: contrast(extreme, against))
    pairs = list(zip(rgb(colour), rgb(end), strict=True))

    def mixed(step: int) -> str:
        return (
            bytes(round(start + (stop - start) * step / _MIXING_STEPS) for start, stop in pairs).hex().upper()
        )

    def is_enough(step: int) -> bool:
        return contrast(mixed(step), against) >= ratio

    # The colour itself is asked first, since contrast may fall on the way before it rises.
    return mixed(0 if is_enough(0) else bisect_left(range(_MIXING_STEPS), True, key=is_enough))


def _colour(name: str) -> str:
    if name in _SCHOOL_COLOURS:
        return _SCHOOL_COLOURS[name]
    if re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", name):
        return (name if len(name) == 6 else "".join(digit * 2 for digit in name)).upper()
    from PIL import ImageColor

    web_name = name.replace("-", "")
    for candidate in (web_name, web_name.replace("pale", "light")):
        if candidate in ImageColor.colormap:
            return bytes(ImageColor.getrgb(candidate)[:3]).hex().upper()
    advice = suggest(name, [*_SCHOOL_COLOURS, *ImageColor.colormap])
    usual = "use a name such as black, navy, yellow or cream, or hex such as ffffcc"
    raise HandoutError.of(f'there is no colour called "{name}"', advice if advice.endswith("?") else usual)
