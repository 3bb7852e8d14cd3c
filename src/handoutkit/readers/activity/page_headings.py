"""Who may see which lines of a file.

This is decided line by line, before any Markdown is parsed, so that no slip in the Markdown can
carry an answer to the players. When in doubt, text goes to the teacher.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from handoutkit.readers.activity.source import ActivityFile

MeantFor = Literal["players", "teacher", "unsure"]

_NEAR_MISS = 0.7  # how alike, from 0 to 1, a word must be to "teacher" to count as a slip
_PAGE = r"(?:['’]?s|s['’])?[\W_]{0,4}pages?(?![^\W_])[*_\s]*[:：.,;|)\]\-–—]*\s*(.*)"
_PLAYER_PAGE = re.compile(rf"[*_\s]*player{_PAGE}", re.IGNORECASE)
_TEACHER_PAGE = re.compile(rf"[\W\d_]*teacher{_PAGE}", re.IGNORECASE)
_TEACHER_WORDS = r"[\W\d_]*((notes? |only )?for )?(the )?teacher"
_TEACHER_HEADING = re.compile(_TEACHER_WORDS, re.IGNORECASE)
_TEACHER_LABEL = re.compile(
    rf"{_TEACHER_WORDS}(['’]?s|s['’])?(\W{{0,3}}(page|notes?|only|copy|key)[*_\s]*([:：\-–—].*|\W*)|[*_:\s]*)",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[\s>*_\\-]*([#＃]+)(\s*)(.*)")
_UNDERLINE = re.compile(r" {0,3}(=+|-{2,})")
_FENCE = re.compile(r"[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})(.*)")


@dataclass
class PageLines:
    """A heading and the lines under it."""

    audience: MeantFor
    title: str
    line: int  # of the heading, so lines[0] is on the next one
    lines: list[str] = field(default_factory=list)


def split_by_audience(lines: Sequence[str], start: int, source: ActivityFile) -> list[PageLines]:
    parts = [PageLines("unsure", "", start)]
    fence = ""
    is_underline = False
    for index in range(start, len(lines)):
        line, following = lines[index], lines[index + 1] if index + 1 < len(lines) else ""
        level, title = _heading(line, following)
        if fence:
            # Only a page heading ends a fence early; the fence is then reported as unclosed.
            is_page = bool(level and (_TEACHER_PAGE.match(title) or _PLAYER_PAGE.match(title)))
            audience = _audience(level, title, parts[-1].audience) if is_page else None
        else:
            audience = _audience(level, title, parts[-1].audience)
        if audience:
            page = (_PLAYER_PAGE if audience == "players" else _TEACHER_PAGE).match(title)
            parts.append(PageLines(audience, _trimmed(page[1] if page else title), index + 1))
            fence, is_underline = "", bool(_UNDERLINE.fullmatch(following))
        else:
            parts[-1].lines.append("" if is_underline else line)
            fence, is_underline = _fence_after(line, fence), False
    parts = [part for part in parts if part.audience != "unsure" or part.title or any(part.lines)]
    for part in parts:
        if part.audience == "unsure":
            first_text = next((n for n, text in enumerate(part.lines, part.line + 1) if text), part.line)
            source.warn(
                part.line if part.title else first_text,
                "this is not under a player page, so it goes to the teacher's file",
                'put it under "# Player page: …" or "# Teacher page: …"',
            )
    return parts


def _heading(line: str, following: str) -> tuple[int, str]:
    """The level that a line seems to have as a heading (0 for none), and its words."""
    if (marked := _HEADING.fullmatch(line)) and (marked[2] or not marked[3][:1].isdigit()):
        return len(marked[1]), marked[3]
    if line and (underline := _UNDERLINE.fullmatch(following)) and not _FENCE.match(line):
        return (1 if underline[1][0] == "=" else 2), line.strip()
    return 0, line.strip()


def _audience(level: int, title: str, present: MeantFor) -> MeantFor | None:
    """The audience of the part that this line starts, if it starts one."""
    if level and _PLAYER_PAGE.match(title):
        return "players" if level == 1 or present == "players" else "unsure"
    if level and _TEACHER_PAGE.match(title):
        return "teacher"
    if level == 1:
        return "unsure"
    if present != "players":
        return None
    if _TEACHER_LABEL.fullmatch(title):
        return "teacher" if _TEACHER_PAGE.match(title) else "unsure"
    return "unsure" if level and (_TEACHER_HEADING.match(title) or _is_misspelt_teacher(title)) else None


def _is_misspelt_teacher(title: str) -> bool:
    if not (page := re.match(r"\W*(\w{4,10})\W+page", title.lower())):
        return False
    from difflib import SequenceMatcher

    return SequenceMatcher(None, page[1], "teacher").ratio() > _NEAR_MISS


def _fence_after(line: str, open_fence: str) -> str:
    """The marker of the fence that is open after this line."""
    if not (fence := _FENCE.fullmatch(line)):
        return open_fence
    if not open_fence:
        return fence[1]
    return "" if fence[1].startswith(open_fence) and not fence[2] else open_fence


def _trimmed(title: str) -> str:
    """Without closing hashes, or the second half of emphasis that began before the title."""
    title = title.rstrip("#").rstrip() if title.rstrip("#").endswith(" ") else title
    return title.strip("*").strip() if title.count("**") == 1 else title
