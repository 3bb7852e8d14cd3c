"""Notes within a Word equation that only LibreOffice reads.

LibreOffice would print the equation black and at 12 pt, whatever it states. But it reads a run as StarMath,
so a run can give it the size and colour. Each such run stands in a choice that requires a namespace of
LibreOffice's, which Word must skip (ECMA-376, part 3). LibreOffice goes by the prefix alone, and takes "wpg".
"""

from math import ceil

from handoutkit.writers.docx.markup import m
from handoutkit.writers.markup import Markup, element, escaped
from handoutkit.writers.starmath import ROUNDING, look_commands

PREFIX, NAMESPACE = "wpg", "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"
GROUP_END = "right none"  # a run's braces would be printed, so a group has brackets that show nothing

_GROUP_START = "left none"
_COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def look_note(size: float, ink: str, bold: bool) -> str:
    return f"{look_commands(ink, bold)} font sans nitalic {size_note(size)}"


def size_note(size: float) -> str:
    return f"size {ceil(size)} size *{ROUNDING} {_GROUP_START}"


def restated(commands: str, size: float, ink: str, bold: bool) -> str:
    """The same note for another look."""
    if commands == GROUP_END:
        return commands
    return size_note(size) if commands.startswith("size") else look_note(size, ink, bold)


def note(commands: str) -> Markup:
    # Newer versions of LibreOffice may put a run in quotes, unless it names a script.
    run = m("r", m("rPr", m("scr", val="roman")), m("t", escaped(commands)))
    choice = element("mc:Choice", {f"xmlns:{PREFIX}": NAMESPACE, "Requires": PREFIX}, run)
    return element("mc:AlternateContent", {"xmlns:mc": _COMPATIBILITY}, choice)
