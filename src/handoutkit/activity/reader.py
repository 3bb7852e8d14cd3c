"""Markdown file → Activity."""

import re
from pathlib import Path

from handoutkit.activity.audience import Part, split_by_audience
from handoutkit.activity.blocks import BlockReader, warn_of_answers
from handoutkit.activity.header import read_header, title_from_name
from handoutkit.activity.limits import MOST_MEGABYTES, MOST_PUZZLES
from handoutkit.activity.markdown import read_line
from handoutkit.activity.model import Activity, Page, Words
from handoutkit.activity.source import Source
from handoutkit.problems import HandoutError, Problem
from handoutkit.textfile import decode, read_bytes

_PUZZLE_FENCE = re.compile(r"[\s>]*[`~]{3,}\s*binary[\s_-]puzzle", re.IGNORECASE)


def read_activity(path: Path) -> Activity:
    """Read a file, or raise an error that lists every mistake in it."""
    data = read_bytes(path, MOST_MEGABYTES, "an activity file")
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        advice = (
            'for a Word or LibreOffice file use "handoutkit adapt"; for an activity, save it as plain text'
        )
        raise HandoutError.of("this is a document, not an activity file", advice, path)
    lines = [line.rstrip() for line in decode(data, path).split("\n")]
    _refuse_too_many_puzzles(lines, path)
    source = Source(path)
    header, start = read_header(lines, source)
    parts = split_by_audience(lines, start, source)
    title = header.pop("title", "") or title_from_name(path)
    player_pages = [_page(part, title, source) for part in parts if part.audience == "players"]
    teacher_pages = [_page(part, "Notes", source) for part in parts if part.audience != "players"]
    if not player_pages:
        advice = 'start each page for the players with a line like "# Player page: How to play"'
        source.error(start + 1, "there is no player page", advice)
    if source.errors:
        raise HandoutError(*_in_order(source.errors))
    return Activity(
        name=path.stem,
        title=title,
        language=header.pop("language", ""),
        facts=tuple((key, value) for key, value in header.items() if value),
        player_pages=tuple(player_pages),
        teacher_pages=tuple(teacher_pages),
        file=str(path),
        warnings=_in_order(source.warnings),
    )


def _page(part: Part, untitled: str, source: Source) -> Page:
    warn_of_answers(part.title, part, source, part.line)
    if part.audience == "players" and not any(part.lines):
        source.error(part.line, "this player page is empty", "write something under it, or remove it")
    title = read_line(part.title, source, part.line) or (Words(untitled),)
    return Page(title, BlockReader(part, source).read())


def _refuse_too_many_puzzles(lines: list[str], path: Path) -> None:
    """Counted before any is solved, so that the refusal is quick."""
    starts = [number for number, line in enumerate(lines, 1) if _PUZZLE_FENCE.match(line)]
    if len(starts) > MOST_PUZZLES:
        message = f"this is over the limit of {MOST_PUZZLES} puzzles"
        raise HandoutError.of(message, "split them into several files", path, starts[MOST_PUZZLES])


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
