"""Sheets of paper, their colours, and the units that they are measured in."""

from dataclasses import dataclass
from math import dist
from string import hexdigits

from handoutkit.colours import WHITE, Colours, rgb
from handoutkit.names import choose

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
MARGIN = 20.0  # mm; no text comes nearer to the edge
_SAME_WIDTH = 1.0  # mm of difference


@dataclass(frozen=True)
class Paper:
    """An upright sheet, in mm."""

    name: str
    width: float
    height: float


A4 = Paper("A4", 210, 297)
PAPERS = {"a4": A4, "letter": Paper("Letter", 215.9, 279.4), "a3": Paper("A3", 297, 420)}


def find_paper(paper: Paper | str) -> Paper:
    return paper if isinstance(paper, Paper) else PAPERS[choose(paper, PAPERS, "paper")]


def nearest_paper(width: float, height: float) -> Paper:
    """A sheet of the same width comes first: whoever has Legal paper has Letter too."""
    short, long = sorted((width, height))
    return min(
        PAPERS.values(),
        key=lambda p: (abs(p.width - short) > _SAME_WIDTH, dist((p.width, p.height), (short, long))),
    )


PAPER_ROUNDING = 3  # points, by which programs differ over the size of one paper
WHITE_PAPER = "white"
# Roughly as schools stock them: "blue" paper is a pastel, and far paler than blue ink.
PAPER_COLOURS = {
    WHITE_PAPER: WHITE,
    "ivory": "FFFFF0",
    "cream": "FFFDD0",
    "beige": "F0E6CC",
    "buff": "F0DC82",
    "lemon": "FFFAA0",
    "yellow": "FFFF00",
    "gold": "FFD700",
    "peach": "FFDAB9",
    "orange": "FFB860",
    "salmon": "FFB8A0",
    "pink": "FFC8D8",
    "lilac": "DCC8F0",
    "lavender": "E6E6FA",
    "purple": "CDB0EB",
    "blue": "BFDFF5",
    "turquoise": "A8E8E4",
    "mint": "D0F5DC",
    "green": "BFE8BF",
    "grey": "D9D9D9",
    "red": "E02020",
    "brown": "8B5A2B",
    "navy": "000080",
    "black": "000000",
}
# How far each word moves a colour: towards white, or if negative towards black.
SHADES = {"pale": 0.4, "light": 0.4, "pastel": 0.4, "bright": -0.1, "dark": -0.5, "deep": -0.5}


def tint_of(paper_colour: str) -> str:
    """Words such as "pale blue", from `SHADES` and `PAPER_COLOURS`, as six hex digits."""
    shade, _, name = paper_colour.rpartition(" ")
    share = SHADES.get(shade, 0)
    end = 255 * (share > 0)
    return bytes(round(own + (end - own) * abs(share)) for own in rgb(PAPER_COLOURS[name])).hex().upper()


def paper_for(colours: Colours) -> str:
    """Which paper to load for a look. A dark ground is printed, since few printers have light ink."""
    if colours.paper == WHITE or colours.is_dark:
        return WHITE_PAPER
    name = colours.name.rpartition("-on-")[2].replace("-", " ")
    if set(name) <= set(hexdigits):  # which nobody can ask for in a stock room
        return min(PAPER_COLOURS, key=lambda known: dist(rgb(PAPER_COLOURS[known]), rgb(colours.paper)))
    return name
