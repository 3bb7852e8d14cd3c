"""What makes a file pleasant to edit, and usable with a screen reader."""

import re
from pathlib import Path

import pytest

from support.files import alt_texts, body, documents_in, everything_in, part, stored
from support.pages import paragraph_texts
from support.schemas import schema_errors

SCRIPTS = """---
language: ar
---
# Player page: كيف نلعب

هذه لعبة للاعبين

这是一个游戏

=1+1 & <b>
"""


def test_every_document_validates(exported):
    assert {path.name: errors for path in documents_in(exported) if (errors := schema_errors(path))} == {}


def test_docx_and_odt_say_the_same(exported):
    for odt in exported.rglob("*.odt"):
        texts = [[text for text in paragraph_texts(path) if text] for path in (odt, odt.with_suffix(".docx"))]
        assert texts[0] == texts[1]
        assert alt_texts(odt) == alt_texts(odt.with_suffix(".docx"))


def test_every_picture_has_alt_text_and_no_maker_is_named(exported):
    for path in documents_in(exported):
        assert all(alt_texts(path))
        assert not re.search("python-docx|odfpy|<dc:creator", everything_in(path), re.IGNORECASE)
    assert "circle, circle, square, square (0011)" in alt_texts(next(exported.rglob("gift*markers.odt")))


def test_a_docx_has_real_structure_and_no_direct_type(exported):
    path = exported / "players/large-print/balanced-binary-large-print.docx"
    root = body(path)
    assert {"Title", "Heading1", "Heading2", "GridCell"} <= {stored(s, "val") for s in root.iter("{*}pStyle")}
    assert len(list(root.iter("{*}numPr"))) == 8
    assert len(list(root.iter("{*}tblHeader"))) == 2
    assert not list(root.iter("{*}sz", "{*}rFonts", "{*}color", "{*}anchor", "{*}gridSpan", "{*}vMerge"))
    assert part(path, "docProps/core.xml").findtext("{*}title") == "Balanced binary board"
    assert stored(part(path, "word/styles.xml").find(".//{*}lang"), "val") == "en-GB"


def test_an_odt_has_real_structure_and_no_direct_type(exported):
    path = exported / "players/large-print/balanced-binary-large-print.odt"
    root = body(path)
    assert [stored(heading, "outline-level") for heading in root.iter("{*}h")][:2] == ["1", "2"]
    assert len(list(root.iter("{*}list-item"))) == 8
    assert len(list(root.iter("{*}table-header-rows"))) == 2
    assert not list(root.iter("{*}text-properties"))
    assert part(path, "meta.xml").findtext(".//{*}title") == "Balanced binary board"
    assert part(path, "meta.xml").findtext(".//{*}language") == "en-GB"


def test_a_docx_has_no_fault_that_the_validator_misses(exported):
    for path in exported.rglob("*.docx"):
        assert not re.search(r'w:(val|w)="\d+\.\d', everything_in(path))
        ids = [about.get("id") for about in body(path).iter("{*}docPr")]
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("suffix", "right_to_left", "language"),
    [("docx", "<w:bidi/>", 'w:bidi="ar'), ("odt", '"rl-tb"', 'language-complex="ar"')],
)
def test_text_keeps_its_letters_direction_and_language(run, suffix, right_to_left, language):
    Path("world.md").write_text(SCRIPTS, encoding="utf-8")
    run("export", "world.md", "--variant", "standard", "--format", suffix)
    path = Path(f"handouts/players/standard/world-standard.{suffix}")
    assert paragraph_texts(path)[2:] == ["هذه لعبة للاعبين", "这是一个游戏", "=1+1 & <b>"]
    assert right_to_left in everything_in(path)
    assert language in everything_in(path)


def test_light_text_brings_its_own_ground_since_word_prints_no_page_colour(run):
    run("export", "balanced-binary", "--variant", "dark", "--format", "docx")
    path = Path("handouts/players/dark/balanced-binary-dark.docx")
    normal = next(s for s in part(path, "word/styles.xml") if stored(s, "styleId") == "Normal")
    assert stored(normal.find(".//{*}shd"), "fill") == "000000"
    assert {stored(cell.find("{*}shd"), "fill") for cell in body(path).iter("{*}tcPr")} == {"000000"}


def test_a_sheet_reports_a_character_that_no_font_has(run):
    Path("odd.md").write_text("# Player page: Cards\n```cards\nПривет\n\U000f0041\n```", encoding="utf-8")
    outcome = run("export", "odd.md", "--variant", "standard", "--format", "png")
    assert 'leaves out "\U000f0041"' in outcome.err
