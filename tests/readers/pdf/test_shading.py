"""Shading that tells some cells from others is marked for the learner, or else reported."""

import pytest

import handoutkit
from handoutkit.office.opening import open_document

GREEN, PALE_GREEN, GREY = (0.57, 0.82, 0.31), (0.89, 0.94, 0.85), (0.85, 0.85, 0.85)
ROWS = [["3", "8", "5"], ["2", "7", "4"], ["1", "6", "9"]]


def adapted(page, question, fill, cells, rows=ROWS, format="docx"):
    """The underlined words, and whether there is a finding about colour."""
    for y, x in cells:
        page.box(60 + x * 100, 120 + y * 24, 100, 24, fill=fill)
    path = page.text(60, 100, question).table(60, 120, rows).save()
    report = handoutkit.adapt([path], path.parent / "out", formats=[format])
    runs = (run for p in open_document(report.written[0]).paragraphs for run in p.runs)
    is_reported = any(f.rule == "contrast" and f.level != "fixed" for f in report.findings)
    return [run.text for run in runs if run.format.underline], is_reported


@pytest.mark.parametrize(
    ("called", "fill", "name", "format"),
    [
        ("green", GREEN, "green", "docx"),
        ("green", PALE_GREEN, "green", "odt"),
        ("shaded", GREY, "grey", "docx"),
    ],
)
def test_cells_that_the_sheet_speaks_of_get_a_cue(page, called, fill, name, format):
    found = adapted(page, f"Add up the numbers in the {called} boxes.", fill, [(0, 1), (1, 2)], format=format)
    assert found == ([f"{name} background = underlined", "8", "4"], False)


@pytest.mark.parametrize(
    ("question", "cells", "rows"),
    [
        ("What do you notice about the numbers?", [(0, 1), (1, 2)], ROWS),
        ("Add up the numbers in the green row.", [(1, 0), (1, 1), (1, 2)], ROWS),
        ("Add up the numbers in the green boxes.", [(1, 0)], [["3"], ["8"], ["5"]]),
    ],
)
def test_other_shading_that_may_matter_is_reported(page, question, cells, rows):
    assert adapted(page, question, GREEN, cells, rows) == ([], True)


@pytest.mark.parametrize("cells", [[(y, x) for y in (0, 2) for x in range(3)], [(y, 0) for y in range(3)]])
def test_headers_and_bands_are_decoration(page, cells):
    assert adapted(page, "Add up the numbers in the table.", GREEN, cells) == ([], False)
