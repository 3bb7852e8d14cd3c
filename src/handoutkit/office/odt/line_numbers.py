"""Line numbers in the margin. One setting holds for the whole document."""

from handoutkit.office.formats import LineNumbers
from handoutkit.office.odt.names import OFFICE, TEXT
from handoutkit.office.xml import Element, find


def read_line_numbers(common: Element) -> LineNumbers | None:
    stated = find(common, OFFICE.styles, TEXT.linenumbering_configuration)
    if stated is None or stated.get(TEXT.number_lines) == "false":
        return None
    return LineNumbers(
        restart="page" if stated.get(TEXT.restart_on_page) == "true" else "never",
        counts_empty_lines=stated.get(TEXT.count_empty_lines) != "false",
    )


def stop_numbering_lines(common: Element) -> None:
    for stated in common.iter(TEXT.linenumbering_configuration):
        stated.set(TEXT.number_lines, "false")
