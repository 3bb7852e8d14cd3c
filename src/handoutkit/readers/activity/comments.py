"""Comments are the author's own, and are printed for nobody. In code they are part of the lesson."""

import re

from handoutkit.readers.activity.comment_ends import OPENING, comment_end, stray_ends
from handoutkit.readers.activity.fence_lines import OpenFence, fence_after
from handoutkit.readers.activity.fences.catalogue import FENCES
from handoutkit.readers.activity.page_headings import PageLines
from handoutkit.readers.activity.source import ActivityFile

_OPENING_OR_CODE = re.compile(
    rf"(?P<opening>(?<!\\){OPENING.pattern})|(?<![`\w])(?P<ticks>`{{1,3}}+)[^`\n]++(?P=ticks)"
)
_AS_DEFINITION = re.compile(r" {0,3}\[(?://|comment|_)?\]: *(?:#|<>)(?: |$)")  # Markdown's own idiom
_HTML_TAG = re.compile(r"</?[a-z][a-z0-9]*[ >]")
_INDENTED = ("    ", "\t")
_NEARBY = 200  # characters on each side of a comment, in which a tag shows it to be HTML


def without_comments(text: str, source: ActivityFile) -> list[str]:
    """The file's lines. A comment on lines of its own leaves no empty line, which would end a table."""
    if not OPENING.search(text) and "]:" not in text:
        return text.split("\n")
    lines: list[str] = []
    numbers = []
    fence: OpenFence | None = None
    start, number = 0, 1
    while start <= len(text):
        end = _line_end(text, start)
        line = typed = text[start:end]
        if not fence or fence.name in FENCES:
            if _AS_DEFINITION.match(line):
                line = ""
            elif OPENING.search(line) and not _is_indented_html(text, start):
                line, end = _line_without_comments(text, start, number, source)
        if line != typed:
            source.commented_lines.add(len(lines))
        if line == typed or line.strip():
            lines.append(line)
            numbers.append(number)
        fence = fence_after(line, fence)
        start, number = end + 1, number + 1 + text.count("\n", start, end)
    source.typed_numbers = numbers
    return lines or [""]


def warn_of_stray_ends(part: PageLines, source: ActivityFile) -> None:
    if not any(line.endswith(">") for line in part.lines):
        return
    fence: OpenFence | None = None
    text = ["" if (fence := fence_after(line, fence)) or "<!" in line else line for line in part.lines]
    has_comment = not source.commented_lines.isdisjoint(range(part.line, part.line + len(text)))
    for index in stray_ends(text, has_comment):
        message = "this --> ends no comment, so the players will see what stands before it"
        source.warn(
            part.line + 1 + index, message, r"start the comment with <!--, or write --\> for an arrow"
        )


def is_note_in_code(code: str) -> bool:
    """Whether it has a comment, and no other HTML for that to belong to."""
    return bool(OPENING.search(code)) and not _HTML_TAG.search(code)


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _is_indented_html(text: str, start: int) -> bool:
    if not text.startswith(_INDENTED, start):
        return False
    return bool(_HTML_TAG.search(text, max(start - _NEARBY, 0), start + _NEARBY))


def _line_without_comments(text: str, start: int, number: int, source: ActivityFile) -> tuple[str, int]:
    """What is left of the line, and where it ends: that is further down, if a comment runs on."""
    kept, position, end = [], start, _line_end(text, start)
    while found := _OPENING_OR_CODE.search(text, position, end):
        position = found.end()
        if found["opening"]:
            kept.append(text[start : found.start()])
            position, doubt = comment_end(text, found.end())
            if doubt:
                source.warn(number, *doubt)
            start = position
            number += text.count("\n", found.start(), position)
            end = end if position <= end else _line_end(text, position)
    if not kept:
        return text[start:end], end
    first, *others = (*kept, text[start:end])
    parts = [first]
    for part in filter(None, others):  # the spaces on both sides of a comment become one
        parts.append(part.lstrip(" ") if parts[-1][-1:] in ("", " ") else part)
    return "".join(parts).rstrip(), end
