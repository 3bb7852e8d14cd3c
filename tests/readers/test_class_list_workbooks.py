"""What only a workbook can hold: formats, formulas, comments, other sheets, and things that are hidden."""

import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from support.class_lists import looks, refusal, warnings

SHEET = "xl/worksheets/sheet1.xml"
EXPECTED = {"Ada King": "standard-24pt", "Bo Lind": "standard"}


@pytest.fixture
def book():
    book = Workbook()
    for row in (["Name", "Size"], ["Ada King", 24], ["Bo Lind"]):
        book.active.append(row)
    return book


@pytest.fixture
def saved(book, tmp_path):
    def save(old="", new=""):
        """With a change to the first sheet's XML, for what openpyxl cannot write."""
        book.save(path := tmp_path / "class.xlsx")
        with zipfile.ZipFile(path) as package:
            parts = {name: package.read(name).decode() for name in package.namelist()}
        assert old in parts[SHEET]
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
            for name, xml in parts.items():
                package.writestr(name, xml.replace(old, new) if name == SHEET else xml)
        return path

    return save


def add_sheet(book, name, rows):
    sheet = book.create_sheet(name)
    for row in rows:
        sheet.append(row)
    return sheet


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (42, "00000", "00042"),
        (20261234.0, "General", "20261234"),
        (7, '"No. "000', "No. 007"),
        (123456, r"000\-000", "123-456"),
        (4.1, "0.00", "4.10"),
        (1234.5, "#,##0", "1,235"),
        (0.25, "0%", "25%"),
        (9, ";;;", "9"),
        (datetime(2026, 3, 4), "d-mmm", "4-Mar"),
        (datetime(2026, 3, 4, 15, 7), "dd.mm.yyyy h:mm", "04.03.2026 15:07"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(book, saved, value, code, shown):
    book.active.cell(3, 1, value).number_format = code
    assert list(looks(saved())) == ["Ada King", shown]


def test_hidden_rows_and_columns_are_read_and_named(book, saved):
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    assert looks(saved()) == EXPECTED
    rows, columns = warnings(saved())
    assert (rows.endswith(": row 3 (Bo Lind)"), columns.endswith(": Size")) == (True, True)


def test_a_need_in_a_comment_is_an_error(book, saved):
    book.active["A3"].comment = Comment("Joined in May", "")
    assert warnings(saved()) == []
    book.active["B3"].comment = Comment("Office:\nneeds large print", "")
    assert refusal(saved()).line == 3


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Support", [["Surname", "Notes"], ["Lind", "24 pt"]]),
        ("Support", [["Who", "Large print"], ["Lind, Bo", "x"]]),
        ("Support", [["Bo reads braille"]]),
        ("Large print", [["Ada King"], ["Bo Lind"]]),
    ],
)
def test_a_learners_need_on_another_sheet_is_an_error(book, saved, name, rows):
    add_sheet(book, name, rows)
    assert f'sheet "{name}"' in refusal(saved()).message
    assert looks(saved(), ignore_columns=[name]) == EXPECTED


def test_a_need_on_a_hidden_sheet_gets_a_warning(book, saved):
    add_sheet(book, "Last year", [["Name", "Size"], ["Bo Lind", 18]]).sheet_state = "hidden"
    (warning,) = warnings(saved())
    assert 'row 2 of the hidden sheet "Last year"' in warning


def test_choices_for_a_menu_and_another_class_are_no_needs(book, saved):
    add_sheet(book, "Choices", [["large-print"], ["giant"], ["24 pt"]])
    add_sheet(book, "4c", [["Name", "Size"], ["Bo Lind", 36]])
    assert (looks(saved()), warnings(saved())) == (EXPECTED, ['the sheet "4c" was ignored'])


def test_a_formula_gives_its_stored_result_and_a_need_without_one_is_an_error(book, saved):
    book.active["B3"] = "=Z1"
    assert "no result stored" in refusal(saved()).message
    cell = '<c r="B3"><f>Z1</f><v></v></c>'
    assert looks(saved(cell, '<c r="B3"><f>Z1</f><v>18</v></c>'))["Bo Lind"] == "standard-18pt"
    assert looks(saved(cell, '<c r="B3" t="str"><f>Z1</f><v></v></c>')) == EXPECTED


def test_a_header_of_two_rows_is_read_by_the_lower(book, saved):
    book.remove(book.active)
    rows = [["Name", "Needs"], [None, "Large print", "Dark"], ["Ada", None, "x"], ["Bo", "x"]]
    sheet = add_sheet(book, "4b", rows)
    sheet.merge_cells("A1:A2")
    sheet.merge_cells("B1:C1")
    assert looks(saved()) == {"Ada": "dark", "Bo": "large-print"}


def test_a_long_sheet_of_names_does_not_block_the_list(book, saved):
    add_sheet(book, "School", [["First name", "Surname", "Year"], *[["Cy", "Moss", 4]] * 6000])
    book.move_sheet("School", -1)
    assert looks(saved()) == EXPECTED


def test_a_range_merged_to_the_last_row_is_not_filled(saved):
    merged = '</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    assert looks(saved("</sheetData>", merged)) == EXPECTED


def test_formatted_empty_rows_do_not_count(saved):
    empty = "".join(f'<row r="{n}" s="0"><c r="A{n}" s="0"/></row>' for n in range(4, 20_000))
    last = '<row r="20000"><c r="A20000" s="0"/><c r="B20000"><v>18</v></c></row>'
    assert looks(saved("</sheetData>", f"{empty}</sheetData>")) == EXPECTED
    assert refusal(saved("</sheetData>", f"{empty}{last}</sheetData>")).line == 20_000


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Student ID", [["Student ID", "Notes"], ["0042", "24 pt"], ["0043", "24 pt"]]),
        ("Adm. no.", [["Access plan"], ["Font size", "Pupil number"], [24, 42], [24, 43]]),
        ("Kürzel", [["Kürzel", "Großdruck"], ["0042", "x"], ["0043", "x"]]),
        ("Student number", [["Student", "Font size"], ["0043", 24]]),
        ("UPN", [["0043", "needs 24 pt"]]),
    ],
)
def test_another_sheet_may_name_learners_by_their_numbers(book, saved, title, rows):
    for row, text in enumerate([title, "0042", "0043"], 1):
        book.active.cell(row, 3, text)
    add_sheet(book, "Support", rows)
    assert "Bo Lind, in row 3" in refusal(saved()).message
    book.active["B3"] = 24
    assert len(looks(saved())) == 2


def test_running_numbers_beside_other_names_are_nobodys(book, saved):
    for row, text in enumerate(["No.", 1, 2], 1):
        book.active.cell(row, 3, text)
    add_sheet(book, "Year 5", [["No.", "Name", "Notes"], [2, "Cy Moss", "24 pt"]])
    assert looks(saved()) == EXPECTED


def test_the_list_is_found_among_very_many_sheets(book, saved):
    for number in range(150):
        book.create_sheet(f"Week {number}")
    for number in range(400):
        book.active.append([f"Learner {number}", None, 7, 8, 9])
    assert len(looks(saved())) == 402
