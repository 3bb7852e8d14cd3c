"""Sheets of paper, and the units that they are measured in."""

from dataclasses import dataclass

from handoutkit.names import choose

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
MARGIN = 20.0  # mm; no text comes nearer to the edge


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
