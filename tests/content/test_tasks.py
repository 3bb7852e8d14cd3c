"""Tasks are found from structure alone, and a long one breaks at its best seam."""

import pytest

from handoutkit.content.cues import Cue
from handoutkit.content.tasks import find_bonds, find_tasks, page_sized_groups

LINE = "_" * 40
KINDS = {
    "": "space",
    "PICTURE": "picture",
    "TABLE": "table",
    "ROW": "row",
    "HEADING": "heading",
    "MARK": "mark",
}


def cues(lines):
    return [Cue(KINDS[line]) if line in KINDS else Cue("text", line) for line in lines]


@pytest.mark.parametrize(
    "tasks",
    [
        [["1. Which is a toad?", "PICTURE", "A) this", "B) that"], ["", "2. And why?", LINE, LINE]],
        [["1.- Missä se on?", LINE], ["2.- Miksi?", "", "", ""], ["3.- Kuka?", "TABLE", "ROW"]],
        [["HEADING", "Q1 Name it.", "[2 marks]", LINE], ["MARK", "Q2 Name another.", LINE]],
        [
            ["1) Read the table.", "TABLE", "ROW", "ROW", "", "Which is larger?", LINE],
            ["2) Draw it.", "", ""],
        ],
        [
            ["A. Fill in the two gaps.", "1. A ______ hops far.", "2. A ______ swims off."],
            ["B. Now draw both of them."],
        ],
        [["ما هذا؟", "☐ نعم", "☐ لا"], ["HEADING", "PICTURE"]],
    ],
)
def test_a_question_is_one_task_with_all_that_it_needs(tasks):
    lines = [line for task in tasks for line in task]
    assert [lines[task.start : task.stop] for task in find_tasks(find_bonds(cues(lines)))] == tasks


def groups(lines, room):
    """Each block is one unit tall."""
    return [
        lines[g.start : g.stop] for g in page_sized_groups(find_bonds(cues(lines)), [1] * len(lines), room)
    ]


def test_a_long_task_breaks_between_its_parts():
    lines = ["1. Look at the pond.", "a) What is in it?", LINE, LINE, "b) What is on it?", LINE, LINE]
    assert groups(lines, 5) == [lines[:4], lines[4:]]
    assert groups(lines, 7) == [lines]


def test_options_stay_together_and_the_picture_with_its_question():
    lines = ["1. Which is it?", "PICTURE", "A) a frog", "B) a toad", "C) a newt"]
    assert groups(lines, 4) == [lines[:2], lines[2:]]


def test_a_long_table_breaks_neither_after_its_question_nor_after_its_first_row():
    found = groups(["Fill it in:", "TABLE", *["ROW"] * 8], 4)
    assert (found[0], found[-1]) == (["Fill it in:", "TABLE", "ROW"], ["ROW", "ROW"])
