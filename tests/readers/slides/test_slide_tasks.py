"""Tasks that are put together from loose shapes can still be done."""

import re

import pytest

from handoutkit.content.nodes import Passage, Words, WritingLines
from support.decks import TWO_COLUMNS, numbered


def fraction(slide, x, y, over, under):
    slide.text(x, y, over, width=30) if over else slide.shape(x, y, 28, 28)
    slide.line(x - 2, y + 31, x + 32, y + 31), slide.text(x, y + 33, under, width=30)


def test_sums_of_drawn_fractions_keep_their_rows(slide, read):
    for y, under in ((150, "4"), (300, "5")):
        fraction(slide, 60, y, "1", under), slide.text(130, y + 16, "+", width=30)
        fraction(slide, 200, y, "2", under)
    assert read().lines == ["1/4 + 2/4", "1/5 + 2/5"]


def test_a_box_over_a_bar_is_a_fraction_to_complete(slide, read):
    fraction(slide, 60, 200, "", "8")
    (line,) = read().lines
    assert re.fullmatch(r"\(?\[\s+\]\)?/8", line)


def test_a_ring_between_numbers_is_a_gap(slide, read):
    slide.text(60, 200, "34", width=40), slide.shape(105, 195, 40, 40, form="OVAL")
    slide.text(150, 200, "43", width=40)
    assert read().lines == ["34 ____ 43"]


def test_a_column_sum_keeps_both_its_lines(slide, read):
    (
        slide.text(100, 150, "347", "+ 185", width=80),
        slide.line(100, 205, 180, 205),
        slide.line(100, 250, 180, 250),
    )
    reading = read()
    assert (len(reading.blocks), len(reading.pictures)) == (1, 1)


def test_each_tick_box_begins_a_line(slide, read):
    for x, word in ((60, "Spain"), (260, "Peru")):
        slide.shape(x, 200, 20, 20), slide.text(x + 25, 196, word, width=100)
    assert read().lines == ["☐ Spain", "☐ Peru"]


def test_empty_lines_after_a_question_are_room_to_answer(slide, read):
    slide.text(40, 200, "Why?", "", "", "How?", "", "Read on.", "", "")
    why, how, read_on = (Passage((Words(text),)) for text in ("Why?", "How?", "Read on."))
    assert read().blocks == (why, WritingLines(2), how, read_on)


@pytest.mark.parametrize("is_typed", [False, True])
def test_numbered_and_lettered_columns_stay_side_by_side(deck, read, is_typed):
    slide = deck.slide("Animals", TWO_COLUMNS)
    young = ("calf", "kitten", "pup")
    slide.body("1. cat", "2. dog", "3. cow")
    lettered = (
        f"{a}. {w}" if is_typed else numbered(w, "alphaUcPeriod") for a, w in zip("ABC", young, strict=True)
    )
    slide.body(*lettered, index=2)
    assert read().lines[1:] == ["1. cat||A. calf", "2. dog||B. kitten", "3. cow||C. pup"]


@pytest.mark.parametrize(("instruction", "lines"), [("Match them.", 4), ("Read them.", 7)])
def test_plain_columns_stay_side_by_side_if_they_are_to_be_matched(slide, read, instruction, lines):
    slide.text(40, 150, instruction)
    slide.text(40, 220, "cat", "dog", "cow"), slide.text(450, 220, "calf", "kitten", "pup", width=200)
    assert len(read().lines) == lines


def test_pictures_to_match_are_not_given_the_wrong_captions(slide, read):
    slide.text(40, 130, "Match each picture to its word.")
    for index, word in enumerate(("sun", "moon", "star")):
        slide.picture(40, 180 + index * 110, 80, 80), slide.text(500, 200 + index * 110, word, width=100)
    assert [(len(row[0]), row[2][0].text) for row in read().blocks[1].rows] == [
        (1, "sun"),
        (1, "moon"),
        (1, "star"),
    ]
