"""A fence as it was typed, and the ways of typing that several fences share."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handoutkit.content.nodes import ContentBlock, Emphasis, Inline, Inlines, Picture, Words, plain_text
from handoutkit.problems import excerpt
from handoutkit.readers.activity.dollars import outside_maths
from handoutkit.readers.activity.source import ActivityFile

_BULLET = re.compile(r"[-•]\s+()(\S.*)")
_NUMBER = re.compile(r"\(?([0-9]{1,3}|[a-zA-Z])[.)]\s+(\S.*)")


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class TypedFence:
    start: int  # the number of its opening line
    content: Sequence[str]  # its lines, with their indents, and the empty ones
    source: ActivityFile
    read_text: Callable[[Sequence[str]], tuple[ContentBlock, ...]]  # as the page would, in the fence's place
    is_wrong: bool = False

    @property
    def lines(self) -> list[Line]:
        """Those that hold something."""
        numbered = enumerate(self.content, self.start + 1)
        return [Line(number, text.strip()) for number, text in numbered if text.strip()]

    def error(self, line: int, message: str, advice: str) -> None:
        self.is_wrong = True
        self.source.error(line, message, advice)

    def holds(self, count: int, fewest: int, most: int, things: str) -> bool:
        """If not, that is an error."""
        if count < fewest:
            self.error(
                self.start, f"this fence needs at least {fewest} {things}", "put each on a line of its own"
            )
        elif count > most:
            message = f"this fence has {count:,} {things}, and the limit is {most}"
            self.error(self.start, message, "split it into several fences")
        return fewest <= count <= most

    def refuse_repeats(self, labels: Iterable[tuple[int, Inlines]], advice: str) -> None:
        first_lines: dict[str, int] = {}
        for line, label in labels:
            if first_lines.setdefault(identity(label), line) != line:
                self.error(line, f'"{excerpt(plain_text(described(label)))}" is in this fence twice', advice)


def without_markers(lines: Sequence[Line]) -> list[Line]:
    """Without the bullets, numbers or letters that all of them were typed with."""
    for pattern in (_BULLET, _NUMBER):
        found = [item for line in lines if (item := pattern.fullmatch(line.text))]
        if len(found) == len(lines) and (pattern is _BULLET or _count_up([item[1] for item in found])):
            return [Line(line.number, item[2]) for line, item in zip(lines, found, strict=True)]
    return list(lines)


def first_number(lines: Sequence[Line]) -> int:
    """The one that they were typed with, or 1."""
    first = _NUMBER.fullmatch(lines[0].text)
    return int(first[1]) if first and first[1].isdigit() else 1


def _count_up(markers: Sequence[str]) -> bool:
    if all(map(str.isdigit, markers)):
        return True
    return [marker.lower() for marker in markers] == [chr(ord("a") + n) for n in range(len(markers))]


def split_at(sign: str, text: str) -> list[str]:
    """At each match of a regular expression, but not in maths, in a picture or after a backslash."""
    masked = re.sub(r"\\.|!\[[^\[\]]*\]\([^()]*\)", lambda found: "x" * len(found[0]), outside_maths(text))
    edges = [0, *(edge for found in re.finditer(sign, masked) for edge in found.span()), len(text)]
    return [text[start:stop].strip() for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def described(label: Inlines) -> Inlines:
    """With each picture's description in its place, which keeps a key short."""
    return tuple(Words(f"[{inline.alt}]") if isinstance(inline, Picture) else inline for inline in label)


def identity(label: Inlines) -> str:
    """The same for labels that a player could not tell apart."""
    return " ".join("".join(map(_identity, described(label))).split())


def _identity(inline: Inline) -> str:
    if not isinstance(inline, Words):
        return plain_text([inline]) or repr(inline)
    return (
        "^" * (Emphasis.RAISED in inline.emphasis) + "_" * (Emphasis.LOWERED in inline.emphasis) + inline.text
    )
