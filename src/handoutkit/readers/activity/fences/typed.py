"""A fence as it was typed, and the ways of typing that several fences share."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from handoutkit.content.nodes import ContentBlock, Inlines, Picture, Words, plain_text
from handoutkit.problems import excerpt
from handoutkit.readers.activity.dollars import outside_maths
from handoutkit.readers.activity.source import ActivityFile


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

    @cached_property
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
        first_lines: dict[Inlines, int] = {}
        for line, label in labels:
            if first_lines.setdefault(label, line) != line:
                self.error(line, f'"{excerpt(identity(label))}" is in this fence twice', advice)


def split_at(sign: str, text: str) -> list[str]:
    """At each match of a regular expression, but not in maths, in a picture or after a backslash."""
    masked = re.sub(r"\\.|!\[[^\[\]]*\]\([^()]*\)", lambda found: "x" * len(found[0]), outside_maths(text))
    edges = [0, *(edge for found in re.finditer(sign, masked) for edge in found.span()), len(text)]
    return [text[start:stop].strip() for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def described(label: Inlines) -> Inlines:
    """With each picture's description in its place, which keeps a key short."""
    return tuple(Words(f"[{inline.alt}]") if isinstance(inline, Picture) else inline for inline in label)


def identity(label: Inlines) -> str:
    """What it says, however it is set."""
    return " ".join(plain_text(described(label)).split()) or repr(label)
