"""Reading the marking of a run, and giving it another."""

from handoutkit.content.markings import BOLD, BOXED, DOUBLE, LINES, PLAIN, UNDERLINED, Marking
from handoutkit.office.formats import TextFormat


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
