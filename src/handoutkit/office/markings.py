"""The ways of making words stand out that stay easy to read."""

from typing import TypeAlias

from handoutkit.office.formats import TextFormat

Marking: TypeAlias = frozenset[str]
"""Some of "bold", "underlined", "double" and "boxed", as the files of words call them. One line at most."""

PLAIN: Marking = frozenset()
BOLD, UNDERLINED, DOUBLE, BOXED = (frozenset([name]) for name in ("bold", "underlined", "double", "boxed"))
LINES = UNDERLINED | DOUBLE


def marking_of(format: TextFormat) -> Marking:
    line = (DOUBLE if format.doubled else UNDERLINED) if format.underline else PLAIN
    return line | (BOLD if format.bold else PLAIN) | (BOXED if format.boxed else PLAIN)


def marked(format: TextFormat, marking: Marking) -> TextFormat:
    """The format with this marking and no other. A double line wins over a single one."""
    return format._replace(
        bold="bold" in marking,
        underline=bool(marking & LINES),
        doubled="double" in marking,
        boxed="boxed" in marking,
    )
