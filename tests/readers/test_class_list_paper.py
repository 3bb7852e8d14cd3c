"""The paper column takes a colour as well as a size."""

import pytest

from handoutkit.problems import HandoutError
from handoutkit.readers.classlist.reader import read_class_list
from support.class_lists import refusal, warnings, written


@pytest.mark.parametrize(
    ("cell", "size", "colour"),
    [
        ("cream", None, "cream"),
        ("A3 yellow", "A3", "yellow"),
        ("yellow A3", "A3", "yellow"),
        ("Pale blue", None, "pale blue"),
        ("light-green (A3)", "A3", "light green"),
        ("A4, cream paper", "A4", "cream"),
        ("cream-coloured", None, "cream"),
        ("white", None, "white"),
        ("Off-white", None, "ivory"),
        ("DIN A3 hellblau", "A3", "pale blue"),
        ("bleu clair", None, "pale blue"),
        ("Yellow 80gsm", None, "yellow"),
        ("US Letter", "Letter", ""),
        ("a 3", "A3", ""),
        ("", None, ""),
    ],
)
def test_a_size_and_a_colour_are_read_in_any_order(tmp_path, cell, size, colour):
    (learner,) = read_class_list(written(tmp_path, [["name", "paper"], ["A", cell]])).learners
    assert (learner.paper and learner.paper.name, learner.needs.paper_colour) == (size, colour)
    assert learner.variant.name == "standard"


@pytest.mark.parametrize(
    ("look", "colours", "paper", "words"),
    [
        ("", "", "A3 yelow", 'did you mean "yellow"'),
        ("", "", "glossy", 'no paper called "glossy"'),
        ("", "", "A5 cream", "no paper called"),
        ("", "", "not yellow", "no paper called"),
        ("", "", "A4 coloured", "does not say which"),
        ("", "", "pale", "does not say which"),
        ("", "", "cream / yellow", "two colours of paper"),
        ("", "", "A3 A4", "two papers"),
        ("", "", "dark blue", "7:1 is needed"),
        ("", "", "red", "7:1 is needed"),
        ("", "blue-on-white", "green", "7:1 is needed"),
        ("dark", "", "cream", "dark ground"),
    ],
)
def test_paper_that_is_unclear_or_hard_to_read_on_is_an_error(tmp_path, look, colours, paper, words):
    problem = refusal(
        written(tmp_path, [["name", "variant", "colours", "paper"], ["A", look, colours, paper]])
    )
    assert "row 2" in problem.message and words in str(problem)


@pytest.mark.parametrize(
    ("note", "look", "paper", "is_met"),
    [
        ("needs yellow paper", "", "yellow", True),
        ("needs yellow paper", "", "A3 pale yellow", True),
        ("black on yellow", "", "yellow", True),
        ("tinted paper", "", "green", True),
        ("Irlen", "", "blue", True),
        ("needs yellow paper", "", "cream", False),
        ("needs yellow paper", "high-contrast", "cream", False),
        ("needs yellow paper", "high-contrast", "white", False),
        ("tinted paper", "", "white", False),
    ],
)
def test_a_note_is_met_by_the_paper_that_will_be_used(tmp_path, note, look, paper, is_met):
    path = written(tmp_path, [["name", "variant", "paper", "notes"], ["A", look, paper, note]])
    if is_met:
        assert not [message for message in warnings(path) if "row 2" in message]
    else:
        assert "would not meet" in refusal(path).message


@pytest.mark.parametrize("title", ["Paper colour", "Paper color", "Coloured paper?", "Colour of paper"])
def test_the_colour_may_have_a_column_of_its_own(tmp_path, title):
    rows = [["name", "Paper size", title], ["A", "A3", "sky blue"], ["B", "", "N"]]
    first, second = read_class_list(written(tmp_path, rows)).learners
    assert (first.paper.name, first.needs.paper_colour, second.needs.paper_colour) == ("A3", "pale blue", "")


@pytest.mark.parametrize(
    ("title", "cell", "words"),
    [
        ("Coloured paper", "yes", "which colour"),
        ("Coloured paper", "x", "which colour"),
        ("Notes", "needs yellow paper", 'a column headed "paper"'),
    ],
)
def test_a_need_for_coloured_paper_says_what_to_write(tmp_path, title, cell, words):
    with pytest.raises(HandoutError, match=words):
        read_class_list(written(tmp_path, [["name", title], ["A", cell]]))
