"""Programs, which keep their lines and indents."""

import re
from collections.abc import Sequence
from itertools import pairwise

from handoutkit.content.nodes import Emphasis, Gap, Passage, Words
from handoutkit.readers.pages.flow.paragraphs import Paragraph

_DEEPEST = 24  # spaces
_PROGRAM = re.compile(r"[=;{}()\[\]<>_#]|\d|^\W")


def is_typewritten(paragraphs: Sequence[Paragraph]) -> bool:
    """Whether the whole sheet is in a typewriter's letters, which then mean nothing."""
    return 2 * sum(p.is_all(Emphasis.CODE) and not _PROGRAM.search(p.text) for p in paragraphs) > len(
        paragraphs
    )


def is_program(paragraph: Paragraph) -> bool:
    words = (word for line in paragraph.lines for word in line.words)
    if not paragraph.is_all(Emphasis.CODE) or any(
        w.link or (w.inline and not isinstance(w.inline, Gap)) for w in words
    ):
        return False
    return len(paragraph.breaks) == len(paragraph.lines) - 1 and bool(
        paragraph.breaks or not paragraph.marker
    )


def as_code(paragraph: Paragraph, left: float) -> Passage:
    """`left` is where a line without an indent begins."""
    first = min(paragraph.lines[0].words, key=lambda word: bool(word.inline))
    letter = (first.right - first.left) / len(first.text) or 1
    steps = [below.baseline - above.baseline for above, below in pairwise(paragraph.lines)]
    are_apart = [False, *(round(step / max(min(steps), first.size)) > 1 for step in steps)]
    rows = (
        "\n" * is_apart + " " * min(round((line.box.left - left) / letter), _DEEPEST) + line.typed
        for line, is_apart in zip(paragraph.lines, are_apart, strict=True)
    )
    return Passage((Words("\n".join(rows)),), "code")
