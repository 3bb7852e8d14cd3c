"""Advice that holds on the command line, in a browser and on a cover note alike."""

from collections.abc import Mapping
from enum import Enum
from typing import Self


class Control(Enum):
    """Something that each front end offers in its own way. The value names it in words that hold anywhere."""

    A3_PAPER = "A3 paper"
    COLOURS = "the choice of colours"
    OTHER_FOLDER = "another folder"
    ADAPT = "adapt"
    EXPORT = "export"
    ENCODING = "the choice of encoding"
    BRAILLE_TABLE = "the choice of braille table"
    BRAILLE_PAGE = "the size of the braille page"
    IGNORE_COLUMN = "the choice of columns to ignore"


class OutsideStep(Enum):
    """Something that is done outside handoutkit. The value says how, to someone who types commands."""

    GIVE_BY_NAME = "give it by its own name too"
    GIVE_FOLDER = "give its folder instead"
    GET_SCANS = 'run pip install ".[scans]" in handoutkit\'s folder'
    POINT_TO_LIBREOFFICE = "set HANDOUTKIT_SOFFICE to its soffice program"
    GET_LIBLOUIS = (
        'on Debian or Ubuntu run "sudo apt install liblouis20 liblouis-data", '
        'on macOS "brew install liblouis", '
        "and on Windows get it from liblouis.io and set HANDOUTKIT_LIBLOUIS to its liblouis.dll"
    )


Names = Mapping[Control | OutsideStep, str]


class Advice(str):
    """Words that name controls and steps. It is a string, since programs read `advice` as one."""

    parts: tuple[str | Control | OutsideStep, ...]

    def __new__(cls, *parts: str | Control | OutsideStep) -> Self:
        advice = super().__new__(cls, _joined(parts, {}))
        advice.parts = parts
        return advice


def worded(advice: str, names: Names) -> str:
    """The advice with a front end's own names for its controls, such as flags."""
    return _joined(advice.parts, names) if isinstance(advice, Advice) else advice


def or_on_a3(advice: str) -> Advice:
    """Larger paper is the usual way out when something has too little room."""
    return Advice(advice, ", or use ", Control.A3_PAPER)


def _joined(parts: tuple[str | Control | OutsideStep, ...], names: Names) -> str:
    return "".join(
        worded(part, names) if isinstance(part, str) else names.get(part, part.value) for part in parts
    )
