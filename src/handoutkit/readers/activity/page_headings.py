"""Who may see which lines of a file.

This is decided line by line, before any Markdown is parsed, so that no slip in the Markdown can
carry an answer to the players. When in doubt, text goes to the teacher.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from handoutkit.readers.activity.fence_lines import OpenFence, fence_after
from handoutkit.readers.activity.forms import is_blank, is_field
from handoutkit.readers.activity.line_starts import is_number_sign, is_underline
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.readers.activity.sums import column_sums
from handoutkit.readers.activity.teacher_words import pattern, plain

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
_MAY_MATTER = re.compile("[#＃`~]|teacher", re.IGNORECASE)
_LISTED_WORD = re.compile(r"(?:[-*+•]|\d+[.)])?\s*(?:the )?[Tt]eachers?")
_SHORT_PHRASE = re.compile(r"(?:[-*+•]|\d+[.)])?\s*[^\W\d_]+(?:[ -][^\W\d_]+){0,2}")
_TO_FILL_IN = r"\W*teacher(?:'s|s'?)?(?P<what> <to_fill_in>)?\b(?P<colon> ?:)? *(?P<rest>.*)"
_CUE = r"\b(?:<answer>|<key>|<bare_key>|<notes>|page)\b"
_ABOUT_A_TEACHER = r"[\W\d_]*(?:the )?teacher(?:'s|s'?)? <story>\b"
_LONGEST_LABEL = 200  # characters
_NEARBY = 2  # lines, so that one may be empty


@dataclass
class PageLines:
    """A heading and the lines under it."""

    audience: MeantFor
    title: str
    line: int  # of the heading, so lines[0] is on the next one
    lines: list[str] = field(default_factory=list)


def split_by_audience(lines: Sequence[str], start: int, source: ActivityFile) -> list[PageLines]:
    parts = [PageLines("unsure", "", start)]
    for index, audience, title in _page_starts(lines, start):
        page = (_PLAYER_PAGE if audience == "players" else _TEACHER_PAGE).match(title)
        parts[-1].lines += lines[parts[-1].line : index]
        parts.append(PageLines(audience, _trimmed(page[1] if page else title), index + 1))
    parts[-1].lines += lines[parts[-1].line :]
    for part in parts[1:]:
        if part.lines and _UNDERLINE.fullmatch(part.lines[0]):
            part.lines[0] = ""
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


def _page_starts(lines: Sequence[str], start: int) -> Iterator[tuple[int, MeantFor, str]]:
    """The index, audience and words of each line that begins a part."""
    present: MeantFor = "unsure"
    fence: OpenFence | None = None
    in_sums = {index for first, end in column_sums(lines).items() for index in range(first, end)}
    for index, (line, following) in enumerate(pairwise([*lines[start:], ""]), start):
        if not line or not (_MAY_MATTER.search(line) or following.endswith(("-", "="))):
            continue
        level, title = _heading(line, "" if index in in_sums else following)
        audience = _audience(level, title, present)
        is_page = audience and (_TEACHER_PAGE.match(title) or _PLAYER_PAGE.match(title))
        if fence:  # only a page heading ends it early; it is then reported as unclosed
            begins_part = bool(is_page and level)
        else:
            begins_part = bool(is_page or (audience and not _is_for_players(lines, index, title)))
        if audience and begins_part:
            present, fence = audience, None
            yield index, audience, title
        else:
            fence = fence_after(line, fence)


def page_audience(line: str) -> MeantFor | None:
    """Whose page this line begins, if it is a page's heading."""
    level, title = _heading(line, "")
    if level and _TEACHER_PAGE.match(title):
        return "teacher"
    return "players" if level and _PLAYER_PAGE.match(title) else None


def _heading(line: str, following: str) -> tuple[int, str]:
    """The level that a line seems to have as a heading (0 for none), and its words."""
    if (marked := _HEADING.fullmatch(line)) and (marked[2] or not marked[3][:1].isdigit()):
        return len(marked[1]), marked[3]
    if line and (underline := _UNDERLINE.fullmatch(following)) and _is_underlined(line, following):
        return (1 if underline[1][0] == "=" else 2), line.strip()
    return 0, line.strip()


def _is_underlined(line: str, following: str) -> bool:
    is_page = _PLAYER_PAGE.match(line) or _TEACHER_PAGE.match(line)
    return bool(is_page or is_underline(following.strip(), line)) and not fence_after(line, None)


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
    if _TEACHER_LABEL.fullmatch(title[:_LONGEST_LABEL]):
        return "teacher" if _TEACHER_PAGE.match(title) else "unsure"
    return "unsure" if level and (_TEACHER_HEADING.match(title) or _is_misspelt_teacher(title)) else None


def _is_for_players(lines: Sequence[str], index: int, title: str) -> bool:
    """Of a line that looks like a teacher's heading. It may be a listed word, a field or a story's title."""
    line, words = lines[index].strip(), plain(title[:_LONGEST_LABEL])
    above, below = "".join(lines[max(index - 1, 0) : index]), "".join(lines[index + 1 : index + 2])
    if not _TEACHER_HEADING.match(title):
        is_cue = pattern(_CUE).search(words)
        return line.startswith("\\#") or (is_number_sign(line.lstrip("-* ")) and not is_cue)
    level = _heading(line, below)[0]
    if level == 1:
        return False
    if _LISTED_WORD.fullmatch(line) and not level:
        return not line[0].isupper() or all(map(_SHORT_PHRASE.fullmatch, (above, below)))
    if pattern(_ABOUT_A_TEACHER).match(words):
        return not pattern(_CUE).search(words)
    return _is_to_fill_in(lines, index, words)


def _is_to_fill_in(lines: Sequence[str], index: int, words: str) -> bool:
    """As "Teacher: ____" is, or "Teacher's comments" over ruled lines. "For the teacher" never is."""
    if not (label := pattern(_TO_FILL_IN).match(words)):
        return False
    if label["rest"]:
        return is_blank(label["rest"])
    if label["what"]:
        below = (text for text in lines[index + 1 : index + 1 + _NEARBY] if text.strip("-"))
        return is_blank(plain(next(below, "")))
    return bool(label["colon"]) and is_field(lines, index)


def _is_misspelt_teacher(title: str) -> bool:
    if not (page := re.match(r"\W*(\w{4,10})\W+page", title.lower())):
        return False
    from difflib import SequenceMatcher

    return SequenceMatcher(None, page[1], "teacher").ratio() > _NEAR_MISS


def _trimmed(title: str) -> str:
    """Without closing hashes, or the second half of emphasis that began before the title."""
    title = title.rstrip("#").rstrip() if title.rstrip("#").endswith(" ") else title
    return title.strip("*").strip() if title.count("**") == 1 else title
