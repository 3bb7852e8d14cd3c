"""The names and titles that keep a file from learners, and those that only look as if they might."""

import pytest

from handoutkit.inputs.teachers_words import line_says_so, name_says_so, title_says_so


def each(text):
    return [entry.strip() for line in text.strip().splitlines() for entry in line.split("|")]


TEACHERS_NAMES = """
    Fractions ANSWERS | answers | answers week 3 | fractionsanswers | FractionsAnswerKey | answer_key_2
    ANSWERKEY | quiz KEY | quiz3key | Quiz_key_v2 | KEY quiz | quiz (key) | key | key to test 2
    quiz key - Copy | Key 2 | Übung 4 (Lösung) | controle_corrigé
    quiz key-large-print-22pt | Mark Scheme | paper1_markscheme | marking-scheme | Paper 1 MS
    4MA1_1F_ms_2019 | MS paper 2 | solutions | Algebra Solutions final | solutions_algebra
    worked solutions | hw3_solution
    hw3-soln | sums ans | sums answer | Teacher's notes | Teacher’s copy | teacher_s_guide | TeachersEdition
    teacher | Teachers | sums (teacher) | sums-standard-teacher | for the teacher | sums with answers
    answer sheet KEY | short answer questions ANSWERS | key words - answers | solutions and mixtures answers
    Key Stage 2 mark scheme | Brüche Lösungen | Brueche_Loesung | LÖSUNGSBLATT | Lehrer | Lehrerversion
    AB3 Lsg | Musterlösung | dictée corrigé | corrige_dictee | exercices-correction | fiche du prof
    soluciones | Solucionario tema 2 | sumas respuestas | guía del profesor | Bru\u0308che Lo\u0308sungen
"""
HARMLESS_NAMES = """
    answer sheet | AnswerSheet | answer booklet | short answer questions | Short Answers | question and answer
    answer the questions | key words | KEY WORDS | KEY words | keywords | Key Stage 2 | key stage 3 reading
    key events of 1066 | monkey | Turkey | keyboard | dichotomous key | The Lost Key | solutions and mixtures
    Mixtures & solutions | salt solutions | problem and solution | resolutions | my teacher | Dear teacher
    meet the teacher | Ms Patel spelling | MS Word basics | sums | poems | beans | sums no answers
    sums without answers | check your answers | Brüche ohne Lösungen | Lehrerzimmer | mon professeur
    corrige les fautes | error correction | mezclas y soluciones | palabras clave | mark making
    the solar system
"""


@pytest.mark.parametrize("name", each(TEACHERS_NAMES))
def test_a_name_marks_the_teachers_file(name):
    assert name_says_so(name)


@pytest.mark.parametrize("name", each(HARMLESS_NAMES))
def test_a_name_may_use_the_same_words_harmlessly(name):
    assert not name_says_so(name)


def test_a_title_says_so_only_where_the_word_is_a_label():
    keys = """Answers | Fractions – Answer Key | Answers: Fractions | Quiz 3 KEY | Ponds (Teacher)
        Answers to test 2"""
    others = """Answers in the stars | The teacher and the fox | Circle the correct answers | Teacher: Mrs Fox
        Key: each star is two votes | Answers: ______ | Who has the answers? | Solutions and mixtures
        Name\tDate\tTeacher"""
    assert [title for title in each(keys) if not title_says_so(title)] == []
    assert [title for title in each(others) if title_says_so(title)] == []


def test_a_line_that_is_no_heading_must_say_nothing_else():
    assert line_says_so("ANSWERS", in_a_table=False) and line_says_so("Mark scheme", in_a_table=True)
    assert not line_says_so("Answers", in_a_table=True)
    others = """Name ______ Teacher ______ | Show working and underline answers | Check with the answer key
        Key | Answers: | Ask for the mark scheme when you have finished"""
    assert [line for line in each(others) if line_says_so(line, in_a_table=False)] == []
