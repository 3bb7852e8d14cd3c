"""--for and --class, on export, adapt and preview."""

import json
import re
import subprocess
import sys
from pathlib import Path

import docx
import pytest

import handoutkit
from handoutkit import HandoutError
from support.builders import PROSE, Docx, Odt
from support.files import contents, custom_properties, everything_in

CLASS = """name,variant,size,paper,format
Aisha Khan,large-print,22,,
Ann,large-print,,a3,
Anna Bell,large-print,,,docx
José Núñez,dark,,letter,odt
Sam O'Neill,,,,
Sam Reed,giant,,,
Sam Reed,extra-large,,,screen
"""
FOR = ("--class", "class.csv", "--for")
GAME = ("export", "gift-a-piece")


@pytest.fixture(autouse=True)
def desk(run, tmp_path, monkeypatch):
    monkeypatch.delenv("HANDOUTKIT_CLASS", raising=False)
    listed(CLASS)
    doc = Docx()
    doc.save(tmp_path, doc.p(PROSE), name="sheet")


def listed(text):
    Path("class.csv").write_text(text, encoding="utf-8")


def names(folder):
    return sorted(path.name for path in Path(folder).rglob("[!.]*.*"))


def page_width(path):
    return round(docx.Document(path).sections[0].page_width.mm)


@pytest.mark.parametrize(
    ("command", "name", "flags"),
    [
        (GAME, "Aisha", "--variant large-print --size 22"),
        (GAME, "José", "--variant dark --paper letter --format odt"),
        (("adapt", "sheet.docx"), "Ann", "--variant large-print --paper a3"),
        (("adapt", "sheet.docx"), "Aisha", "--size 22"),
        (("adapt", "sheet.docx"), "row 8", "--variant extra-large --format html"),
    ],
)
def test_a_learner_gets_what_the_same_flags_give(run, command, name, flags):
    assert run(*command, "-o", "one", *FOR, name).code == 0
    assert run(*command, "-o", "two", *flags.split()).code == 0
    assert contents(Path("one")) == contents(Path("two"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Khan, Aisha", "Aisha Khan (row 2)"),
        ("  aisha   KHAN ", "Aisha Khan (row 2)"),
        ("AishaKhan", "Aisha Khan (row 2)"),
        ("Aisha K.", "Aisha Khan (row 2)"),
        ("ais", "Aisha Khan (row 2)"),
        ("ann", "Ann (row 3)"),
        ("Ann B", "Anna Bell (row 4)"),
        ("nunez", "José Núñez (row 5)"),
        ("oneill", "Sam O'Neill (row 6)"),
        ("O’Neill", "Sam O'Neill (row 6)"),
        ("Row 7", "Sam Reed (row 7)"),
    ],
)
def test_names_are_forgiven_and_the_match_is_told(run, typed, said):
    assert run("adapt", "sheet.docx", *FOR, typed).out.startswith(f"{said} gets ")


@pytest.mark.parametrize(
    ("typed", "row"),
    [("Jose", 2), ("josé", 3), ("Lee Kim", 4), ("Kim Lee", 5), ("Pupil 1", 6), ("小明", 8)],
)
def test_what_alone_tells_two_learners_apart_counts(run, typed, row):
    listed("name\nJose\nJosé\nLee Kim\nKim Lee\nPupil 1\nPupil 12\n王小明\n")
    assert f"(row {row})" in run("adapt", "sheet.docx", *FOR, typed).out


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Sam Reed", 'Sam Reed (row 7), Sam Reed (row 8); give more of the name, or the row, as in "row 7"'),
        ("Sam", "Sam O'Neill (row 6), Sam Reed (row 7)"),
        ("Aysha", "did you mean Aisha Khan (row 2)?"),
        ("Aisha Bell", "no learner called"),
        ("sha", "no learner called"),
        ("row 1", "no learner in row 1"),
        ("", "no learner called"),
    ],
)
def test_an_unclear_name_stops_everything(run, typed, told):
    outcome = run(*GAME, *FOR, "Ann", "--for", typed)
    assert (outcome.code, told in outcome.err) == (2, True)
    assert not Path("handouts").exists()


def test_the_name_enters_no_file(run):
    run(*GAME, "-o", "out", *FOR, "Aisha Khan")
    run("adapt", "sheet.docx", "-o", "out", *FOR, "Aisha Khan")
    for path in Path("out").rglob("*.*"):
        inside = everything_in(path) if path.suffix in (".docx", ".odt") else path.read_bytes()
        assert not re.search("aisha|khan", f"{path}{inside}", re.IGNORECASE)


def test_a_name_without_quotation_marks_gets_a_hint(run):
    assert '--for "Aisha Khan"' in run("adapt", "sheet.docx", *FOR, "Aisha", "Khan").err


def test_the_note_names_the_rows_paper_and_a_file_on_other_paper_is_not_replaced_in_silence(run):
    listed("name,variant,paper\nBo,high-contrast,cream\nCy,high-contrast,A3\n")
    for command in (("adapt", "sheet.docx"), (*GAME, "--format", "docx")):
        assert "replaced" not in run(*command, *FOR, "Cy").err
        assert "was on A3 paper, and has been replaced" in run(*command, *FOR, "Bo").err
    note = everything_in(Path("handouts/read-me-first.docx"))
    assert "Use cream paper" in note and "yellow paper" not in note


def test_one_look_on_two_papers_gives_two_sets(run):
    assert run(*GAME, *FOR, "Ann", "--for", "Anna").code == 0
    small, large = (f"handouts/players/{n}/gift-a-piece-{n}.docx" for n in ("large-print", "large-print-a3"))
    assert (page_width(small), page_width(large)) == (210, 297)
    assert custom_properties(Path(large))["handoutkit-look"] == "large-print"
    note = [p.text for p in docx.Document("handouts/read-me-first.docx").paragraphs]
    assert any(line.startswith("Print large-print-a3 on A3 paper") for line in note)
    assert any(line.startswith("Print large-print on A4 paper") for line in note)


def test_adapted_copies_on_two_papers_have_the_same_names_in_either_order(run):
    run("adapt", "sheet.docx", "-o", "one", *FOR, "Ann", "--for", "Anna")
    run("adapt", "sheet.docx", "-o", "two", *FOR, "Anna", "--for", "Ann")
    assert names("one") == ["sheet-large-print-a3.docx", "sheet-large-print.docx"]
    assert contents(Path("one")) == contents(Path("two"))


@pytest.mark.liblouis
def test_two_grades_of_braille_give_two_files(run):
    listed("name,format\nAl,braille\nBo,uncontracted braille\nCy,\n")
    run("adapt", "sheet.docx", *FOR, "Al", "--for", "Bo", "--for", "Cy")
    assert names("adapted") == [
        "sheet-standard-uncontracted.brf",
        "sheet-standard.brf",
        "sheet-standard.docx",
    ]
    long, short = (Path("adapted", name).stat().st_size for name in names("adapted")[:2])
    assert long > short


@pytest.mark.liblouis
def test_a_rows_grade_comes_before_the_option_and_says_so(run):
    listed("name,format\nBo,uncontracted braille\n")
    outcome = run("adapt", "sheet.docx", *FOR, "Bo", "--braille", "contracted")
    assert "row 2 asks for uncontracted braille" in outcome.err


def test_a_rows_paper_comes_before_the_usual_one(run, monkeypatch):
    monkeypatch.setenv("HANDOUTKIT_PAPER", "letter")
    assert run("adapt", "sheet.docx", *FOR, "Ann", "--for", "Aisha").err == ""
    assert [page_width(f"adapted/{name}") for name in names("adapted")] == [216, 297]
    assert "so Letter is not used" in run("adapt", "sheet.docx", *FOR, "Ann", "--paper", "letter").err


def test_formats_and_looks_beside_a_learner_are_made_as_well(run):
    outcome = run("adapt", "sheet.docx", *FOR, "row 8", "--format", "docx", "--variant", "dark")
    assert names("adapted") == ["sheet-dark.docx", "sheet-extra-large.docx", "sheet-extra-large.html"]
    assert "for no learner in particular: dark" in outcome.out


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ((*FOR, "Ann", "--size", "30"), "--size cannot go with --for"),
        ((*FOR, "Ann", "--bold"), "--bold cannot go with --for"),
        (("--for", "Ann"), "add --class"),
        (("--class", "class.csv"), "add --for"),
        (("--ignore-column", "notes"), "add --for"),
        (("--encoding", "windows-1250"), "add --for"),
    ],
)
def test_options_that_would_do_nothing_are_refused(run, arguments, told):
    outcome = run("adapt", "sheet.docx", *arguments)
    assert (outcome.code, told in outcome.err) == (2, True)


def test_the_class_in_the_environment_counts_only_with_a_learner(run, monkeypatch):
    monkeypatch.setenv("HANDOUTKIT_CLASS", "missing.csv")
    assert run("adapt", "sheet.docx").code == 0
    monkeypatch.setenv("HANDOUTKIT_CLASS", "class.csv")
    run("adapt", "sheet.docx", "--for", "row 7")
    assert names("adapted") == ["sheet-giant.docx", "sheet-large-print.docx"]


def test_a_learner_with_no_needs_gets_standard_print_and_that_is_said(run):
    assert "states no needs" in run("adapt", "sheet.docx", *FOR, "Neill").out
    assert names("adapted") == ["sheet-standard.docx"]


def test_a_learner_who_has_only_png_gets_a_document_from_adapt(run, tmp_path):
    listed("name,size,format\nAl,20,png\n")
    doc = Odt()
    doc.save(tmp_path, doc.p(PROSE), name="sheet")
    assert "asks for PNG sheets" in run("adapt", "sheet.odt", *FOR, "Al").err
    assert names("adapted") == ["sheet-standard-20pt.odt"]


def test_the_colour_of_the_paper_is_told(run):
    listed("name,variant,paper\nAl,large-print,A3 cream\nBo,high-contrast,pale blue\n")
    outcome = run("adapt", "sheet.docx", *FOR, "Al")
    assert ("A3 paper. Print it on cream paper." in outcome.out, outcome.err) == (True, "")
    assert "keep their yellow ground" in run("adapt", "sheet.docx", *FOR, "Bo").err


def test_json_stays_json(run):
    outcome = run("adapt", "sheet.docx", "--json", *FOR, "Aisha")
    assert isinstance(json.loads(outcome.out), list)
    assert "Aisha Khan (row 2) gets large-print-22pt" in outcome.err


def test_a_mistake_in_another_row_blocks_only_its_own_learner(run):
    listed("name,variant\nAnn,lrage\nAnna,giant\n")
    outcome = run("adapt", "sheet.docx", *FOR, "Ann")
    assert (outcome.code, "lrage" in outcome.err) == (2, True)
    outcome = run("adapt", "sheet.docx", *FOR, "Anna")
    assert (outcome.code, "mistake in row 2" in outcome.err) == (0, True)


@pytest.mark.parametrize("text", ["name,variant\nAl,\n,giant\n", "Large print group\nname\nAl\n"])
def test_a_mistake_that_may_be_anyones_blocks_all(run, text):
    listed(text)
    assert run("adapt", "sheet.docx", *FOR, "Al").code == 2


def test_only_warnings_about_this_row_are_given_and_a_column_can_be_ignored(run):
    listed("name,size,notes\nAl,,visually impaired\nBo,,\nCy,,needs large print\n")
    assert "visually impaired" in run("adapt", "sheet.docx", *FOR, "Al").err
    assert "visually impaired" not in run("adapt", "sheet.docx", *FOR, "Bo").err
    assert "--ignore-column" in run("adapt", "sheet.docx", *FOR, "Cy").err
    assert run("adapt", "sheet.docx", *FOR, "Cy", "--ignore-column", "notes").code == 0


def test_a_list_in_another_code_page(run):
    Path("class.csv").write_bytes("name,size\nŁukasz,20\n".encode("cp1250"))
    assert "Łukasz (row 2)" in run("adapt", "sheet.docx", *FOR, "lukasz", "--encoding", "windows-1250").out


@pytest.mark.libreoffice
def test_a_preview_is_that_of_the_same_flags(run):
    run("preview", "sheet.docx", "-o", "one.png", *FOR, "Ann")
    run("preview", "sheet.docx", "-o", "two.png", "--variant", "large-print", "--paper", "a3")
    assert Path("one.png").read_bytes() == Path("two.png").read_bytes()


def test_braille_has_no_preview(run):
    listed("name,format\nAl,braille\n")
    outcome = run("preview", "-o", "one.png", *FOR, "Al")
    assert (outcome.code, "only braille" in outcome.err) == (2, True)


def test_the_library_takes_learners_and_names_no_flag():
    report = handoutkit.adapt(["sheet.docx"], learners=iter(["Aisha"]), class_list="class.csv")
    assert [path.name for path in report.written] == ["sheet-large-print-22pt.docx"]
    for options in ({"learners": ["Aisha"]}, {"class_list": "class.csv"}):
        with pytest.raises(HandoutError) as refusal:
            handoutkit.export(**options)
        assert "--" not in str(refusal.value)


def test_no_class_list_reader_is_loaded_without_a_learner():
    code = "import sys, handoutkit; handoutkit.adapt(['sheet.docx']); print('classlist' in str(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
