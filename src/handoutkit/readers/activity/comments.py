"""Comments are the author's own, and are printed for nobody. In code they are part of the lesson."""

import re

from handoutkit.readers.activity.fence_lines import OpenFence, fence_after
from handoutkit.readers.activity.fences import FENCES
from handoutkit.readers.activity.page_headings import page_audience
from handoutkit.readers.activity.source import ActivityFile

_OPENING = r"<! ?(?:--|[–—])"  # word processors turn two hyphens into a dash
_OPENING_OR_CODE = re.compile(
    rf"(?P<opening>(?<!\\){_OPENING})|(?<![`\w])(?P<ticks>`{{1,3}}+)[^`\n]++(?P=ticks)"
)
_NEXT_OPENING = re.compile(_OPENING)
_CLOSING = re.compile(r"(?:--|[–—])[ !]?>|→(?= *$)", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"\n(?=[ \t]*(?:\n|#|```|---))|\Z")
_LATER_LINE = re.compile(r"\n(.+)")
_NEXT_LINE = re.compile(r"\s*(.*)")
_AS_DEFINITION = re.compile(r" {0,3}\[(?://|comment|_)?\]: *(?:#|<>)(?: |$)")  # Markdown's own idiom
_HTML_TAG = re.compile(r"</?[a-z][a-z0-9]*[ >]")
_INDENTED = ("    ", "\t")
_NEARBY = 200  # characters on each side of a comment, in which a tag shows it to be HTML


def without_comments(text: str, source: ActivityFile) -> list[str]:
    """The file's lines. A comment on lines of its own leaves no empty line, which would end a table."""
    if "<!" not in text and "]:" not in text:
        return text.split("\n")
    lines, numbers = [], []
    fence: OpenFence | None = None
    start, number = 0, 1
    while start <= len(text):
        end = _line_end(text, start)
        line = typed = text[start:end]
        if not fence or fence.name in FENCES:
            if _AS_DEFINITION.match(line):
                line = ""
            elif "<!" in line and not _is_indented_html(text, start):
                line, end = _line_without_comments(text, start, number, source)
        if line == typed or line.strip():
            lines.append(line)
            numbers.append(number)
        fence = fence_after(line, fence)
        start, number = end + 1, number + 1 + text.count("\n", start, end)
    source.typed_numbers = numbers
    return lines or [""]


def is_note_in_code(code: str) -> bool:
    """Whether it has a comment, and no other HTML for that to belong to."""
    return bool(_NEXT_OPENING.search(code)) and not _HTML_TAG.search(code)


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
            start = position = _comment_end(text, found.end(), number, source)
            number += text.count("\n", found.start(), position)
            end = end if position <= end else _line_end(text, position)
    if not kept:
        return text[start:end], end
    first, *others = (*kept, text[start:end])
    parts = [first]
    for part in filter(None, others):  # the spaces on both sides of a comment become one
        parts.append(part.lstrip(" ") if parts[-1][-1:] in ("", " ") else part)
    return "".join(parts).rstrip(), end


def _comment_end(text: str, start: int, number: int, source: ActivityFile) -> int:
    """A comment never runs into the next one, or a forgotten --> would swallow all that lies between."""
    following = _NEXT_OPENING.search(text, start)
    limit = following.start() if following else len(text)
    if closing := _CLOSING.search(text, start - 2, limit):
        heading = _hidden_teacher_heading(text, start, closing.end())
        if heading is None:
            return closing.end()
        message = 'this comment ends at the "Teacher page" heading, or the players would see what follows'
        source.warn(number, message, "put its --> above the heading")
        return heading
    message = "this comment is never closed, so the rest of its paragraph is left out"
    source.warn(number, message, r"end it with -->, or write \<!-- to print it")
    return next(_PARAGRAPH_END.finditer(text, start, limit)).start()


def _hidden_teacher_heading(text: str, start: int, end: int) -> int | None:
    """Where it starts, if the comment hides the heading of a teacher's page but not all of that page."""
    pages = [line for line in _LATER_LINE.finditer(text, start, end) if page_audience(line[1])]
    if not pages or page_audience(pages[-1][1]) != "teacher":
        return None
    following = next(_NEXT_LINE.finditer(text, end))[1]
    return pages[-1].start() if following and not page_audience(following) else None
