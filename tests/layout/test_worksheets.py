"""The worksheet fences on paper."""

import re

import pytest

import handoutkit
from handoutkit.office.opening import open_document
from handoutkit.office.text import text_of
from handoutkit.readers.activity.built_in import starters
from handoutkit.variant import variant_descriptions
from support.activities import export, fence
from support.files import SAMPLES, documents_in, everything_in
from support.pages import faults, paragraph_texts, print_pages
from support.schemas import schema_errors

SHEETS = [*starters().values(), SAMPLES / "fractions-at-the-bakery.md"]
HUGE = handoutkit.look(size=48)
LOOKS = [*map(handoutkit.look, variant_descriptions()), HUGE]
ANIMALS = ["newt", "frog", "toad", "duck", "swan", "pike", "carp", "vole", "wasp", "moth", "crab", "seal"]


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    report = handoutkit.export(SHEETS, folder, variants=LOOKS, formats=["docx", "odt"])
    assert (report.errors, report.warnings) == ([], [])
    assert [finding.message for finding in report.findings] == [
        "at 48 pt a word search and its list are on the page after their question"
    ]
    return folder


@pytest.mark.parametrize("name", starters())
def test_a_starter_is_copied_by_name_and_is_no_activity_to_export(run, name):
    assert run("new", "mine.md", "--from", name.upper()).code == 0
    assert run("export", "mine.md", "--variant", "standard").err == ""
    assert run("export", name).code == 2


@pytest.mark.parametrize("look", ["standard", "dark"])
def test_the_sheets_are_valid_and_pass_our_own_check(sheets, look):
    files = documents_in(sheets / "players" / look) + sorted(sheets.glob(f"teacher/*-{look}-teacher.*"))
    assert [error for path in files for error in schema_errors(path)] == []
    assert handoutkit.check(files, variant=look).findings == []


@pytest.mark.parametrize("name", ["bingo", "choices", "gaps", "match", "word-search"])
def test_the_order_is_the_same_in_every_look_and_format(sheets, name):
    def order(path):
        text = re.sub(r"(Card|part|Part) \d+( of \d+)?|\(\d+\)", "", " ".join(paragraph_texts(path)))
        return list(dict.fromkeys(word for word in re.findall(r"[^\W_]+", text) if word in typed))

    typed = re.findall(r"\w+", starters()[name].read_text("utf-8").split("```")[1].partition("\n")[2])
    typed += list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") * (name == "word-search")
    orders = {tuple(order(path)) for path in sheets.glob(f"players/*/{name}-*")}
    assert len(orders) == 1 and len(next(iter(orders))) > 2


@pytest.mark.parametrize(
    ("name", "secrets"),
    [
        ("sums", [">624<", "16.25", "1058", "remainder"]),
        ("bingo", ["×"]),
        ("word-search", ["column 1", ", down"]),
    ],
)
def test_no_key_is_anywhere_in_a_players_file(sheets, name, secrets):
    teacher = everything_in(sheets / f"teacher/{name}-standard-teacher.docx")
    assert all(secret in teacher for secret in secrets)
    for path in sheets.glob(f"players/standard/{name}-*"):
        assert [secret for secret in secrets if secret in everything_in(path)] == []


@pytest.mark.parametrize("name", ["bingo", "dominoes", "board"])
def test_what_is_cut_out_has_png_sheets(tmp_path, name):
    report = handoutkit.export([starters()[name]], tmp_path, variants=["giant"], formats=["png"])
    assert f"{name}-giant-{name}-1.png" in {path.name for path in report.written}


@pytest.mark.libreoffice
@pytest.mark.parametrize("look", [LOOKS[0], HUGE], ids=lambda look: look.name)
def test_the_sheets_print_with_their_tasks_whole(sheets, tmp_path, look):
    together = {
        "choices": ["Tick two", "ant", "snail"],
        "match": ["Join", "dog", "hen", "puppy", "chick"],
        "sums": ["12.5", "3.75"],
    }
    for path, pages in print_pages(documents_in(sheets / "players" / look.name), tmp_path).items():
        assert faults(path, pages, look.size) == [], path.name
        words = together.get(path.name.removesuffix(f"-{look.name}{path.suffix}"), [])
        assert any(all(word in page.text for word in words) for page in pages), path.name
        if "word-search" in path.name:
            (page,) = [page for page in pages if "frog" in page.text]
            assert len(re.findall(r"^(?:[A-Z] ){4}[A-Z]$", page.text, re.MULTILINE)) == 5


@pytest.mark.libreoffice
def test_each_page_of_a_long_text_has_its_word_bank(tmp_path):
    text = " ".join(f"Down by the old pond we saw one more [[{animal}]] today." for animal in ANIMALS)
    report, files = export(f"Fill the gaps.\n\n{fence('gaps', text)}", tmp_path, "giant")
    assert report.findings == []
    for pages in print_pages(files, tmp_path).values():
        assert len(pages) > 2 and sum(len(re.findall("_+", page.text)) for page in pages) == len(ANIMALS)
        assert all(animal in page.text for page in pages for animal in ANIMALS)


@pytest.mark.libreoffice
def test_units_stand_under_units(tmp_path):
    _, files = export(fence("sums", "987.5 + 4 + 23.06"), tmp_path, "dyslexia-friendly")
    for (page,) in print_pages(files, tmp_path).values():
        left = {letter["text"]: letter["x0"] for letter in page.letters}
        assert left["7"] == pytest.approx(left["4"], abs=0.5) == pytest.approx(left["3"], abs=0.5)


def test_pairs_that_no_page_holds_become_lists_with_a_finding(tmp_path):
    report, (docx, _) = export(fence("match", *(f"{a} = {a[::-1]}" for a in ANIMALS)), tmp_path, HUGE)
    assert "lists with gaps for letters" in report.findings[0].message
    assert "newt ___" in paragraph_texts(docx)


def test_a_bingo_card_too_wide_for_any_page_comes_in_parts_with_a_warning(tmp_path):
    items = [f"{animal}watching" for animal in ANIMALS]
    report, (docx, _) = export(fence("bingo", "1 card", "4 x 2", *items), tmp_path, HUGE)
    assert "each bingo card comes in" in report.warnings[0].message
    assert len(set(paragraph_texts(docx)) & set(items)) == 8


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_an_adapted_export_keeps_each_domino_in_one_row(tmp_path, suffix):
    def pieces(path):
        (table,) = open_document(path).tables
        rows = [[text_of(cell.flow) for cell in row.cells] for row in table.rows]
        return [row[start : start + 2] for row in rows for start in range(0, len(row), 2) if row[start]]

    _, (path,) = export(
        fence("dominoes", *(f"{a} = {a[::-1]}" for a in ANIMALS[:5])), tmp_path, formats=[suffix]
    )
    (result,) = handoutkit.adapt([path], tmp_path / "adapted", variants=["giant"]).written
    assert pieces(result) == pieces(path) and len(pieces(path)) == 5
    assert len(open_document(result).tables[0].rows) == 5


def test_a_word_search_that_leaves_its_question_behind_gets_a_finding(tmp_path):
    report, _ = export(
        f"## Words\n\n1. Find them all.\n\n{fence('word-search', *ANIMALS[:8])}", tmp_path, "giant"
    )
    assert ["page after their question" in finding.message for finding in report.findings] == [True]


@pytest.mark.libreoffice
def test_a_numbered_question_shares_the_page_of_its_pieces(tmp_path):
    _, files = export(f"2. Make a loop.\n\n{fence('dominoes', 'a = b', 'c = d', 'e = f')}", tmp_path)
    assert [len(pages) for pages in print_pages(files, tmp_path).values()] == [1, 1]
