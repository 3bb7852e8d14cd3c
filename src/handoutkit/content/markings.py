"""The ways of making words stand out that stay easy to read."""

from collections.abc import Collection
from typing import TypeAlias

Marking: TypeAlias = frozenset[str]
"""Some of "bold", "underlined", "double" and "boxed", as the files of words call them. One line at most."""

PLAIN: Marking = frozenset()
BOLD, UNDERLINED, DOUBLE, BOXED = (frozenset([name]) for name in ("bold", "underlined", "double", "boxed"))
LINES = UNDERLINED | DOUBLE


def unused_markings(used: Collection[Marking], box: Marking, is_underlining_named: bool) -> list[Marking]:
    """Those with a line or box that mean nothing yet, the plainest first."""
    ladder = [UNDERLINED, DOUBLE, box, BOXED | DOUBLE]
    if is_underlining_named and not any(marking & LINES for marking in used):
        ladder = [box, DOUBLE, BOXED | DOUBLE]  # the learner is to underline, so ours would pass for answers
    return [marking for marking in ladder if marking not in used]


def clash(one: Marking, other: Marking) -> bool:
    """Whether a word that had both would show only one."""
    return bool(one & LINES and other & LINES) or one & other >= BOXED
