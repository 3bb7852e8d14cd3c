"""Where a comment ends. Word processors turn its --> into a dash or an arrow, and teachers type arrows too.

When in doubt, more is left out, and there is a warning.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoutkit.problems import excerpt
from handoutkit.readers.activity.page_headings import page_audience

_DASH = "[-‐‑‒–—−]"
_ARROW = "[→⟶➔➜➝➞🡪🡒\uf0e0]"  # the last is Word's own, from Wingdings
OPENING = re.compile(rf"< ?! ?(?:--|{_DASH})")
_CLOSING = re.compile(rf"(?P<sure>(?:{_DASH} ?-|(?!-){_DASH})[ !]?>|{_DASH}{_ARROW})|->|{_ARROW}")
_BLANK_TO_LINE_END = re.compile(r"[ \t]*+(?:\n|\Z)")
_PARAGRAPH_END = re.compile(r"\n(?=[ \t]*(?:\n|#|```|---))|\Z")
_HEADING = re.compile(r"\n#|\Z")
_LATER_LINE = re.compile(r"\n(.+)")
_NEXT_LINE = re.compile(r"\s*(.*)")
_DANGLING = re.compile(r"(?:--|[–—])>\s*\Z")
_BROKEN_OPENING = re.compile(rf"<{_DASH}|<!|←|!{_DASH}")
_LONGEST_PROMPT = 2  # words before an arrow, as in "Turn over -->"
_LONGEST_INDENT = 8  # characters

_ONE_ENDING = "end it with -->, and have no other arrow in it"


class Doubt(NamedTuple):
    message: str
    advice: str


_NEVER_CLOSED = Doubt(
    "this comment is never closed, so the rest of its paragraph is left out",
    r"end it with -->, or write \<!-- to print it",
)
_HIDES_HEADING = Doubt(
    'this comment ends at the "Teacher page" heading, or the players would see what follows',
    "put its --> above the heading",
)
_ENDS_EARLY = Doubt("this comment ends at its first -->, so the players will see what follows", _ONE_ENDING)


def comment_end(text: str, start: int) -> tuple[int, Doubt | None]:
    """A comment never runs into the next one, or a forgotten --> would swallow all that lies between."""
    following = OPENING.search(text, start)
    comment = _Comment(text, start, following.start() if following else len(text))
    end, doubt = comment.end_at_closing() or comment.end_at_arrow()
    heading = _hidden_teacher_heading(text, start, end)
    return (end, doubt) if heading is None else (heading, _HIDES_HEADING)


def stray_ends(lines: Sequence[str], is_after_comment: bool) -> Iterator[int]:
    """The lines of a page that end in a --> which points at nothing, and may have been meant to hide them."""
    dangling = [index for index, line in enumerate(lines) if line.endswith(">") and _DANGLING.search(line)]
    for index in dangling:
        words = _DANGLING.sub("", lines[index])
        is_prompt = len(dangling) > 1 or (len(words.split()) <= _LONGEST_PROMPT and not is_after_comment)
        is_drawing = not re.search(r"\w", words) and words.strip()
        if not is_drawing and (not words.strip() or _BROKEN_OPENING.search(words) or not is_prompt):
            yield index


class _Comment:
    def __init__(self, text: str, start: int, limit: int) -> None:
        self.text, self.start, self.limit = text, start, limit
        self.paragraph_end = self._next(_PARAGRAPH_END, start)
        found = list(_CLOSING.finditer(text, start - len("--"), limit))
        self.closings = [sign for sign in found if sign["sure"] and sign.end() > start]
        self.arrows = [sign for sign in found if not sign["sure"] and sign.start() >= start]

    def end_at_closing(self) -> tuple[int, Doubt | None] | None:
        """None if it has no --> of its own. One with text after it may be an arrow within the comment."""
        if not self.closings:
            return None
        first, *others = self.closings
        is_cut_short, is_far = not self._ends_line(first), first.start() > self.paragraph_end
        before = min(first.start(), self.paragraph_end)
        may_have_ended = any(arrow.start() < before and self._ends_line(arrow) for arrow in self.arrows)
        if is_far and is_cut_short and may_have_ended:
            return None
        paragraph_end, page_end = self._next(_PARAGRAPH_END, first.end()), self._next(_HEADING, first.end())
        for other in others:
            is_near = is_cut_short and other.start() < paragraph_end
            if (is_near and self._ends_line(other)) or (other.start() < page_end and self._is_alone(other)):
                return self._in_doubt(other.end())
        if is_cut_short and others and others[0].start() < paragraph_end:
            return first.end(), _ENDS_EARLY
        is_unclear = (is_cut_short and (is_far or may_have_ended)) or (
            is_far and may_have_ended and not self._is_alone(first)
        )
        return self._in_doubt(first.end()) if is_unclear else (first.end(), None)

    def end_at_arrow(self) -> tuple[int, Doubt | None]:
        """Within a line, an arrow may as well be part of the comment, so the rest is left out too."""
        page_end = self._next(_HEADING, self.start)
        own = [arrow for arrow in self.arrows if arrow.start() < self.paragraph_end]
        if last := list(filter(self._ends_line, own)):
            return (last[0].end(), None) if len(own) == 1 else self._in_doubt(last[-1].end())
        later = [a for a in self.arrows[len(own) :] if a.start() < page_end or self._is_alone(a)]
        if own or not later:
            return self.paragraph_end, _NEVER_CLOSED
        end = next(filter(self._ends_line, later), later[0])
        return (end.end(), None) if self._is_alone(end) else self._in_doubt(end.end())

    def _in_doubt(self, end: int) -> tuple[int, Doubt]:
        last_words = " ".join(self.text[self.start : end].rpartition("\n")[2].split()[-4:])
        message = f'it is not clear where this comment ends, so all is left out up to "{excerpt(last_words)}"'
        return end, Doubt(message, _ONE_ENDING)

    def _next(self, boundary: re.Pattern[str], start: int) -> int:
        return next(boundary.finditer(self.text, start, self.limit)).start()

    def _ends_line(self, sign: re.Match[str]) -> bool:
        return bool(_BLANK_TO_LINE_END.match(self.text, sign.end()))

    def _is_alone(self, sign: re.Match[str]) -> bool:
        before = self.text[max(sign.start() - _LONGEST_INDENT, 0) : sign.start()]
        return before.rstrip(" \t").endswith("\n") and self._ends_line(sign)


def _hidden_teacher_heading(text: str, start: int, end: int) -> int | None:
    """Where it starts, if the comment hides the heading of a teacher's page but not all of that page."""
    pages = [line for line in _LATER_LINE.finditer(text, start, end) if page_audience(line[1])]
    if not pages or page_audience(pages[-1][1]) != "teacher":
        return None
    following = next(_NEXT_LINE.finditer(text, end))[1]
    return pages[-1].start() if following and not page_audience(following) else None
