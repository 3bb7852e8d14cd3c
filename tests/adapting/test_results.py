import re
import zipfile
from collections import Counter

import pytest

import handoutkit
from handoutkit.office.opening import open_document
from support.builders import PROSE, awkward_worksheet
from support.files import everything_in
from support.pages import faults, paragraph_texts, print_pages
from support.schemas import schema_errors

LOOKS = ["large-print", "extra-large+high-contrast", "dark", "giant"]


def adapted(path, variant="large-print", **options):
    report = handoutkit.adapt([path], path.parent / "out", variants=[variant], **options)
    assert not report.errors
    return report.written[0], report


def looks_of(path):
    return {run.text: run.format for paragraph in open_document(path).paragraphs for run in paragraph.runs}


def words_of(path):
    return Counter(re.findall(r"[^\W_]+", " ".join(paragraph_texts(path))))


def left_over(report):
    return [(finding.rule, finding.message) for finding in report.findings if finding.level != "fixed"]


@pytest.mark.parametrize("variant", LOOKS)
def test_nothing_is_lost_or_spoilt_and_twice_equals_once(doc, tmp_path, variant):
    path = awkward_worksheet(doc, tmp_path)
    before = path.read_bytes()
    once, report = adapted(path, variant)
    assert path.read_bytes() == before
    assert not words_of(path) - words_of(once)
    assert all(
        kept in everything_in(once)
        for kept in ("Footnote words", "Comment words", "example.org", "A grey sky")
    )
    assert set(schema_errors(once)) <= set(schema_errors(path))
    assert not {"type-size", "contrast", "font", "spacing"} & dict(left_over(report)).keys()
    assert adapted(once, variant)[0].read_bytes() == once.read_bytes()


@pytest.mark.libreoffice
def test_an_awkward_worksheet_prints_whole(doc, tmp_path):
    path = awkward_worksheet(doc, tmp_path)
    sizes = {adapted(path, variant)[0]: handoutkit.look(variant).size for variant in LOOKS}
    for result, pages in print_pages(list(sizes), tmp_path).items():
        found = faults(result, pages, sizes[result], unprinted="Comment words")
        assert found == [], result.name
        assert sum(page.text.count("+ 0 1 1 0 1 1") for page in pages) == 4, result.name


def test_parts_that_need_no_change_keep_their_bytes(doc, tmp_path):
    path = awkward_worksheet(doc, tmp_path)
    added = ("docProps/custom.xml", "settings.xml")
    with zipfile.ZipFile(path) as before, zipfile.ZipFile(adapted(path)[0]) as after:
        assert before.namelist() == [name for name in after.namelist() if name not in added]
        kept = [name for name in before.namelist() if name.endswith((".png", "document.xml.rels"))]
        assert all(before.read(name) == after.read(name) for name in kept)


def test_type_grows_in_order_and_keeps_what_it_means(doc, tmp_path):
    doc.size = 10
    inlines = [
        doc.run("lead", size=12),
        doc.run("poster", size=60),
        doc.run("print()", font="Consolas"),
        doc.run("J", font="Wingdings"),
        doc.run("slanted", italic=True, font="Georgia"),
    ]
    looks = looks_of(adapted(doc.save(tmp_path, doc.p(PROSE, *inlines)))[0])
    assert [looks[text].size for text in (PROSE, "lead", "poster")] == [18, 20, 60]
    assert looks["Ponds"].size >= 22
    assert [looks[text].font for text in ("print()", "J", "slanted")] == ["Consolas", "Wingdings", "Arial"]
    assert (looks["slanted"].bold, looks["slanted"].italic, looks[PROSE].bold) == (True, False, False)


def test_where_all_is_bold_emphasis_is_underlined(doc, tmp_path):
    looks = looks_of(
        adapted(doc.save(tmp_path, doc.p(PROSE, doc.run("never", bold=True))), "high-contrast")[0]
    )
    assert [looks[text].underline for text in ("Ponds", PROSE, "never")] == [False, False, True]


@pytest.mark.parametrize("variant", ["large-print", "high-contrast", "dark"])
def test_swatches_keep_their_colours_and_text_on_a_fill_can_be_read(doc, tmp_path, variant):
    rows = [[doc.p(doc.run("Colour", colour="FFFFFF")), "Name"], ["", "Red"]]
    table = doc.table(rows, [100, 100], fills={(0, 0): "4472C4", (0, 1): "FF0000"})
    result, report = adapted(doc.save(tmp_path, table), variant)
    assert open_document(result).tables[0].rows[1].cells[0].format.fill == "FF0000"
    assert left_over(report) == []


def test_text_that_was_all_but_invisible_is_reported_since_it_may_be_an_answer(doc, tmp_path):
    _, report = adapted(doc.save(tmp_path, doc.p(PROSE, doc.run("Seven", colour="FFFF00"))))
    assert left_over(report) == [
        (
            "contrast",
            "text that had the colour of its ground, unless it stood on a picture or shape, can now be seen",
        )
    ]


def test_a_text_box_joins_the_reading_order_where_it_stood(doc, tmp_path):
    box = doc.box((300, 40), (0, 22), doc.p(PROSE))
    result, report = adapted(doc.save(tmp_path, doc.p("Before", box), doc.p(), doc.p(), doc.p("After")))
    assert [text for text in paragraph_texts(result) if text] == ["Ponds", "Before", PROSE, "After"]
    assert (open_document(result).drawings, left_over(report)) == ([], [])


def test_a_picture_grows_with_the_text_up_to_the_margins(doc, tmp_path):
    doc.size = 9
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture((100, 80))), doc.p(doc.picture((300, 80))))
    small, large = (drawing.format for drawing in open_document(adapted(path)[0]).drawings)
    assert small == pytest.approx((200, 160), abs=0.1)
    assert large == pytest.approx((481, 128), abs=1)


def test_labels_that_a_diagram_has_no_room_for_go_to_a_key(doc, tmp_path):
    doc.size = 8
    boxes = [doc.box((55, 30), (55 * n, 2), doc.p(f"Metamorphosis{'s' * n}")) for n in range(8)]
    result, report = adapted(doc.save(tmp_path, doc.p(PROSE), doc.p(*boxes), *[doc.p()] * 4))
    assert "#2: Metamorphosiss" in paragraph_texts(result)
    assert any("numbered and listed" in message for _, message in left_over(report))


def test_a_shape_that_rings_text_stays_on_it_and_is_reported(doc, tmp_path):
    doc.size = 9
    result, report = adapted(
        doc.save(tmp_path, doc.p("Ring these words", doc.box((40, 12), (20, 1))), doc.p(PROSE))
    )
    (ring,) = open_document(result).drawings
    assert (ring.position.x, ring.format.width) == pytest.approx((40, 80), abs=0.1)
    assert ("floating-object", "lines or shapes are drawn over text that has moved") in left_over(report)


@pytest.mark.parametrize(("columns", "is_turned", "tables"), [(3, False, 1), (5, True, 1), (9, False, 3)])
def test_a_table_widens_then_turns_the_page_then_splits_by_columns(doc, tmp_path, columns, is_turned, tables):
    doc.size = 7
    table = doc.table([["Temperature"] * columns, ["Warm"] * columns], [50] * columns)
    result, report = adapted(doc.save(tmp_path, table))
    document = open_document(result)
    page = document.pages[0].format
    assert (page.width > page.height, len(document.tables)) == (is_turned, tables)
    assert ("page-fit" in dict(left_over(report))) == (tables > 1)
    assert all(len(part.rows) == 2 for part in document.tables)


def test_cards_of_a_fixed_size_that_grow_are_reported(doc, tmp_path):
    doc.size = 9
    _, report = adapted(doc.save(tmp_path, doc.table([[PROSE, PROSE]] * 2, [150, 150], exact=60)))
    assert any("such as cards" in message for _, message in left_over(report))


def test_a_blank_stays_on_the_line_of_its_question(doc, tmp_path):
    doc.size = 10
    (_, line) = paragraph_texts(adapted(doc.save(tmp_path, doc.p("Name: " + "_" * 70)))[0])
    assert re.fullmatch("Name: _{30,42}", line)  # an underscore is 10 pt wide, and 420 pt are left


def test_room_to_write_under_a_long_question_cannot_fill_a_page_alone(doc, tmp_path):
    path = doc.save(tmp_path, doc.p("Why do ponds freeze? " * 20), *[doc.p()] * 6, doc.p("Next question"))
    paragraphs = open_document(adapted(path, "giant")[0]).sections[0].paragraphs
    assert [paragraph.text for paragraph in paragraphs[2:]] == ["", "Next question"]


def test_columns_that_were_typed_with_tabs_stay_in_line(doc, tmp_path):
    doc.size = 10
    pairs = [doc.p("Rain\t\t\t\tWater that falls"), doc.p("Condensation\t\t\tGas that cools")]
    result, _ = adapted(doc.save(tmp_path, *pairs))
    _, *lines = open_document(result).paragraphs[:3]
    assert [line.text.count("\t") for line in lines] == [1, 1]
    (stops,) = {line.format.tabs for line in lines}
    assert 112 + 72 < stops[0].position < 350  # "Condensation" is 112 pt wide, and the gap was 72


def test_coloured_text_is_darkened_and_keeps_its_hue(doc, tmp_path):
    looks = looks_of(adapted(doc.save(tmp_path, doc.p(PROSE, doc.run("blue", colour="0563C1"))))[0])
    red, green, blue = bytes.fromhex(looks["blue"].colour)
    assert red < green < blue < 0xC1


def test_the_paper_changes_only_on_request(doc, tmp_path):
    path = doc.save(tmp_path, doc.p(PROSE))
    for paper, size in ((None, (595, 842)), ("a3", (842, 1191))):
        assert open_document(adapted(path, paper=paper)[0]).pages[0].format[:2] == pytest.approx(size, abs=1)


def test_a_title_is_taken_from_the_heading_but_alt_text_is_never_invented(doc, tmp_path):
    doc.title = ""
    result, report = adapted(doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture(alt=""))))
    assert open_document(result).title == "Ponds"
    assert left_over(report) == [("alt-text", "a picture has no description")]


def test_digits_in_other_peoples_files_are_never_taken_for_symbols(doc, tmp_path):
    result, _ = adapted(doc.save(tmp_path, doc.p("0110 has two zeros")), "shape-markers")
    assert "0110 has two zeros" in paragraph_texts(result)
