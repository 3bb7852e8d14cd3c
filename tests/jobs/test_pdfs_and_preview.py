import zipfile
from pathlib import Path

import pytest
from PIL import Image

from support.builders import PROSE
from support.files import SAMPLES
from support.pdfs import pdf_facts

CLASS_LIST = SAMPLES / "class-list.csv"


def assert_accessible(data, title, alt_text):
    facts = pdf_facts(data)
    assert (facts.title, facts.language[:2], facts.is_universal) == (title, "en", True)
    assert "H1" in facts.tags
    assert facts.fonts_embedded == {True}
    assert all(facts.alt_texts) and any(alt_text in text for text in facts.alt_texts)


@pytest.mark.libreoffice
def test_export_makes_accessible_pdfs(run):
    assert run("export", "gift-a-piece", "--variant", "shape-markers", "--format", "pdf").code == 0
    data = Path("handouts/players/shape-markers/gift-a-piece-shape-markers.pdf").read_bytes()
    assert_accessible(data, "Gift-a-piece", "circle, circle, square, square")
    assert Path("handouts/teacher/gift-a-piece-shape-markers-teacher.pdf").exists()


@pytest.mark.libreoffice
def test_adapt_and_pack_make_accessible_pdfs(run, doc, tmp_path):
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture()))
    assert run("adapt", path, "--format", "pdf").code == 0
    assert [file.name for file in Path("adapted").glob("sheet*")] == ["sheet-large-print.pdf"]
    assert_accessible(Path("adapted/sheet-large-print.pdf").read_bytes(), "Pond life", "A grey sky")
    assert run("pack", CLASS_LIST, path, "--format", "pdf", "-o", "pack.zip").code == 0
    with zipfile.ZipFile("pack.zip") as archive:
        assert len([name for name in archive.namelist() if not name.startswith("print/")]) == 9
        assert_accessible(archive.read("learners/Learner G/sheet-extra-large.pdf"), "Pond life", "A grey sky")


@pytest.mark.libreoffice
def test_a_preview_has_the_looks_side_by_side_and_replaces_only_itself(run):
    arguments = (
        "preview",
        "gift-a-piece",
        "--variant",
        "high-contrast",
        "--variant",
        "dark",
        "-o",
        "looks.png",
    )
    assert run(*arguments).code == 0
    with Image.open("looks.png") as sheet:
        grounds = [sheet.getpixel((x, sheet.height - 40)) for x in (sheet.width // 4, sheet.width * 3 // 4)]
    assert grounds == [(255, 255, 0), (0, 0, 0)]
    assert run(*arguments).code == 0
    Image.new("RGB", (9, 9)).save("looks.png")
    assert run(*arguments).code == 1


@pytest.mark.libreoffice
def test_a_preview_gets_no_warning_for_a_teachers_page_that_it_does_not_show(run):
    Path("game.md").write_text(
        "# Player page: Go\n\nHop.\n\n# Teacher page: Notes\n\nAntidisestablishmentarianism"
    )
    outcome = run("preview", "game.md", "--size", 72, "-o", "looks.png")
    assert (outcome.code, outcome.err) == (0, "")


@pytest.mark.parametrize(
    "arguments",
    [
        ("export", "--format", "pdf", "--format", "docx"),
        ("adapt", SAMPLES / "handouts", "--format", "pdf"),
        ("pack", CLASS_LIST, "--format", "pdf", "-o", "pack.zip"),
        ("preview", "-o", "looks.png"),
        ("check", SAMPLES / "handouts", "--printed"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_without_libreoffice_the_message_says_how_to_get_it_and_nothing_is_written(
    run, monkeypatch, arguments
):
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", "nowhere")
    outcome = run(*arguments)
    assert (outcome.code, list(Path().iterdir())) == (2, [])
    assert "libreoffice.org/download" in outcome.err
