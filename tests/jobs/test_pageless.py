"""HTML, EPUB and braille, as the commands give them."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import lxml.html
import pytest

from support.builders import PROSE, Docx, Odt
from support.imports import pdf
from support.pages import paragraph_texts

FORMATS = ["html", "epub", pytest.param("brf", marks=pytest.mark.liblouis)]
CLASS = """Name,Variant,Size,Medium,Braille
Quentin,large-print,,Print,
Xiomara,dark,48,iPad,
Yevgenia,tactile,,Braille,uncontracted
Zebedee,,,Braille,
"""
# In uncontracted braille a word in small letters is its own ASCII, so one search serves every format.
UNCONTRACTED = ("--braille", "uncontracted")


def files_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in Path(folder).rglob("*.*") if p.name[0] != ".")


def stored_text(path):
    """All that the file holds, in small letters."""
    if path.suffix != ".epub":
        return path.read_text("utf-8").lower()
    with zipfile.ZipFile(path) as book:
        return " ".join(book.read(name).decode(errors="replace") for name in book.namelist()).lower()


def unpacked(run, *arguments, class_list=CLASS):
    Path("class.csv").write_text(class_list, encoding="utf-8")
    outcome = run("pack", "class.csv", *arguments, "-o", "pack.zip")
    with zipfile.ZipFile("pack.zip") as archive:
        archive.extractall("pack")
    return outcome


def sections_of_note(path):
    text = "\n".join(paragraph_texts(path)).replace("\xa0", " ")
    _, *parts = re.split(r"^(What to \w+|Who gets what|What still needs a person)$", text, flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_has_the_usual_paths(run, format):
    assert run("export", "balanced-binary", "--variant", "giant", "--format", format).code == 0
    assert files_in("handouts") == [
        f"players/giant/balanced-binary-giant.{format}",
        "read-me-first.docx",
        f"teacher/balanced-binary-giant-teacher.{format}",
    ]
    assert "How to print" not in paragraph_texts(Path("handouts/read-me-first.docx"))


@pytest.mark.liblouis
def test_braille_is_made_once_unless_looks_are_named(run):
    assert run("export", "gift-a-piece", "--format", "braille,screen").code == 0
    players = files_in("handouts/players")
    assert [name for name in players if name.endswith(".brf")] == ["standard/gift-a-piece-standard.brf"]
    assert sum(name.endswith(".html") for name in players) == 4
    assert "braille is a draft" in " ".join(paragraph_texts(Path("handouts/read-me-first.docx")))


@pytest.mark.parametrize("format", FORMATS)
def test_keys_and_teachers_pages_stay_with_the_teacher(run, format):
    Path("quiz.md").write_text(
        "# Player page: Birds\n\nWrite the name of the bird that you can hear. <!-- ptarmigan -->\n\n"
        "```sums\n4321 + 5432\n```\n\n# Teacher page: Notes\n\nIt is a kookaburra.\n"
    )
    assert run("export", "quiz.md", "--variant", "standard", "--format", format, *UNCONTRACTED).code == 0
    players, teacher = (
        stored_text(next(Path("handouts", f).rglob(f"*.{format}"))) for f in ("players", "teacher")
    )
    total = "#igec" if format == "brf" else "9753"
    assert "bird" in players
    assert [word for word in ("kookaburra", total, "ptarmigan") if word in players] == []
    assert [word for word in ("kookaburra", total) if word not in teacher] == []


@pytest.mark.parametrize("format", FORMATS)
def test_what_a_worksheet_conceals_reaches_no_learner(run, doc, tmp_path, format):
    hidden, white = doc.run("ptarmigan", hidden=True), doc.run("kookaburra", colour="FFFFFF")
    sheet = doc.save(tmp_path, doc.p(PROSE), doc.p("Name the bird: ", hidden), doc.p("And this one: ", white))
    run("adapt", sheet, "--format", format, *UNCONTRACTED)
    assert files_in("adapted") == [f"sheet-large-print.{format}"]
    text = stored_text(Path(f"adapted/sheet-large-print.{format}"))
    assert ("bird" in text, "ptarmigan" in text, "kookaburra" in text) == (True, False, False)


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_without_a_description_fails(run, doc, tmp_path, format):
    sheet = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture(alt="")))
    outcome = run("adapt", sheet, "--format", format, "--json")
    failed = [finding["rule"] for finding in json.loads(outcome.out) if finding["level"] == "fail"]
    assert (outcome.code, failed) == (1, ["alt-text"])


@pytest.mark.parametrize("alt", ["IMG_2041.jpg", "Diagram\n\nDescription automatically generated"])
def test_a_description_that_no_person_wrote_is_none(run, doc, tmp_path, alt):
    sheet = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture(alt=alt)))
    assert run("adapt", sheet, "--format", "html").code == 1


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_to_measure_is_reported_once(run, doc, tmp_path, format):
    sheet = doc.save(
        tmp_path, doc.p("1. Measure the pencil with your ruler."), doc.p(doc.picture(alt="A pencil"))
    )
    findings = json.loads(run("adapt", sheet, "--format", format, "--json").out)
    assert sum("measured" in finding["message"] for finding in findings) == 1


@pytest.mark.liblouis
def test_pieces_are_missed_only_where_there_are_no_tactile_sheets(run):
    for look, is_missed in (("standard", True), ("tactile", False)):
        outcome = run("export", "gift-a-piece", "--variant", look, "--format", "brf,png", "-o", look)
        assert ("cannot be played with" in outcome.out + outcome.err) == is_missed


def test_a_docx_an_odt_and_a_pdf_of_one_name_each_get_a_copy(run, tmp_path):
    sheets = [doc.save(tmp_path, doc.p(PROSE)) for doc in (Docx(), Odt())]
    pdf("sheet.pdf")
    assert run("adapt", *sheets, "sheet.pdf", "--format", "html").code == 0
    assert [name.rpartition(".")[2] for name in files_in("adapted")] == ["html"] * 3


def test_a_worksheet_can_have_its_own_format_too(run, doc, tmp_path):
    sheet = doc.save(tmp_path, doc.p(PROSE))
    assert run("adapt", sheet, "--format", "docx,html").code == 0
    assert set(files_in("adapted")) == {"sheet-large-print.html", f"sheet-large-print{sheet.suffix}"}


@pytest.mark.liblouis
def test_one_pack_serves_print_screen_and_braille(run, tmp_path):
    doc = Docx()
    assert unpacked(run, "balanced-binary", doc.save(tmp_path, doc.p(PROSE))).code == 0
    kinds = {f.name: {file.suffix for file in f.iterdir()} for f in Path("pack/learners").iterdir()}
    assert kinds == {
        "Quentin": {".docx"},
        "Xiomara": {".html"},
        "Yevgenia": {".brf", ".png"},
        "Zebedee": {".brf"},
    }
    assert files_in("pack/teacher") == ["balanced-binary-standard-teacher.docx"]
    # "the" is one cell when it is contracted.
    assert " the " in stored_text(Path("pack/learners/Yevgenia/sheet-tactile.brf"))
    assert " the " not in stored_text(Path("pack/learners/Zebedee/sheet-standard.brf"))

    note = sections_of_note(Path("pack/read-me-first.docx"))
    jobs = {
        ".docx": "What to print",
        ".html": "What to send",
        ".brf": "What to emboss",
        ".png": "What to emboss",
    }
    for file in Path("pack/learners").glob("*/*"):
        assert [title for title, text in note.items() if file.name in text] == [jobs[file.suffix]]
    pages = Path("pack/learners/Zebedee/balanced-binary-standard.brf").read_bytes().count(b"\f")
    for words in ("a draft", "uncontracted braille, 40 cells by 25 lines", f"standard.brf, {pages} pages"):
        assert words in note["What to emboss"]
    assert "no pieces to feel for balanced-binary in Set 4" in note["Who gets what"]


@pytest.mark.liblouis
@pytest.mark.parametrize(
    ("row", "options", "warning"),
    [
        ("large-print,braille", (), "large-print is not used"),
        ("tactile,", (), "the words are in ordinary print"),
        (",uncontracted braille", ("--braille-table", "en-ueb-g2.ctb"), "whatever the grade in row 2"),
    ],
)
def test_what_a_row_asks_for_in_vain_gets_a_warning(run, row, options, warning):
    class_list = f"name,variant,format\nAda,{row}\n"
    assert warning in unpacked(run, "gift-a-piece", *options, class_list=class_list).err


@pytest.mark.liblouis
def test_sheets_that_cannot_be_made_again_are_not_removed(tmp_path):
    command = [sys.executable, "-m", "handoutkit", "export", "gift-a-piece", "--variant", "tactile"]
    subprocess.run(command, cwd=tmp_path, check=True)
    before, without = files_in(tmp_path), os.environ | {"HANDOUTKIT_LIBLOUIS": str(tmp_path / "missing")}
    assert subprocess.run(command, cwd=tmp_path, env=without).returncode == 1
    assert files_in(tmp_path) == before


def test_a_pack_with_nothing_to_print_says_only_what_to_send(run, tmp_path):
    doc = Odt()
    assert unpacked(run, doc.save(tmp_path, doc.p(PROSE)), class_list="name,format\nAda,epub\n").code == 0
    assert [*sections_of_note(Path("pack/read-me-first.docx"))][:2] == ["What to send", "Who gets what"]


def test_print_is_on_paper_even_if_the_rest_of_the_class_has_screens(run):
    unpacked(run, "gift-a-piece", "--format", "html", class_list="name,medium\nAda,print\nBo,\n")
    assert files_in("pack/learners") == ["Ada/gift-a-piece-standard.docx", "Bo/gift-a-piece-standard.html"]


def test_without_names_none_is_in_a_title_and_one_in_the_text_is_reported(run, tmp_path):
    doc = Docx()
    sheet = doc.save(tmp_path, doc.p(PROSE), doc.p("Well done, Zebedee."), name="for Xiomara")
    outcome = unpacked(run, sheet, "--no-names", class_list="name,format\nXiomara,html\nZebedee,html\n")
    (page,) = Path("pack/learners/Row 2").iterdir()
    assert "xiomara" not in page.name.lower() + stored_text(page)
    assert "the name of the learner in row 3" in outcome.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--braille", "contractd"], 'did you mean "contracted"'),
        (["--braille-page", "A4"], "such as 32x27"),
        (["--braille-page", "4x25"], "20 to 80 cells"),
        pytest.param(["--braille-table", "klingon.ctb"], "klingon.ctb", marks=pytest.mark.liblouis),
    ],
)
def test_unusable_braille_options_write_nothing(run, options, cause):
    outcome = run("export", "--format", "brf", *options)
    assert (outcome.code, cause in outcome.err, Path("handouts").exists()) == (2, True, False)


def test_a_choice_of_braille_that_nothing_uses_gets_a_warning(run):
    assert "ask for the format brf" in run("export", "gift-a-piece", "--format", "html", *UNCONTRACTED).err


@pytest.mark.parametrize(
    ("formats", "code", "files"), [("brf", 2, 0), ("html,brf", 1, 3), ("html,epub", 0, 5)]
)
def test_without_liblouis_the_other_formats_are_made(tmp_path, formats, code, files):
    command = [sys.executable, "-m", "handoutkit", "export", "gift-a-piece", "--variant", "standard"]
    without = os.environ | {"HANDOUTKIT_LIBLOUIS": str(tmp_path / "missing")}
    done = subprocess.run(
        [*command, "--format", formats], cwd=tmp_path, env=without, capture_output=True, text=True
    )
    assert (done.returncode, len(files_in(tmp_path))) == (code, files)
    assert done.stderr.count("liblouis20") == ("brf" in formats)


def test_a_worksheet_in_the_look_tactile_is_not_taken_for_a_raised_one(run, doc, tmp_path):
    assert "ordinary print" in run("adapt", doc.save(tmp_path, doc.p(PROSE)), "--variant", "tactile").err


def test_cells_that_a_task_names_by_their_colour_are_marked_on_screen(run, doc, tmp_path):
    table = doc.table([["3", "8", "5"]], [60] * 3, header=False, fills={(1, 0): "FFFF00"})
    run("adapt", doc.save(tmp_path, doc.p("Double the number in the yellow box."), table), "--format", "html")
    cells = lxml.html.parse("adapted/sheet-large-print.html").iter("td")
    assert [cell.text_content() for cell in cells] == ["3", "[yellow background: 8]", "5"]
