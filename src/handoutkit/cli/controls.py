"""The flags and commands that the library's advice stands for here."""

from handoutkit.advice import Control, Names, worded

_NAMES: Names = {
    Control.A3_PAPER: "--paper a3",
    Control.COLOURS: "--colours",
    Control.OTHER_FOLDER: "another folder with -o",
    Control.ADAPT: "handoutkit adapt",
    Control.EXPORT: "handoutkit export",
    Control.ENCODING: "--encoding",
    Control.BRAILLE_TABLE: "--braille-table",
    Control.BRAILLE_PAGE: "--braille-page",
    Control.IGNORE_COLUMN: "--ignore-column",
}


def with_flags(advice: str) -> str:
    return worded(advice, _NAMES)
