"""The names and titles that keep a file from learners, and those that only look as if they might."""

import pytest

from handoutkit.inputs.teachers_words import keys_among, line_says_so, name_says_so, title_says_so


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


def test_a_topics_last_word_does_not_make_a_key_harmless():
    keys = """Test A Key | test a key | Unit 3A key | Part A solutions | Paper A solution | Set A teacher copy
        Creative writing ANSWERS | creative writing answers | CREATIVE WRITING ANSWERS | Matching answers
        Phonics check answers | Word match answers | Concept map key | Classification KEY | Map KEY
        Ursa Major key | Quiz and key | Copy of solutions | Solutions of test 2 | Word problem solution
        Decision making solutions | Answer key vocabulary | Answer Key Stage 2 | Estimating ANSWERS
        Corrigé les fractions | Correction dictée | hoja de soluciones | Solución del examen | hw_sol
        Test 2 sol | sums SOL | sums (sol)-large-print | Teacher Fractions | Teacher Fractions-large-print
        Teacher Fractions notes | Teacher Smith answers | Ex 3 ans"""
    assert [name for name in each(keys) if not name_says_so(name)] == []


def test_an_everyday_use_of_a_word_marks_nothing():
    names = """el sol | El Sol-large-print | el_sol | Rey Sol | Sol | clave de sol | le sol | la clave
        saline solution | Copper sulfate solution | The Final Solution | concentration of solutions
        Solutions to climate change | Solución de problemas | solution aqueuse | La guerre de Cent Ans
        Using a key | Week 3 map key | Leaf identification key | lock and key | Florida Keys | Mystery solved
        sums without ANSWERS | Check your ANSWERS | Estimating answers | find the answers
        dictée sans corrigé | Key unit vocabulary | Keys to success | Head teacher letter
        Teacher Smith spelling | Teacher Ana's class | Profesora García - sumas | card for teacher day"""
    assert [name for name in each(names) if name_says_so(name)] == []


def test_a_folder_may_be_named_for_a_person():
    people = "Teacher Smith | Teacher J. Smith | Year 4 Teacher O'Neill | Lehrerin Müller | Profesora García"
    theirs = "Teacher | Teacher Resources | Teacher Only | Teacher Week 3 | teacher stuff | Teacher Smith KEY"
    assert [name for name in each(people) if name_says_so(name, is_folder=True)] == []
    assert [name for name in each(theirs) if not name_says_so(name, is_folder=True)] == []


def test_a_name_that_is_another_with_a_mark_added_is_its_key():
    keys = {"Classification key", "algebra sol-large-print-22pt", "Teacher Roman roads"}
    others = {"classification", "Algebra-large-print", "Roman roads", "Roman roads no answers", "map key"}
    assert keys_among(keys | others) == keys


@pytest.mark.parametrize("says_so", [title_says_so, lambda line: line_says_so(line, in_a_table=False)])
def test_a_line_may_say_what_it_answers_in_any_language(says_so):
    keys = """Corrigé | CORRIGÉ : | Corrigé de l’exercice 3 | Corrigé du contrôle de maths.
        Corrigé fractions
        Correction | Correction de la dictée | Réponses aux questions | Solutions des exercices
        Voici le corrigé du devoir. | Fractions – corrigé | Éléments de réponse | Soluciones
        Soluciones de los ejercicios | Soluciones tema 2 | Respuestas del examen | Solución del examen
        Hoja de soluciones | Estas son las soluciones. | Clave de respuestas del tema 4 | Respuestas correctas
        Lösungen zum Arbeitsblatt | Answers to test 2 | This is the answer key. | Mark scheme for paper 1"""
    others = """Corrige les fautes | Corrige las frases | Ton travail sera corrigé | Réponses : ______
        Entoure les bonnes réponses | Réponses à écrire sur la feuille | Solutions aqueuses
        Escribe las respuestas | Respuestas en el cuaderno | Solución de problemas | Solución: ______
        Answers to part B go in the box | Answers to be written in ink | Answers for question 1: ______
        These are the answers. Write the questions. | Key to the map | Key exam words"""
    assert [line for line in each(keys) if not says_so(line)] == []
    assert [line for line in each(others) if says_so(line)] == []


def test_a_colon_after_the_title_is_no_blank():
    assert title_says_so("Soluciones:") and title_says_so("Réponses aux exercices :")
    assert not title_says_so("Teacher:") and not line_says_so("Vérifie avec le corrigé", in_a_table=False)
