"""Answers at the back of someone's sheet, in the formats from which no page can be taken off."""

import json
from pathlib import Path

import pytest

from support.builders import PROSE

QUESTIONS = (PROSE, "1. Which bird laughs?", "2. Which bird turns white?")
KEY = ("1. kookaburra", "2. ptarmigan")
NEW_PAGE = None


def adapted(run, doc, folder, *lines):
    """The page, and what is said of hidden content."""
    blocks = (
        doc.page_break() if line is NEW_PAGE else doc.p(line.lstrip("#"), level=line.count("#"))
        for line in lines
    )
    findings = json.loads(run("adapt", doc.save(folder, *blocks), "--format", "html", "--json").out)
    said = " ".join(finding["message"] for finding in findings if finding["rule"] == "hidden-content")
    return Path("adapted/sheet-large-print.html").read_text("utf-8"), said


@pytest.mark.parametrize(
    "start",
    [
        (NEW_PAGE, "#Answers"),
        (NEW_PAGE, "ANSWERS:"),
        (NEW_PAGE, "#Birds - answers"),
        (NEW_PAGE, "Lösungen"),
        ("Mark scheme",),
        ("Answers",),
        ("#Corrigé",),
    ],
    ids=str,
)
def test_a_key_at_the_back_is_left_out_with_a_finding(run, doc, tmp_path, start):
    page, said = adapted(run, doc, tmp_path, *QUESTIONS, *start, *KEY)
    assert ("turns white" in page, "kookaburra" in page, "left out" in said) == (True, False, True)


def test_a_page_that_is_named_a_key_needs_no_numbers(run, doc, tmp_path):
    key = (NEW_PAGE, "#Answer key", "kookaburra, ptarmigan")
    page, said = adapted(run, doc, tmp_path, *QUESTIONS, *key, NEW_PAGE, "#Homework", "Draw one.")
    assert ("kookaburra" in page, "Draw one" in page, "left out" in said) == (False, True, True)


def test_the_sheet_goes_on_after_a_key(run, doc, tmp_path):
    key = (NEW_PAGE, "#Answers", "#Part A", KEY[0], NEW_PAGE, "##Part B", KEY[1])
    page, _ = adapted(run, doc, tmp_path, *QUESTIONS, *key, NEW_PAGE, "#Fish", "1. Which fish leaps?")
    assert ("kookaburra" in page, "ptarmigan" in page, "leaps" in page) == (False, False, True)


def test_a_key_may_repeat_the_questions_and_their_headings(run, doc, tmp_path):
    parts = ("#Birds", "1. Which bird laughs?", "#Fish", "1. Which fish leaps?")
    key = (parts[0], f"{parts[1]} kookaburra", parts[2], "1. salmon")
    page, _ = adapted(run, doc, tmp_path, *parts, NEW_PAGE, "#Answer key", *key, "#Homework", "1. Draw one.")
    assert ("kookaburra" in page, "salmon" in page, "Draw one" in page) == (False, False, True)


@pytest.mark.parametrize(
    "lines",
    [
        (*QUESTIONS, "Answers", "a. ptarmigan", "b. kookaburra"),
        (*QUESTIONS, "3. Which one? Answer: the kookaburra"),
        ("#Answer key", *QUESTIONS, *KEY),
        (*QUESTIONS, "#Answers", "Use these starters.", "1. A kookaburra", "2. It"),
        (*QUESTIONS, "#Answers", "1. The kookaburra laughs when", "2. It turns"),
        (*QUESTIONS, NEW_PAGE, "#Answers", *KEY, "3. emu"),
        ("Cut out the answers and stick them in.", *QUESTIONS, NEW_PAGE, "#Answers", *KEY),
        ("Match each question to its answer.", *QUESTIONS, NEW_PAGE, "#Answers", *KEY),
    ],
    ids=[
        "list to match",
        "one line",
        "whole file",
        "instruction",
        "starters",
        "more answers than questions",
        "to cut out",
        "to match",
    ],
)
def test_what_may_be_for_the_learner_stays_with_a_finding(run, doc, tmp_path, lines):
    doc.heading = ""
    page, said = adapted(run, doc, tmp_path, *lines)
    assert ("kookaburra" in page, "may give answers" in said) == (True, True)


@pytest.mark.parametrize(
    "rest",
    [
        (NEW_PAGE, "#Answers", "1. ________ kookaburra", "2. ________"),
        (NEW_PAGE, "#Mixtures and solutions", "A kookaburra drinks brine."),
        (NEW_PAGE, "Circle the correct answers", *KEY),
        ("Answer: ________ kookaburra",),
    ],
    ids=lambda lines: str(lines[-2:][0]),
)
def test_the_learners_own_pages_stay_without_a_word(run, doc, tmp_path, rest):
    page, said = adapted(run, doc, tmp_path, *QUESTIONS, *rest)
    assert ("kookaburra" in page, said) == (True, "")
