"""The language of what handoutkit adds."""

import pytest

from handoutkit.words import speaks_of_measuring, words_for

GERMAN = "Schreibe die Wörter in das Heft und male ein Bild von dem Teich."
PORTUGUESE = (
    "Escreva as instruções para fazer um sanduíche e troque com um colega. " * 8 + "Made by the club."
)


@pytest.mark.parametrize(
    ("text", "declared", "page"),
    [
        ("Write the name of each animal.", "en-GB", "Page 3 of 7"),
        (GERMAN, "de-CH", "Seite 3 von 7"),
        (GERMAN, "en-US", "Seite 3 von 7"),
        ("Écris le nom des animaux qui sont dans la mare.", "", "Page 3 sur 7"),
        ("Escribe el nombre de los animales y las plantas del estanque.", "en-US", "Página 3 de 7"),
        (PORTUGUESE, "en-US", "3 / 7"),
        ("12 + 7 = 19", "en-US", "3 / 7"),
    ],
)
def test_a_declared_language_counts_only_if_the_text_agrees(text, declared, page):
    assert words_for(text, declared).say("place", "page", page=3, pages=7) == page


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("Use your ruler.", True),
        ("How long is it? Measure it.", True),
        ("Miss die Strecke.", True),
        ("Mesure cet angle.", True),
        ("Who was the ruler of Egypt?", False),
        ("The diagram is not drawn to scale.", False),
        ("Measure the temperature.", False),
    ],
)
def test_measuring_is_told_from_other_uses_of_its_words(text, does):
    assert speaks_of_measuring(text) == does
