"""The ways in which teachers set tasks out, and what each becomes in large type."""

import zipfile

import docx
import pytest

import handoutkit
from handoutkit.office.model import Table
from handoutkit.office.opening import open_document
from handoutkit.office.text import text_of
from support.builders import PROSE, Docx, Odt
from support.schemas import schema_errors


def adapted(path, size=24, **options):
    """The copy and the messages for a person."""
    look = handoutkit.look("large-print", size=size)
    report = handoutkit.adapt([path], path.parent / "out", variants=[look], **options)
    assert not report.errors
    assert set(schema_errors(report.written[0])) <= set(schema_errors(path))
    return open_document(report.written[0]), [f.message for f in report.findings if f.level != "fixed"]


@pytest.fixture
def sheet(doc, tmp_path):
    doc.size = 11
    return lambda *blocks, **options: adapted(doc.save(tmp_path, *blocks), **options)


def texts(document):
    found = (block for section in document.sections for block in section if not isinstance(block, Table))
    return [paragraph.text.replace("\xa0", " ") for paragraph in found if paragraph.text][1:]


def cells(table):
    return [[text_of(cell.flow) for cell in row.cells] for row in table.rows]


def edited(path, part, old, new):
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    assert old.encode() in parts[part]
    parts[part] = parts[part].replace(old.encode(), new.encode(), 1)
    with zipfile.ZipFile(path, "w") as package:
        for name, data in parts.items():
            package.writestr(name, data)
    return path


@pytest.mark.parametrize(
    "rows",
    [
        [["A) newt", "C) toad"], ["B) frog", "D) eel"]],
        [["A)", "newt", "B)", "frog"], ["C)", "toad", "D)", "eel"]],
    ],
)
def test_options_in_a_table_stand_one_a_line(doc, sheet, rows):
    document, _ = sheet(doc.p("Which?"), doc.table(rows, [100] * len(rows[0]), header=False, ruled=False))
    assert texts(document) == ["Which?", "A) newt", "B) frog", "C) toad", "D) eel"]


def test_a_typed_letter_stays_next_to_its_text(doc, sheet):
    (option,) = sheet(doc.p(f"a)\t{PROSE}", tab=150))[0].sections[0].paragraphs[1:]
    assert 22 < option.format.left == -option.format.first < 40


def test_a_word_bank_has_the_same_words_in_fewer_columns(doc, sheet):
    rows = [
        ["evaporates", "condenses", "glaciers", "streams", "rainfall"],
        ["vapour", "clouds", "soil", "hail", "roots"],
    ]
    (bank,) = sheet(doc.table(rows, [90] * 5, header=False))[0].tables
    assert len(bank.format.columns) < 5
    assert [word for row in cells(bank) for word in row if word] == rows[0] + rows[1]


def test_headings_over_empty_rows_are_no_word_bank_and_none_is_repeated(doc, sheet):
    headings = ["amphibians", "invertebrates", "waterplants", "waterbirds", "freshwater", "microscopic"]
    document, _ = sheet(doc.table([headings, [""] * 6, [""] * 6], [75] * 6, header=False))
    assert [heading for table in document.tables for heading in cells(table)[0]] == headings
    assert {len(table.rows) for table in document.tables} == {3}


def test_a_table_in_parts_repeats_its_first_column(doc, sheet):
    rows = [
        ["Pond", *(f"Saturday{n}" for n in range(8))],
        *([name, *"12345678"] for name in ("Mill", "Dew", "Moat")),
    ]
    document, messages = sheet(doc.table(rows, [50] * 9), size=18)
    assert [[row[0] for row in cells(table)] for table in document.tables] == [
        ["Pond", "Mill", "Dew", "Moat"]
    ] * 2
    assert any("in parts, by columns" in message for message in messages)


def test_a_stacked_table_has_no_table_of_headings_and_a_picture_heads_each_value(doc, sheet):
    headings = ["Pond", doc.p(doc.picture((30, 30))), *(f"Microorganisms{n}" for n in range(5))]
    document, _ = sheet(doc.table([headings, ["Mill", *"123456"], ["Moat", *"654321"]], [60] * 7), size=28)
    assert [cells(table)[0] for table in document.tables] == [["Pond: Mill"], ["Pond: Moat"]]
    assert cells(document.tables[1])[2] == ["Microorganisms0: 5"]
    assert [len(table.rows[1].cells[0].flow.first.drawings) for table in document.tables] == [1, 1]


def test_a_merged_cell_is_repeated_and_two_headings_both_label_a_value(tmp_path):
    source = docx.Document()
    table = source.add_table(4, 7, "Table Grid")
    for column in range(1, 7, 2):
        table.cell(0, column).merge(table.cell(0, column + 1)).text = f"Season{column}"
        table.cell(1, column).text, table.cell(1, column + 1).text = "Temperatures", "Precipitations"
        for row in (2, 3):
            table.cell(row, column).text = table.cell(row, column + 1).text = str(row)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Water"
    table.cell(2, 0).merge(table.cell(3, 0)).text = "Ponds"
    source.save(tmp_path / "merged.docx")
    first, second = map(cells, adapted(tmp_path / "merged.docx", size=36)[0].tables)
    assert first[0] == second[0] == ["Water: Ponds"]
    assert second[4] == ["Season3, Precipitations: 3"]


def test_boxes_typed_under_headings_stay_under_them(doc, sheet):
    rows = ["\t\t\t\t\t\t\t\tTrue\tFalse", "Frogs lay their spawn in shallow water in spring.\t\t☐\t☐"]
    (table,) = sheet(*map(doc.p, rows))[0].tables
    assert [row[1:] for row in cells(table)] == [["True", "False"], ["☐", "☐"]]


def test_the_sides_of_a_matching_exercise_keep_room_between_them(doc, sheet):
    pairs = [[word, PROSE[:50]] for word in ("spawn", "tadpole", "froglet")]
    (table,) = sheet(doc.table(pairs, [60, 380], header=False, ruled=False))[0].tables
    assert table.format.columns[0] > 80 + 48  # "tadpole", and two ems


def test_marks_follow_their_question(doc, sheet):
    assert texts(sheet(doc.p("1. Name the young of a frog.\t[2 marks]", tab=400))[0]) == [
        "1. Name the young of a frog.  [2 marks]"
    ]


def test_a_blank_that_was_typed_over_three_lines_is_still_three_lines(doc, sheet):
    (lines,) = texts(sheet(doc.p("Why?"), doc.p("_" * 220))[0])[1:]
    assert [30 < len(line) < 37 for line in lines.split("\n")] == [True] * 3


@pytest.mark.parametrize("question", ["Use a ruler to measure it.", "Jak długi jest odcinek? ______ cm"])
def test_something_to_measure_keeps_its_size_and_others_grow(doc, sheet, question):
    picture = doc.p(doc.picture((150, 15)))
    document, messages = sheet(doc.p(f"1. {question}"), picture, doc.p("2. What is this?"), picture)
    assert [round(drawing.format.width) for drawing in document.drawings] == [150, 327]
    assert any("exact size" in message for message in messages)


def test_a_picture_that_the_margins_hold_back_is_turned_or_reported(doc, sheet):
    wide, square = doc.p(doc.picture((440, 120))), doc.p(doc.picture((440, 440)))
    document, messages = sheet(doc.p("1. What is this?"), square, doc.p("2. And this?"), wide)
    assert [section.page.format.is_upright for section in document.sections] == [True, False]
    assert document.drawings[1].format.width > 700
    assert "a picture grew much less than the text" in messages


def test_a_grid_that_is_too_large_names_the_paper_that_would_hold_it(doc, sheet):
    _, messages = sheet(doc.table([["W"] * 18] * 18, [22] * 18, header=False))
    assert any("A3 would hold it" in message for message in messages)


def test_frames_are_read_in_the_order_in_which_they_stood(tmp_path):
    doc = Docx()
    places = [("1. Where?", 1200, 2600), ("2. Why?", 1200, 3400), ("[1]", 9000, 2600), ("[2]", 9000, 3400)]
    frames = (
        doc.framed(text).replace('"text" w:x="7000" w:y="1"', f'"page" w:x="{x}" w:y="{y}"')
        for text, x, y in places
    )
    assert texts(adapted(doc.save(tmp_path, *frames))[0]) == ["1. Where?", "[1]", "2. Why?", "[2]"]


def test_a_page_that_began_within_the_text_is_marked_once(doc, sheet):
    record = "<w:r><w:lastRenderedPageBreak/></w:r>" if doc.suffix == ".docx" else "<text:soft-page-break/>"
    document, _ = sheet(
        doc.p(PROSE), doc.page_break(), doc.p(record, "Two"), doc.p("Three ", record, "and more")
    )
    assert texts(document)[1:] == ["Original page 2", "Two", "Three [Original page 3] and more"]


def test_no_page_is_marked_after_one_that_the_file_does_not_tell_of(doc, sheet):
    document, _ = sheet(*[doc.p(PROSE)] * 40, doc.page_break(), doc.p("Page three, in fact"))
    assert not any("Original page" in text for text in texts(document))


def test_the_language_can_be_chosen(doc, sheet):
    document, _ = sheet(doc.p(PROSE), doc.page_break(), doc.p("Two"), language="de")
    assert "Originalseite 2" in texts(document)
    assert text_of(document.pages[0].running[0]) == "Seite 1 von 1"


def test_numbered_lines_keep_their_numbers(doc, tmp_path):
    doc.size, doc.heading = 11, ""
    path = doc.save(tmp_path, doc.p(PROSE), doc.p("The pond is still."))
    if isinstance(doc, Odt):
        edited(path, "styles.xml", "</office:styles>", "<text:linenumbering-configuration/></office:styles>")
    else:
        edited(path, "word/document.xml", "<w:cols", '<w:lnNumType w:countBy="5"/><w:cols')
    document, messages = adapted(path)
    lines = [paragraph.text.replace("\xa0", " ") for paragraph in document.sections[0].paragraphs]
    # In 11 pt Arial, the words up to "three" take 448 of the line's 451 pt.
    assert lines == [f"[1] {PROSE.replace('weeks', '[2] weeks')}", "[3] The pond is still."]
    assert document.sections[0].line_numbers is None
    assert any("estimate" in message for message in messages)


def test_typed_line_numbers_become_marks(doc, sheet):
    document, _ = sheet(
        *(doc.p(f"{n if n in (1, 5) else ''}\tand so the frogs went on") for n in range(1, 7))
    )
    assert [text[:4] for text in texts(document)] == [f"[{n}] " for n in range(1, 7)]


def test_a_logo_is_printed_once_at_the_start(tmp_path):
    source = docx.Document()
    source.add_paragraph(PROSE)
    with zipfile.ZipFile(Docx().save(tmp_path)) as package:
        logo = source.sections[0].header.paragraphs[0]
        logo.add_run().add_picture(package.open("word/sky.png"), 900_000)
        logo.add_run("Pond school")
    source.save(tmp_path / "logo.docx")
    document, _ = adapted(tmp_path / "logo.docx")
    (picture,) = document.drawings
    assert (picture.paragraph.flow.kind, picture.paragraph.text) == ("body", "Pond school")


def test_a_watermark_is_not_put_into_the_text(doc, sheet):
    doc.footer = doc.p(PROSE, doc.box((400, 150), (20, -400), doc.p("DRAFT")))
    document, _ = sheet(doc.p(PROSE))
    assert [drawing.paragraph.flow.kind for drawing in document.drawings] == ["footer"]
    assert "DRAFT" not in text_of(document.sections[0])


def gap_sentences(doc):
    return [
        doc.p(f"{n}. In the pond by the old mill there lives a ________ with its young.")
        for n in range(1, 15)
    ]


@pytest.mark.parametrize("kind", ["overleaf", "labelled", "numbered", "under a heading", "under a title"])
def test_answers_after_a_text_with_gaps_are_never_copied_above_it(doc, sheet, kind):
    words = "vole, heron, otter, newt"
    key = {
        "overleaf": doc.page_break() + doc.p(words),
        "labelled": doc.p(f"Answers: {words}"),
        "numbered": doc.p("1 vole, 2 heron, 3 otter, 4 newt"),
        "under a heading": doc.p("Key", level=2) + doc.p(words),
        "under a title": doc.table([["Key"], words.split(", ")], [90] * 4, header=False, merged=True),
    }
    assert sum("otter" in p.text for p in sheet(*gap_sentences(doc), key[kind])[0].paragraphs) == 1


@pytest.mark.parametrize(
    "words", ["vole heron otter newt", "kingfisher dragonfly otter stickleback waterboatman"]
)
def test_a_bank_under_a_merged_title_is_repeated_and_its_title_labels_no_word(doc, sheet, words):
    bank = doc.table([["Word bank"], words.split()], [90] * len(words.split()), header=False, merged=True)
    document, _ = sheet(bank, *gap_sentences(doc))
    found = [paragraph.text for paragraph in document.paragraphs]
    assert [text for text in found if "Word bank" in text] == ["Word bank"]
    assert found.count("otter") > 1


def test_a_bank_that_is_copied_from_under_its_text_is_reported(doc, sheet):
    document, messages = sheet(*gap_sentences(doc), doc.p("vole, heron, otter, newt"))
    assert sum("otter" in text for text in texts(document)) > 1
    assert any("list of words under" in message for message in messages)


def test_nothing_enters_or_leaves_a_hidden_section(tmp_path):
    doc = Odt()
    doc.size, doc.footer = 11, doc.p(PROSE)
    answers = doc.p("vole, heron, otter, newt")
    hidden = f'<text:section text:name="Key" text:display="none">{answers}</text:section>'
    document, _ = adapted(doc.save(tmp_path, *gap_sentences(doc), hidden))
    (section,) = document.sections[0].source.iter("{*}section")
    assert "".join(section.itertext()) == "vole, heron, otter, newt"
    assert [p.text for p in document.sections[0].paragraphs if "otter" in p.text or p.text == PROSE] == [
        PROSE
    ]


def test_a_numbered_question_with_its_options_is_no_passage(doc, sheet):
    lines = ["5\tWhich is a fish?", *(f"\t{option}" for option in ("A pike", "B newt", "C toad", "D frog"))]
    assert not any("[" in text for text in texts(sheet(*map(doc.p, lines))[0]))


@pytest.mark.parametrize(
    "line", ["123   +   456   +   789   +   111   =   ______", "10   20   30   __   50   60   __   80"]
)
def test_sums_along_a_line_are_not_cut_into_columns(doc, sheet, line):
    document, _ = sheet(*monospaced(doc, line, line))
    assert [text.split() for text in texts(document)] == [line.split()] * 2


def monospaced(doc, *lines):
    return [doc.p(doc.run(line, font="Courier New")) for line in lines]


def test_whole_sums_stand_fewer_across_in_their_order(doc, sheet):
    sums = [f"{n}) 1{n} + 2 = ___" for n in range(1, 6)]
    document, _ = sheet(*monospaced(doc, "     ".join(sums[:3]), "     ".join(sums[3:])))
    assert texts(document) == sums


def test_a_label_that_stands_off_stays_with_its_column_sum(doc, sheet):
    top = "      ".join(f"{label})     345" for label in "abcd")
    document, _ = sheet(*monospaced(doc, top, "      ".join(["     + 111"] * 4)))
    assert texts(document) == [
        "a)     345    b)     345",
        "     + 111         + 111",
        "c)     345    d)     345",
        "     + 111         + 111",
    ]


def test_six_options_in_two_columns_under_a_question_stand_one_a_line(doc, sheet):
    rows = ("a) pike\td) vole", "b) newt\te) carp", "c) toad\tf) swan")
    document, _ = sheet(doc.p("Which are fish?"), *map(doc.p, rows))
    assert [text[0] for text in texts(document)[1:]] == list("abcdef")


def test_options_from_several_rows_stand_evenly(tmp_path):
    source = docx.Document()
    for row in ("A) newt\tC) toad", "B) frog\tD) eel"):
        source.add_paragraph(row)
    source.save(tmp_path / "rows.docx")
    (space,) = {p.format.after for p in adapted(tmp_path / "rows.docx")[0].sections[0].paragraphs}
    assert space > 0


@pytest.mark.parametrize(
    ("first", "is_header"),
    [(["Drink", "Price"], True), (["mass (g)", "time (s)"], True), (["Water", "free"], False)],
)
def test_a_plain_first_row_is_repeated_only_if_it_reads_as_a_header_and_that_is_said(
    doc, sheet, first, is_header
):
    document, messages = sheet(doc.table([first, *[["Juice", "1.20"]] * 30], [150, 150], header=False))
    assert document.tables[0].rows[0].format.header == is_header
    assert any("taken for its header" in message for message in messages) == is_header


def test_a_header_that_is_added_to_a_copy_is_marked_when_that_is_adapted(tmp_path):
    docx.Document().save(tmp_path / "sheet.docx")
    adapted(tmp_path / "sheet.docx")
    copy = docx.Document(next((tmp_path / "out").glob("sheet*.docx")))
    for index, row in enumerate(copy.add_table(2, 2).rows):
        for cell in row.cells:
            run = cell.paragraphs[0].add_run("Newt")
            run.bold, run.font.size = not index, docx.shared.Pt(24)
    copy.save(tmp_path / "edited.docx")
    assert adapted(tmp_path / "edited.docx")[0].tables[0].rows[0].format.header


def test_typed_columns_longer_than_a_page_are_one_table(doc, sheet):
    lines = [doc.p(f"Invertebrates {n}\tMicroorganisms\tWaterplants here") for n in range(61)]
    assert [len(table.rows) for table in sheet(*lines, size=20)[0].tables] == [61]


def test_the_language_is_found_past_many_lines_to_write_on(doc, sheet):
    lines = [doc.p("_" * 80)] * 60
    document, _ = sheet(*lines, doc.p("Der Frosch ist in dem Teich, und die Kröte ist nicht auf der Wiese."))
    assert any(paragraph.text.startswith("Seite") for paragraph in document.paragraphs)


@pytest.mark.parametrize("sign", "*•_")
def test_signs_that_are_there_to_be_counted_all_stay(doc, sheet, sign):
    assert texts(sheet(doc.p(f"{sign} " * 24))[0])[0].count(sign) == 24


def test_options_stay_under_their_own_instruction(doc, sheet):
    document, _ = sheet(doc.p("Work out\ta) 3 + 4\tc) 5 + 6"), doc.p("Estimate\tb) 31 + 48\td) 52 + 69"))
    words = text_of(document.sections[0])
    assert words.index("c)") < words.index("Estimate") < words.index("b)")


@pytest.mark.parametrize(
    "rows", [[["☐ yes", "☐ no"]] * 3, [["a) frog", "d) egg"], ["b) hen", "e) fry"], ["c) pike", "f) spawn"]]]
)
def test_rows_to_tick_in_and_sides_to_match_keep_their_table(doc, sheet, rows):
    (table,) = sheet(doc.table(rows, [150, 150], header=False))[0].tables
    assert cells(table) == rows


@pytest.mark.parametrize(("field", "number"), [("PAGE", 15), ("DATE", 2)])
def test_marks_give_the_numbers_that_the_original_printed(tmp_path, field, number):
    doc = Docx()
    doc.footer = f'<w:p><w:fldSimple w:instr="{field}">{doc.run("14")}</w:fldSimple></w:p>'
    path = doc.save(tmp_path, doc.p(PROSE), doc.page_break(), doc.p("Two"))
    edited(path, "word/document.xml", "<w:cols", '<w:pgNumType w:start="14"/><w:cols')
    assert f"Original page {number}" in texts(adapted(path)[0])


def test_options_in_columns_join_the_section_of_their_question(tmp_path):
    source = docx.Document()
    source.add_paragraph("1. Which is a fish?")
    section = source.add_section(docx.enum.section.WD_SECTION.CONTINUOUS)._sectPr
    section.xpath("w:cols")[0].set(docx.oxml.ns.qn("w:num"), "2")
    for option in ("A) pike", "B) newt"):
        source.add_paragraph(option)
    source.save(tmp_path / "columns.docx")
    (joined,) = adapted(tmp_path / "columns.docx")[0].sections
    assert [paragraph.format.keep_with_next for paragraph in joined.paragraphs] == [True, True, True, False]
