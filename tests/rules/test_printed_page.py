"""The rule printed-page, on small documents whose page breaks are known."""

import json
import re
import zipfile
from pathlib import Path

import pdfplumber
import pytest

import handoutkit
from handoutkit.printing.pdf import to_pdfs
from handoutkit.printing.preparing import prepared
from handoutkit.rules.printed_page.looking import Proof, look_at_pages
from support.builders import PROSE, Docx, Odt, awkward_worksheet
from support.pages import paragraph_texts, print_pages

pytestmark = pytest.mark.libreoffice

PARTED, BADLY_BROKEN = "a task is parted by the end of a page", "a long task is parted at a bad place"
UNSEEN = "text is cut off, covered or too faint to see"


def filler(doc, lines_left):
    """With the heading, it fills all but about so many lines of the first page."""
    height = {Docx: 698, Odt: 679}[type(doc)] - 26 - 18.5 * lines_left
    return doc.p(doc.picture(size=(100, round(height - 24)))) + doc.p("So far, so good.", level=2)


def options(doc):
    return "".join(doc.p(f"{letter}) A pond") for letter in "abcd")


def rows(doc, count, header=True):
    return doc.table([[f"Pond {number}", "Newts"] for number in range(count)], [150, 150], header=header)


SOUND = {
    "a task at the foot of a page": lambda d: filler(d, 7) + d.p("1. Where?") + options(d) + d.p(PROSE * 3),
    "prose that runs on": lambda d: filler(d, 4) + d.p(PROSE * 6),
    "a long task, between parts": lambda d: d.p("1. Fill in:") + d.p("a) The newt ____ in the pond.") * 50,
    "a long table": lambda d: d.p("1. Count them:") + rows(d, 55),
    "a break that the author typed": lambda d: d.p("1. Where?") + d.page_break() + options(d),
    "a page with only a picture": lambda d: d.p(PROSE) + d.page_break() + d.p(d.picture()),
    "a page with only empty cells": lambda d: d.page_break() + d.table([["", ""], ["", ""]], [90, 90]),
    "close and underlined letters": lambda d: d.p(d.run("AVATAR office fjord Type ill", underline=True)),
    "hidden text in a cell": lambda d: d.table([[d.p("Newt ", d.run("amphibian", hidden=True))]], [200]),
}
SPOILT = {
    "options": (PARTED, 1, lambda d: filler(d, 3) + d.p("1. Where?") + options(d)),
    "a picture": (PARTED, 1, lambda d: filler(d, 3) + d.p("1. What is it?") + d.p(d.picture((90, 200)))),
    "its own picture": (PARTED, 1, lambda d: filler(d, 5) + d.p(f"{PROSE}\n", d.picture((90, 200)))),
    "its own picture, undescribed": (
        PARTED,
        1,
        lambda d: filler(d, 5) + d.p(f"{PROSE}\n", d.picture((90, 200), alt=""), bullet=True),
    ),
    "its own shape": (PARTED, 1, lambda d: filler(d, 5) + d.p(f"{PROSE}\n", d.box((90, 200), None))),
    "a question": (PARTED, 1, lambda d: filler(d, 3) + d.p(f"1. {PROSE * 4} Why?")),
    "room to write": (PARTED, 1, lambda d: filler(d, 2) + d.p("1. Why?") + d.p() * 7 + d.p("2. How?")),
    "a short table": (PARTED, 1, lambda d: filler(d, 4) + rows(d, 9)),
    "a row": (PARTED, 1, lambda d: filler(d, 4) + d.table([[PROSE * 2, "Newts"]], [200, 100], header=False)),
    "a first row": (BADLY_BROKEN, 1, lambda d: filler(d, 1.6) + rows(d, 55, header=False)),
    "an empty page": ("a page is empty", 2, lambda d: d.page_break() * 2 + d.p(PROSE)),
    "small text": ("text is printed below 14 pt, down to 9 pt", 1, lambda d: d.p(d.run("tiny", size=9))),
    "a fixed row": (UNSEEN, 1, lambda d: d.table([[PROSE]], [200], exact=18)),
    "a fixed line": (UNSEEN, 1, lambda d: d.table([["Half of this shows"]], [200], exact=9)),
    "a picture on text": (UNSEEN, 1, lambda d: d.p(d.picture(at=(10, 0)), PROSE)),
    "a box on text": (
        "text is covered by other text",
        1,
        lambda d: d.p(d.box((300, 60), (0, 0), d.p("Boxed words here")), PROSE),
    ),
    "a wide table": (
        "text is cut off by the edge of the paper",
        1,
        lambda d: d.table([["", "Far too far to the right"]], [460, 300]),
    ),
}

OTHERS = {"Hebrew": lambda d: filler(d, 3) + d.p("איפה גרים הדגים הקטנים " * 25 + "?")}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """The findings of the rule for each case and format."""
    folder = tmp_path_factory.mktemp("printed")
    for name, blocks in (SOUND | OTHERS | {name: case[-1] for name, case in SPOILT.items()}).items():
        for doc in (Docx(), Odt()):
            doc.footer = doc.p("Year 4")
            doc.save(folder, blocks(doc), name=name)
    report = handoutkit.check([folder], printed=True)
    assert not (report.errors or report.warnings)
    findings = [finding for finding in report.findings if finding.rule == "printed-page"]
    return lambda name, doc: [f for f in findings if Path(f.file).name == name + doc.suffix]


@pytest.mark.parametrize("case", SOUND)
def test_sound_pages_get_no_finding(found, doc, case):
    assert found(case, doc) == []


@pytest.mark.parametrize("case", SPOILT)
def test_each_fault_is_found_with_its_page(found, doc, case):
    message, page, _ = SPOILT[case]
    assert [(f.level, f.message, re.findall(r"page (\d+)", f.where)) for f in found(case, doc)] == [
        ("review", message, [str(page)])
    ]


def test_a_parted_task_is_named_by_its_first_words(found, doc):
    assert found("options", doc)[0].where == 'page 1, at "So far, so good."'


def test_a_question_that_runs_from_right_to_left_is_followed_too(found, doc):
    assert PARTED in [finding.message for finding in found("Hebrew", doc)]


def test_a_question_is_parted_from_a_table_in_the_next_section(tmp_path):
    doc = Docx()
    section = '<w:p><w:pPr><w:sectPr><w:pgSz w:w="16838" w:h="11906"/></w:sectPr></w:pPr></w:p>'
    doc.save(tmp_path, doc.p("Which pond has most newts?"), section, rows(doc, 3), name="parted")
    doc.save(tmp_path, doc.p("Turn over."), section, rows(doc, 3), name="sound")
    (finding,) = handoutkit.check([tmp_path], printed=True).findings
    assert (Path(finding.file).stem, finding.rule) == ("parted", "printed-page")
    assert finding.where == 'page 1, at "Which pond has most newts?" under "Ponds"'


def test_the_bookmarks_move_nothing(tmp_path):
    paths = [awkward_worksheet(doc, tmp_path) for doc in (Docx(), Odt())]
    paths += handoutkit.adapt(paths, tmp_path / "adapted", variants=["extra-large"]).written
    (tmp_path / "marked").mkdir()
    marked = [tmp_path / "marked" / path.name for path in paths]
    for path, copy in zip(paths, marked, strict=True):
        copy.write_bytes(prepared(path.read_bytes()).data)
    printed = print_pages([*paths, *marked], tmp_path)

    def letters(path):
        return [
            [(c["text"], round(c["x0"]), round(c["top"])) for c in page.letters] for page in printed[path]
        ]

    assert list(map(letters, paths)) == list(map(letters, marked))


def test_pages_that_cannot_be_looked_at_get_a_warning(tmp_path):
    data = Docx().save(tmp_path).read_bytes()
    for pdf, cause in (
        (b"%%EOF", "cannot be read"),
        (to_pdfs({"a.docx": data})["a.docx"], "does not say where"),
    ):
        report = look_at_pages(Proof(data, pdf, handoutkit.look(), "a.docx", is_adapted=False))
        assert cause in report.warnings[0].message and not report.findings


def test_a_very_long_document_is_printed_with_a_warning_that_it_was_not_looked_at(tmp_path):
    doc = Odt()
    path = doc.save(tmp_path, doc.p("Newt") * 5000)
    assert prepared(path.read_bytes()).data == path.read_bytes()
    (warning,) = handoutkit.check([path], printed=True).warnings
    assert "over the limit of 5,000 paragraphs and rows" in warning.message


def test_every_command_that_makes_a_pdf_says_what_it_saw_there(run, tmp_path):
    """The options cannot all fit one page, so no tie can keep them together."""
    choices = [f"{letter}) A pond" for letter in "abcdefghijklmnopqrst"]
    doc = Docx()
    name = doc.save(tmp_path, doc.p("1. Where?"), *map(doc.p, choices)).name
    outcome = run("adapt", name, "--size", 36, "--format", "pdf", "--json")
    (finding,) = (f for f in json.loads(outcome.out) if f["rule"] == "printed-page")
    assert (outcome.code, finding["file"], finding["message"]) == (0, name, BADLY_BROKEN)
    assert re.match(r"page \d of sheet-large-print-36pt.pdf, at ", finding["where"])

    Path("quiz.md").write_text("# Player page: Quiz\n\n1. Where?\n\n" + "\n\n".join(choices))
    outcome = run("export", "quiz.md", "--size", 36, "--format", "pdf")
    assert "quiz-standard-36pt.pdf: 1 thing to look at.\n  Review (printed-page)" in outcome.out

    Path("class.csv").write_text("name,size\nA,36\nB,40\n")
    assert run("pack", "class.csv", name, "--format", "pdf", "-o", "pack.zip").code == 0
    with zipfile.ZipFile("pack.zip") as archive:
        note = " ".join(paragraph_texts(archive.open("read-me-first.docx")))
    assert "of sheet-standard-36pt.pdf, at" in note and "of sheet-standard-40pt.pdf, at" in note


def test_equations_are_as_large_as_the_text_in_each_look_of_one_run(run, tmp_path):
    doc = Docx()
    power = "<m:sSup><m:e><m:r><m:t>7</m:t></m:r></m:e><m:sup><m:r><m:t>9</m:t></m:r></m:sup></m:sSup>"
    path = doc.save(tmp_path, doc.p("Work out ", f"<m:oMath>{power}</m:oMath>"))
    outcome = run("adapt", path, "--variant", "large-print", "--variant", "giant", "--format", "pdf")
    for look, size in (("large-print", 18), ("giant", 36)):
        with pdfplumber.open(f"adapted/sheet-{look}.pdf") as pdf:
            digits = [c["size"] for c in pdf.pages[0].chars if c["text"] in "79"]
        assert digits == pytest.approx([size, size], abs=0.3)
    assert "Review" not in outcome.out
    assert "opened in LibreOffice, its equations print at 12 pt" in run("adapt", path).out


def test_letters_that_no_font_has_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("handoutkit.typography.glyphs._system_fonts", lambda bold: [])
    doc = Docx()
    path = doc.save(tmp_path, doc.p("Zoë and Юля read \u1c00\u1c01 aloud."))  # in Lepcha
    (finding,) = [f for f in handoutkit.check([path], printed=True).findings if "empty boxes" in f.message]
    assert "\u1c00\u1c01 aloud" in finding.where
