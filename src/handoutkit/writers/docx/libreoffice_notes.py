"""Notes within a Word equation that only LibreOffice reads.

LibreOffice would print the equation black and at 12 pt, whatever it states. But it copies a bracket's sign
into its StarMath unread, so a bracket can give it commands. Each such bracket stands in a choice that
requires a namespace of LibreOffice's, which Word must skip (ECMA-376, part 3). LibreOffice goes by the prefix
alone, and takes "wpg".
"""

from math import ceil

from handoutkit.writers.docx.markup import m
from handoutkit.writers.markup import Markup, element
from handoutkit.writers.starmath import OVERSIZE, look_commands

PREFIX, NAMESPACE = "wpg", "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"
GROUP_END = " }"  # without the space, it would be read as a brace to print

_COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def look_note(size: float, ink: str, bold: bool) -> str:
    return f"{look_commands(ink, bold)} font sans nitalic {size_note(size)}"


def size_note(size: float) -> str:
    return f"size {ceil(size)} size *{OVERSIZE} {{"


def restated(commands: str, size: float, ink: str, bold: bool) -> str:
    """The same note for another look."""
    if commands.startswith("color"):
        return look_note(size, ink, bold)
    return size_note(size) if commands.startswith("size") else commands


def note(commands: str) -> Markup:
    bracket = m("d", m("dPr", m("begChr", val=commands), m("endChr", val=" ")), m("e"))
    choice = element("mc:Choice", {f"xmlns:{PREFIX}": NAMESPACE, "Requires": PREFIX}, bracket)
    return element("mc:AlternateContent", {"xmlns:mc": _COMPATIBILITY}, choice)
