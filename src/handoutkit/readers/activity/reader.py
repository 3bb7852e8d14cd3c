"""Markdown file → Activity."""

import re
from dataclasses import replace
from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.content.nodes import Content, TitledPage, Words, plain_text
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.activity.blocks import BlockReader
from handoutkit.readers.activity.comments import warn_of_stray_ends, without_comments
from handoutkit.readers.activity.dollars import outside_maths
from handoutkit.readers.activity.giveaways.finding import warn_of_answers, warn_of_title
from handoutkit.readers.activity.header import read_header, title_from_name
from handoutkit.readers.activity.inlines import read_inlines, read_label
from handoutkit.readers.activity.limits import MOST_MEGABYTES, MOST_PUZZLES
from handoutkit.readers.activity.page_headings import PageLines, split_by_audience
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.textfile import decode, read_bytes

_PUZZLE_FENCE = re.compile(r"[\s>]*+[`~]{3,}+\s*+binary[\s_-]puzzle", re.IGNORECASE)


def read_activity(path: Path, encoding: str | None = None) -> Content:
    """Read a file, or raise an error that lists every mistake in it."""
    data = read_bytes(path, MOST_MEGABYTES, "an activity file")
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        advice = Advice(
            'for a Word or LibreOffice file use "', Control.ADAPT, '"; for an activity, save it as plain text'
        )
        raise HandoutError.of("this is a document, not an activity file", advice, path)
    text, warnings = decode(data, path, encoding)
    activity = parse_activity(text, path)
    return replace(activity, warnings=warnings + activity.warnings)


def parse_activity(text: str, path: Path) -> Content:
    """`path` gives the activity its name, and its pictures their folder."""
    source = ActivityFile(path)
    typed = without_comments(text, source)
    source.ended_lines = _ended_by_spaces(typed)
    lines = [line.rstrip() for line in typed]
    _refuse_too_many_puzzles(lines, source)
    header, key_lines, start = read_header(lines, source)
    source.language = header.pop("language", "")
    if "title" in header:
        warn_of_title(header["title"], key_lines["title"], source)
    parts = split_by_audience(lines, start, source)
    title = _as_plain_text(header.pop("title", ""), key_lines.get("title", 1), source) or title_from_name(
        path
    )
    player_pages = [_page(part, title, source) for part in parts if part.audience == "players"]
    teacher_pages = [_page(part, "Notes", source) for part in parts if part.audience != "players"]
    if not player_pages:
        advice = 'start each page for the players with a line like "# Player page: How to play"'
        source.error(start + 1, "there is no player page", advice)
    if source.errors:
        raise HandoutError(*_in_order(source.errors))
    return Content(
        name=path.stem,
        title=title,
        language=source.language,
        facts=tuple((key, value) for key, value in header.items() if value),
        player_pages=tuple(player_pages),
        teacher_pages=tuple(teacher_pages),
        file=str(path),
        warnings=_in_order(source.warnings),
    )


def _as_plain_text(title: str, line: int, source: ActivityFile) -> str:
    """A title is also a file's property and part of its footer, so its maths is written on one line."""
    return title if outside_maths(title) == title else plain_text(read_label(title, source, line))


def _ended_by_spaces(lines: list[str]) -> set[int]:
    """The lines that end in two spaces. Where every line ends in one, they are only padding."""
    if all(line[-1].isspace() for line in lines[:-1] if line):
        return set()
    return {number for number, line in enumerate(lines, 1) if line.endswith("  ")}


def _page(part: PageLines, untitled: str, source: ActivityFile) -> TitledPage:
    if part.audience == "players":
        warn_of_answers(part, source)
        warn_of_stray_ends(part, source)
    if part.audience == "players" and not any(part.lines):
        source.error(part.line, "this player page is empty", "write something under it, or remove it")
    title = read_inlines(part.title, source, part.line) or (Words(untitled),)
    return TitledPage(title, BlockReader(part, source).read())


def _refuse_too_many_puzzles(lines: list[str], source: ActivityFile) -> None:
    """Counted before any is solved, so that the refusal is quick."""
    starts = [number for number, line in enumerate(lines, 1) if _PUZZLE_FENCE.match(line)]
    if len(starts) > MOST_PUZZLES:
        message = f"this is over the limit of {MOST_PUZZLES} puzzles"
        source.error(starts[MOST_PUZZLES], message, "split them into several files")
        raise HandoutError(*source.errors)


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
