"""How handoutkit knows its own files and pieces again: by a stamp, and by the names of its styles."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, cast, get_args

Audience = Literal["players", "teacher"]
StampedAudience = Literal["players", "teacher", "likely-teacher", "unknown"]
StampKind = Literal["export", "adapted", "note"]

STAMP_VERSION = 1
TEACHER_SUFFIX = " (teacher)"  # ends the title of a teacher's file
NOTE, NOTE_TITLE = "read-me-first.docx", "Read me first"

CARD, COUNTER, DOMINO, BINGO_CELL = "Card", "Counter", "Domino", "Bingo Cell"
CARD_SHAPES, CARD_PICTURE = "Card Shapes", "Card Picture"
GRID_CELL, GRID_LABEL, BOARD_LABEL = "Grid Cell", "Grid Label", "Board Label"
WORD_BANK, MATCH_TEXT, SUM_LABEL, TABLE_SQUARE = "Word Bank", "Match Text", "Sum Label", "Table Square"
FIGURE, STACKED_LABEL = "Figure", "Stacked Label"
LEGEND = "Legend"
PAGE_MARK, QUESTION = "Original Page", "Question"
TABLE_GAP = "Table Gap"
SYMBOL = "Symbol"  # the character style of what stood in braces
GAP = "Gap"  # a character style too
CUT_OUT_STYLES = (CARD, COUNTER)
GROUPED_STYLES = (DOMINO, BINGO_CELL, SUM_LABEL)  # of pieces that have several cells each
PIECE_STYLES = frozenset(
    (*CUT_OUT_STYLES, *GROUPED_STYLES, CARD_SHAPES, CARD_PICTURE, GRID_CELL, GRID_LABEL, BOARD_LABEL)
)
LAYOUT_STYLES = (WORD_BANK, MATCH_TEXT, TABLE_SQUARE)  # their tables set things out, and hold no data

STAMP_PROPERTIES = ("handoutkit-kind", "handoutkit-audience", "handoutkit-look", "handoutkit-version")


class Stamp(NamedTuple):
    """What a document is. It lies in custom properties, which word processors keep when they save.

    An export or a note keeps its kind when it is adapted, since it still has our styles and pieces.
    Nothing says whom someone else's file is for, so its audience is unknown, unless its path suggested it.
    """

    kind: StampKind
    audience: StampedAudience
    look: str

    @property
    def properties(self) -> dict[str, str]:
        return dict(zip(STAMP_PROPERTIES, (*self, str(STAMP_VERSION)), strict=True))


def read_stamp(properties: Mapping[str, str], title: str, style_names: Collection[str]) -> Stamp | None:
    """None if the file has no stamp, and is not one of ours that lacks one."""
    stamp = _stated(properties)
    # The first release wrote no stamp, and a program may drop one. All our files have this style.
    if not stamp and TABLE_GAP in style_names:
        stamp = Stamp("note", "teacher", "") if title == NOTE_TITLE else Stamp("export", "players", "")
    # The title counts too where it is the safer answer: a teacher may turn the players' file into a key.
    if stamp and stamp.audience == "players" and title.endswith(TEACHER_SUFFIX):
        return stamp._replace(audience="teacher")
    return stamp


def _stated(properties: Mapping[str, str]) -> Stamp | None:
    kind, audience, look, _ = (properties.get(name, "") for name in STAMP_PROPERTIES)
    if kind in get_args(StampKind) and audience in get_args(StampedAudience):
        return Stamp(cast(StampKind, kind), cast(StampedAudience, audience), look)
    return None
