"""The page on which to find a learner's size."""

import re

import docx
import pdfplumber
import pytest

import handoutkit
from handoutkit import HandoutError, variant
from handoutkit.jobs.size_sheet import size_sheet
from support.pages import print_pages
from support.schemas import schema_errors

SIZES = [48, 36, 28, 24, 20, 18, 14]
LANGUAGES, PAPERS = ("en", "de", "fr", "es"), ("a4", "letter", "a3")
LONG = "The quick brown fox jumps over the lazy dog and then runs far away into the deep dark woods to sleep."


def rows(folder):
    tables = docx.Document(folder / "find-a-size.docx").tables
    return {row.cells[1].text: row.cells[0].text for table in tables for row in table.rows[1:]}


def test_each_size_and_look_has_its_own_sentence_of_like_length(tmp_path):
    seen = set()
    for language in LANGUAGES:
        report = size_sheet(tmp_path, language=language, paper="letter")
        assert ([path.name for path in report.written], report.warnings) == (["find-a-size.docx"], [])
        found = rows(tmp_path)
        looks = ["Bold", "High contrast", "Dark", "Dyslexia friendly", "Extra large, 24 pt", "Giant, 36 pt"]
        assert list(found) == [*(f"{size} pt" for size in SIZES), *looks]
        assert all(13 <= len(sentence) <= 18 for sentence in found.values())
        seen |= set(found.values())
    assert len(seen) == len(LANGUAGES) * len(found)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_files_are_valid_and_pass_our_own_checks(tmp_path, language):
    written = size_sheet(tmp_path, formats=["docx", "odt"], language=language).written
    assert [schema_errors(path) for path in written] == [[], []]
    assert handoutkit.check(written, variant="standard").findings == []


def test_a_new_look_needs_no_python(tmp_path, monkeypatch):
    more = variant._definitions() | {"blue-sky": {"about": "", "colours": "navy-on-lightblue"}}
    monkeypatch.setattr(variant, "_definitions", lambda: more)
    size_sheet(tmp_path, paper="letter")
    assert "Blue sky" in rows(tmp_path)


def test_a_sentence_of_ones_own_is_in_every_row(tmp_path):
    size_sheet(tmp_path, sentence=" Tom & <Jo>\nrun. ")
    assert set(rows(tmp_path).values()) == {"Tom & <Jo> run."}


@pytest.mark.parametrize("sentence", [LONG, LONG * 10_000, "Donaudampfschifffahrt"], ids=len)
def test_a_sentence_that_is_too_long_is_refused_with_a_length_that_fits(tmp_path, sentence):
    with pytest.raises(HandoutError) as refusal:
        size_sheet(tmp_path / "out", sentence=sentence)
    assert not (tmp_path / "out").exists()
    most = int(re.search(r"about (\d+) characters", str(refusal.value))[1])
    assert size_sheet(tmp_path, sentence=sentence[:most]).written


def test_a_language_without_sentences_needs_one(tmp_path):
    with pytest.raises(HandoutError, match="sentence of your own"):
        size_sheet(tmp_path, language="pl")
    assert size_sheet(tmp_path, language="pl", sentence="Ala ma kota.").ok


def test_an_edited_sheet_is_kept(tmp_path):
    (path,) = size_sheet(tmp_path).written
    path.write_bytes(b"edited")
    assert size_sheet(tmp_path).kept == [path]


@pytest.mark.libreoffice
def test_it_prints_as_one_page(tmp_path):
    cases = [{"language": code, "paper": paper} for code in LANGUAGES for paper in PAPERS]
    cases += [{"sentence": LONG[:length], "paper": paper} for length in (19, 26, 34) for paper in PAPERS]
    paths = [
        path.rename(tmp_path / f"{number}-{path.suffix[1:]}{path.suffix}")
        for number, options in enumerate(cases)
        for path in size_sheet(tmp_path, formats=["docx", "odt"], **options).written
    ]
    assert [path.name for path, pages in print_pages(paths, tmp_path).items() if len(pages) != 1] == []


@pytest.mark.libreoffice
def test_the_pdf_has_true_sizes_printed_colours_and_a_bar_of_50_mm(tmp_path):
    (path,) = size_sheet(tmp_path, formats=["pdf"], sentence="Queen Bee").written
    with pdfplumber.open(path) as pdf:
        (page,) = pdf.pages
        firsts = [letter for letter in page.chars if letter["text"] == "Q"]
        assert [round(letter["size"], 1) for letter in firsts[: len(SIZES)]] == SIZES
        assert {(1, 1, 0), (0, 0, 0)} <= {tuple(box["non_stroking_color"]) for box in page.rects}
        assert (1, 1, 0) in {tuple(letter["non_stroking_color"]) for letter in firsts}
        assert page.images[0]["width"] * 25.4 / 72 == pytest.approx(50, abs=0.1)
