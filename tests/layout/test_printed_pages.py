"""The promises about paper, held against what LibreOffice prints."""

import shutil

import pytest

import handoutkit
from handoutkit import look
from support.files import SAMPLES, documents_in, rewrite
from support.pages import convert, faults, print_pages

pytestmark = pytest.mark.libreoffice
HEADINGS = {"How to play", "What to do", "Two examples", "A line that wins", "When you win", "Ways to help"}


def size_of(path):
    return 18 if "large-print" in path.name else 14


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_default_export_prints_as_promised(tmp_path, paper):
    handoutkit.export(out=tmp_path / "out", paper=paper, formats=["docx", "odt"])
    printed = print_pages(documents_in(tmp_path / "out"), tmp_path)
    for path, pages in printed.items():
        assert faults(path, pages, size_of(path), margin_mm=20) == [], path.name
        assert all(page.text.splitlines()[-2] not in HEADINGS for page in pages), path.name
        assert all(("Teacher" in page.text) == ("teacher" in path.name) for page in pages), path.name
        if "shape-markers" in path.name:
            assert all("circle is 0" in page.text for page in pages), path.name
        if path.parent.name == "standard":
            assert len(pages) <= 5
        if path.suffix == ".odt" and paper == "a4":
            assert len(pages) == len(printed[path.with_suffix(".docx")]), path.name


@pytest.mark.parametrize(
    ("variant", "paper"),
    [
        (look("dark", size=12), "a3"),
        (look("dyslexia-friendly", size=22, shapes=True), "letter"),
        (look("giant"), "a4"),
        (look(size=72, shapes=True), "a4"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_any_activity_prints_whole_at_any_size(tmp_path, variant, paper):
    handoutkit.puzzles(tmp_path / "ten.md", grid=10, count=1, seed=1)
    sources = ["gift-a-piece", SAMPLES / "rhyme-pairs.md", tmp_path / "ten.md"]
    report = handoutkit.export(
        sources, tmp_path / "out", variants=[variant], paper=paper, formats=["docx", "odt"]
    )
    assert all("parts" in warning.message for warning in report.warnings)
    for path, pages in print_pages(documents_in(tmp_path / "out/players"), tmp_path).items():
        assert faults(path, pages, variant.size, margin_mm=10) == [], path.name


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_a_file_saved_again_by_libreoffice_still_prints_as_promised(exported, tmp_path, suffix):
    originals = sorted((exported / "players").rglob(f"*.{suffix}"))
    saved = print_pages(convert(originals, suffix, tmp_path), tmp_path)
    for original, (path, pages) in zip(originals, saved.items(), strict=True):
        assert faults(path, pages, size_of(original)) == [], original.name


@pytest.mark.parametrize(
    ("suffix", "name", "pattern", "larger"),
    [
        ("docx", "word/styles.xml", r'(styleId="Normal".*?<w:sz w:val=)"28"', r'\1"32"'),
        ("odt", "styles.xml", r'(style:name="Standard".*?fo:font-size=)"14pt"', r'\1"16pt"'),
    ],
)
def test_one_style_governs_all_body_text(exported, tmp_path, suffix, name, pattern, larger):
    path = shutil.copy(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path)
    rewrite(path, name, pattern, larger)
    (pages,) = print_pages([path], tmp_path).values()
    assert min(round(letter["size"]) for page in pages for letter in page.letters) == 16


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_at_28_pt_the_puzzle_takes_nine_pages_at_most_and_each_board_one(tmp_path, paper):
    variant = look(size=28, bold=True)
    handoutkit.export(out=tmp_path / "out", variants=[variant], paper=paper, formats=["docx", "odt"])
    for path, pages in print_pages(documents_in(tmp_path / "out/players"), tmp_path).items():
        assert faults(path, pages, 28, margin_mm=10) == [], path.name
        (board,) = (page for page in pages if "A B C D" in page.text)
        assert {line[0] for line in board.text.splitlines()} >= set("1234"), path.name
        assert len(pages) <= 9 or "gift" in path.name
