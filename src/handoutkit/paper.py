"""Sheets of paper, and the units that they are measured in."""

from dataclasses import dataclass
from math import dist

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
