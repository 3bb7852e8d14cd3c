"""Class lists of many shapes, for budget.py."""

import zipfile
from io import BytesIO
from itertools import chain

from inputs import PROSE, activity, write
from openpyxl import Workbook

NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
TEXTS_LINK = (
    '<Relationship Id="texts" Target="sharedStrings.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"/>'
)
LAST_ROW = 2**20


def _pack(path):
    return ["pack", path, activity(path.parent, PROSE), "-o", "pack.zip"]


def _row(*texts, more=""):
    return (
        "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + f"{more}</row>"
    )


def _class(count=30, more=""):
    return [_row("Name", "Size"), *(_row(f"Learner {n}", "24" * (n % 2), more=more) for n in range(count))]


def _workbook(folder, rows, after="", other=(), texts=()):
    """The list is on the second sheet. openpyxl would take minutes to write these."""
    book, empty = Workbook(), BytesIO()
    book.create_sheet("Class")
    book.save(empty)
    start = f"<worksheet {NAMESPACE}><sheetData>"
    with zipfile.ZipFile(empty) as source:
        parts = {name: [source.read(name).decode()] for name in source.namelist()}
    links = "xl/_rels/workbook.xml.rels"
    parts |= {
        links: [parts[links][0].replace("</Relationships>", f"{TEXTS_LINK}</Relationships>")],
        "xl/worksheets/sheet1.xml": chain([start], other, ["</sheetData></worksheet>"]),
        "xl/worksheets/sheet2.xml": chain([start], rows, [f"</sheetData>{after}</worksheet>"]),
        "xl/sharedStrings.xml": chain(
            [f"<sst {NAMESPACE}>"], (f"<si><t>{t}</t></si>" for t in texts), ["</sst>"]
        ),
    }
    with zipfile.ZipFile(path := folder / "class.xlsx", "w", zipfile.ZIP_DEFLATED) as package:
        for name, pieces in parts.items():
            package.writestr(name, "".join(pieces))
    return _pack(path)


def merged_to_the_last_row(folder):
    return _workbook(folder, _class(), f'<mergeCells><mergeCell ref="D1:G{LAST_ROW}"/></mergeCells>')


def styled_empty_rows(folder):
    empty = (f'<row r="{n}" s="0" customFormat="1"><c r="A{n}" s="0"/></row>' for n in range(40, LAST_ROW))
    return _workbook(folder, chain(_class(), empty))


def every_column(folder):
    header = _row("Name", *(f"Week {n}" for n in range(16_383)))
    return _workbook(
        folder, [header, *(_row(f"Learner {n}", more="<c><v>7</v></c>" * 16_383) for n in range(30))]
    )


def last_column(folder):
    return _workbook(folder, _class(5000, '<c r="XFD1"><v>7</v></c>'))


def most_cells(folder):
    return _workbook(folder, _class(5000, "<c><v>7</v></c>" * 330))


def too_many_cells(folder):
    return _workbook(folder, _class(5000, "<c><v>7</v></c>" * 400))


def large_sheet_elsewhere(folder):
    return _workbook(folder, _class(), other=(_row(f"Book {n}", "On loan") for n in range(LAST_ROW)))


def many_shared_texts(folder):
    """The list's own come last."""
    count = 1_500_000
    rows = [_row("Name"), *(f'<row><c t="s"><v>{count - n}</v></c></row>' for n in range(1, 31))]
    return _workbook(folder, rows, texts=(f"Learner {n}" for n in range(count)))


def long_shared_text(folder):
    return _workbook(folder, _class(5000, '<c t="s"><v>0</v></c>'), texts=["word " * 6000])


def long_notes(folder):
    notes = PROSE * (4100 // len(PROSE))
    rows = (f'Learner {n},"{n} {notes}"\n' for n in range(5000))
    return _pack(write(folder / "class.csv", "Name,Notes\n" + "".join(rows)))


def many_marks(folder):
    header = "Name" + "".join(f",Week {n}" for n in range(1300)) + "\n"
    rows = (f"Learner {n}" + ",17" * 1300 + "\n" for n in range(5000))
    return _pack(write(folder / "class.csv", header + "".join(rows)))


def many_codes(folder):
    """No two cells are alike."""
    header = "Name" + "".join(f",Week {n}" for n in range(380)) + "\n"
    rows = (f"Learner {n}" + "".join(f",a{n}-{week}" for week in range(380)) + "\n" for n in range(5000))
    return _pack(write(folder / "class.csv", header + "".join(rows)))


def empty_lines(folder):
    return _pack(write(folder / "class.csv", "Name\nLearner A\n" + ",\n" * 10_000_000))
