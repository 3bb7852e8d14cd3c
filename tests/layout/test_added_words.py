"""What handoutkit adds to a learner's page is in the activity's language."""

import re
import tomllib
import zipfile
from pathlib import Path

import pytest

import handoutkit
from handoutkit.office.opening import open_document
from handoutkit.resources import TEMPLATES
from support.pages import paragraph_texts, print_pages

GERMAN = "Lege die Karte auf das Brett und prüfe, ob eine Reihe mit den vier Karten gewinnt."
DUTCH = "Leg de kaart op het bord en kijk daarna goed naar alle vier kaarten in jouw rij. " * 3
GAME = """
```line-check
0000 0001 0010 0011
```
```line-question
0001 0110 1011 1100
```
```board
7 x 7
```
```cards
{0000}
```
"""
ENGLISH_WORDS = re.compile(r"\b(page|part|of|card|line|board|circle|square|join|cut|continued)\b", re.I)


def write_game(text, language=""):
    header = f"---\nlanguage: {language}\n---\n" if language else ""
    Path("x.md").write_text(f"{header}# Player page: X\n\n{text}\n{GAME}", encoding="utf-8")


def all_text(path):
    return " ".join(paragraph.text for paragraph in open_document(Path(path)).paragraphs)


@pytest.mark.parametrize(
    ("text", "stated", "options", "expected"),
    [
        ("Go.", "", (), "Does this line win? Say why."),
        ("Los.", "de-CH", (), "Gewinnt diese Reihe?"),
        (GERMAN, "", (), "Gewinnt diese Reihe?"),
        (GERMAN, "en-GB", (), "Gewinnt diese Reihe?"),
        (GERMAN, "de", ("--language", "es"), "¿Gana esta línea?"),
        (DUTCH, "en-GB", (), "✓ / ✗ ?"),
        ("Привет", "", (), "✓ / ✗ ?"),
    ],
)
def test_the_language_comes_from_the_option_the_header_or_the_text(run, text, stated, options, expected):
    write_game(text, stated)
    run("export", "x.md", "--variant", "standard", "--format", "docx", *options)
    assert expected in all_text("handouts/players/standard/x-standard.docx")


@pytest.mark.parametrize("language", ["de", "es", "nl"])
@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_no_english_is_added_in_another_language_and_adapting_knows_the_legend(run, language, suffix):
    write_game("X", language)
    run("export", "x.md", "--variant", "shape-markers", "--format", suffix)
    path = f"handouts/players/shape-markers/x-shape-markers.{suffix}"
    assert not ENGLISH_WORDS.search(all_text(path))
    (digits,) = handoutkit.adapt([path], variants=["standard"]).written
    assert not re.search("Kreis|círculo|= 0, += 1", all_text(digits))


def test_a_verdict_names_each_shared_position(run):
    write_game("Go.")
    run("export", "x.md", "--variant", "standard", "--format", "docx")
    players = paragraph_texts("handouts/players/standard/x-standard.docx")
    assert "This line wins. All four cards have 0 in position 1 and 0 in position 2." in players
    teacher = paragraph_texts("handouts/teacher/x-standard-teacher.docx")
    assert "This line does not win. No position has the same digit on all four cards." in teacher


def test_a_pack_takes_a_language_too(run):
    write_game("Go.")
    Path("class.csv").write_text("name\nA\n")
    run("pack", "class.csv", "x.md", "-o", "pack.zip", "--language", "fr")
    with zipfile.ZipFile("pack.zip") as pack:
        assert "Cette ligne gagne." in all_text(pack.extract("learners/A/x-standard.docx"))


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_a_translation_has_every_phrase_with_the_same_fields(language):
    def fields(code):
        topics = tomllib.loads((TEMPLATES / "words" / f"{code}.toml").read_text(encoding="utf-8"))
        return {
            (topic, name): set(re.findall(r"(?<!{){(\w+)}", phrase))
            for topic in ("place", "pieces", "tables", "shapes", "line")
            for name, phrase in topics[topic].items()
            if name != "short_positions"
        }

    assert fields(language) == fields("en")


@pytest.mark.libreoffice
def test_every_page_has_its_number_and_the_count(exported, tmp_path):
    paths = sorted((exported / "players/large-print").glob("gift-a-piece-large-print.*"))
    for pages in print_pages(paths, tmp_path).values():
        assert all(f"Page {number} of {len(pages)}" in page.text for number, page in enumerate(pages, 1))
