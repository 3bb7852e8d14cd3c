"""The fences that make pieces, puzzles and room to write."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from handoutkit.content.nodes import (
    ContentBlock,
    CutOuts,
    Grid,
    Inlines,
    WritingLines,
    plain_text,
)
from handoutkit.content.symbols import our_words
from handoutkit.games.binary_puzzle import TooHardError, broken_rule, solutions
from handoutkit.problems import excerpt
from handoutkit.readers.activity import keys
from handoutkit.readers.activity.inlines import read_label
from handoutkit.readers.activity.limits import LONGEST_BOARD_SIDE, MOST_CUT_OUTS, MOST_WRITING_LINES
from handoutkit.readers.activity.source import ActivityFile

Lines = list[tuple[int, str]]  # the lines that hold something, with their numbers
FenceReader = Callable[[Lines, ActivityFile, int], ContentBlock | None]

_CARDS_IN_A_LINE = 4
_REPEAT = re.compile(r"([0-9]{1,9})\s*[xX×](?:\s+|(?=[{!]))(.+)")


def _cut_outs(
    kind: Literal["cards", "counters"], lines: Lines, source: ActivityFile, _start: int
) -> ContentBlock | None:
    labels: list[Inlines] = []
    for number, line in lines:
        repeat = _REPEAT.fullmatch(line)
        copies, text = (int(repeat[1]), repeat[2]) if repeat else (1, line)
        was_within_limit = source.cut_outs <= MOST_CUT_OUTS
        source.cut_outs += copies
        if source.cut_outs > MOST_CUT_OUTS:
            if was_within_limit:
                message = f"this is over the limit of {MOST_CUT_OUTS:,} cards and counters"
                source.error(number, message, "split the activity into several files")
            return None
        as_typed = f'for a label that reads "{line}", write "1 x {line}"'
        if copies == 0:
            source.error(number, f"this asks for no {kind}", f"remove the line or, {as_typed}")
        elif copies > 1 and text[0].isdigit() and text not in ("0", "1"):
            source.warn(number, f'this makes {copies} {kind} that read "{text}"', as_typed)
        labels += [read_label(text, source, number)] * copies
    return CutOuts(kind, tuple(labels))


def _board(lines: Lines, source: ActivityFile, _start: int) -> ContentBlock | None:
    number, text = lines[0][0], " ".join(line for _, line in lines)
    if not (size := re.fullmatch(r"([0-9]{1,9})\s*(?:[x×*]|by)\s*([0-9]{1,9})", text, re.IGNORECASE)):
        source.error(
            number, f'"{excerpt(text)}" is not the size of a board', 'write columns x rows, like "4 x 4"'
        )
        return None
    columns, rows = int(size[1]), int(size[2])
    if not 0 < min(columns, rows) <= max(columns, rows) <= LONGEST_BOARD_SIDE:
        limit = f"{LONGEST_BOARD_SIDE} x {LONGEST_BOARD_SIDE}"
        source.error(
            number, f"a board cannot be {columns} x {rows}", f"choose from 1 x 1 to the limit of {limit}"
        )
        return None
    return Grid("board", (((),) * columns,) * rows)


def _puzzle(lines: Lines, source: ActivityFile, start: int) -> ContentBlock | None:
    clues = tuple(re.sub(r"[\s{}]", "", line).replace("…", "...") for _, line in lines)
    if not _is_grid(clues, [number for number, _ in lines], source, start):
        return None
    try:
        found = solutions(clues, limit=2)
    except TooHardError:
        source.error(start, "this puzzle is too hard to check", "add more clues, or make it smaller")
        return None
    if not found:
        reason = plain_text(our_words(broken_rule(clues) or ""))
        source.error(
            start, "this puzzle has no solution" + (f": {reason}" if reason else ""), "change a clue"
        )
        return None
    if len(found) > 1:
        source.warn(start, "this puzzle has more than one solution", "add a clue if you want exactly one")
    return keys.binary_puzzle(clues, found[0], is_unique=len(found) == 1)


def _is_grid(rows: tuple[str, ...], numbers: list[int], source: ActivityFile, start: int) -> bool:
    from statistics import mode

    errors_before, width = len(source.errors), mode(map(len, rows))
    for number, row in zip(numbers, rows, strict=True):
        if stray := re.search("[^01.]", row):
            source.error(number, f'a puzzle cannot hold "{stray[0]}"', "use 0, 1 and a dot for an empty cell")
        elif len(row) != width:
            message = f"this row has {len(row)} cells, and the others have {width}"
            source.error(number, message, "put a dot in each empty cell")
    size = f"this puzzle is {width} x {len(rows)}"
    if max(width, len(rows)) > LONGEST_BOARD_SIDE:
        source.error(start, size, f"keep within the limit of {LONGEST_BOARD_SIDE} cells each way")
    elif (width % 2 or len(rows) % 2) and len(source.errors) == errors_before:
        source.error(start, size, "give it an even number of rows and columns, so that each line can balance")
    return len(source.errors) == errors_before


def _line_of_cards(
    make: Callable[[tuple[str, ...]], ContentBlock], lines: Lines, source: ActivityFile, start: int
) -> ContentBlock | None:
    labels = tuple(label for _, line in lines for label in re.findall(r"[^\s,;{}]+", line))
    if (
        len(labels) == _CARDS_IN_A_LINE
        and len(set(map(len, labels))) == 1
        and re.fullmatch("[01]{4,64}", "".join(labels))
    ):
        return make(labels)
    source.error(
        start, "a line needs four labels of 0s and 1s, all as long", "write 0000 0001 0010 0011, say"
    )
    return None


def _writing_lines(lines: Lines, source: ActivityFile, _start: int) -> ContentBlock | None:
    number, text = lines[0][0], " ".join(line for _, line in lines)
    if re.fullmatch("[0-9]{1,9}", text) and 0 < int(text) <= MOST_WRITING_LINES:
        return WritingLines(int(text))
    source.error(
        number, f'"{excerpt(text)}" is not a number of lines', f"write one from 1 to {MOST_WRITING_LINES}"
    )
    return None


FENCES: dict[str, FenceReader] = {
    "cards": partial(_cut_outs, "cards"),
    "counters": partial(_cut_outs, "counters"),
    "board": _board,
    "binary-puzzle": _puzzle,
    "line-check": partial(_line_of_cards, keys.judged_line),
    "line-question": partial(_line_of_cards, keys.line_question),
    "lines": _writing_lines,
}
