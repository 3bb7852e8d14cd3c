"""A copy that a helper has touched up goes to those who have its look, in place of its original."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import handoutkit
from handoutkit.inputs.finding import Found
from handoutkit.inputs.stamped_looks import is_same_look, look_called
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx
from support.files import ROOT, everything_in, rewrite, sheets
from support.packs import files_in, note, packed, page_pictures, page_texts

CLASS = "name,size\nQuentin,24\nXiomara,\nYevgenia,36\n"


def repaired(run, original, *options, to=None, old="Frogs", new="Toads"):
    """In week/adapted, unless it is moved."""
    before = set(Path("week/adapted").glob("*"))
    assert run("adapt", original, *(options or ("--size", 24)), "-o", "week/adapted").code == 0
    (copy,) = set(Path("week/adapted").glob("[!.]*")) - before
    rewrite(copy, "content.xml" if copy.suffix == ".odt" else "word/document.xml", old, new)
    return copy.rename(to) if to else copy


def only_file(learner):
    (path,) = Path("pack/learners", learner).iterdir()
    return path


@pytest.fixture
def original(run, doc):
    Path("week").mkdir()
    return doc.save(Path("week"), doc.p(PROSE), name="ponds")


@pytest.mark.parametrize("way", ["folder", "names", "renamed", "shell"])
def test_those_with_its_look_get_it_as_it_is_and_the_rest_the_original(run, original, way):
    copy = repaired(run, original, to=f"week/for Quentin{original.suffix}" * (way == "renamed"))
    sources = {"names": [copy, original], "shell": ["week/adapted", original]}.get(way, ["week"])
    outcome = packed(run, CLASS, *sources)
    assert only_file("Quentin").read_bytes() == copy.read_bytes()
    assert only_file("Quentin").name == f"ponds-standard-24pt{original.suffix}"
    assert all("Frogs" in everything_in(only_file(name)) for name in ("Xiomara", "Yevgenia"))
    said = f"{copy.name}: this copy was used in place of {original.name} for Quentin"
    assert said in outcome.out and said in note() and outcome.err == ""


def test_files_that_were_dropped_on_the_page_pair_too(run, original):
    copy = repaired(run, original, to=f"week/big{original.suffix}")
    Path("class.csv").write_text(CLASS)
    report = handoutkit.pack(
        "class.csv", [Found(path, Path("week"), is_named=False) for path in (copy, original)]
    )
    assert [Path(entry.file) for entry in report.repaired] == [copy] and not report.warnings


@pytest.mark.libreoffice
def test_its_pdf_and_its_page_are_made_from_it_after_libreoffice_has_saved_it(run):
    (original,) = sheets("week/ponds")
    copy = repaired(run, original, to="big.docx")
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "odt", "--outdir", "week", copy], check=True
    )
    packed(run, "name,size,format\nA,24,\nB,24,screen\nC,,\n", "week", "--format", "pdf")
    assert Path("pack/learners/A/ponds-standard-24pt.odt").read_bytes() == Path("week/big.odt").read_bytes()
    assert "Toads" in page_texts("pack/print/A.pdf")[2] and "Toads" in only_file("B").read_text("utf-8")
    assert "Frogs" in page_texts("pack/print/class-set.pdf")[2]


@pytest.mark.libreoffice
def test_its_original_may_be_a_pdf(run):
    handoutkit.adapt(sheets("ponds"), variants=["standard"], formats=["pdf"])
    Path("week").mkdir()
    copy = repaired(run, shutil.copy("adapted/ponds-standard.pdf", "week/ponds.pdf"), to="week/big.docx")
    packed(run, CLASS, "week")
    assert only_file("Quentin").read_bytes() == copy.read_bytes() and "Frogs" in everything_in(
        only_file("Xiomara")
    )


def test_an_edited_export_stands_in_for_its_activity(run, exported):
    copy = Path(shutil.copy(exported / "players/shape-markers/gift-a-piece-shape-markers.odt", "mine.odt"))
    rewrite(copy, "content.xml", "Play in pairs", "Play in twos")
    packed(run, "name,shapes\nA,yes\nB,\n", "balanced-binary", "gift-a-piece", copy)
    assert files_in("learners/A") == [
        "balanced-binary-standard-shapes.docx",
        "gift-a-piece-standard-shapes.odt",
    ]
    assert Path("pack/learners/A/gift-a-piece-standard-shapes.odt").read_bytes() == copy.read_bytes()
    assert len(files_in("learners/B")) == len(files_in("teacher")) == 2


def test_on_paper_of_another_size_the_repair_is_kept_and_set_again(run, original):
    repaired(run, original)
    outcome = packed(run, "name,size,paper\nA,24,A3\n", "week")
    assert open_document(only_file("A")).pages[0].format.width == pytest.approx(842, abs=1)
    assert "Toads" in everything_in(only_file("A")) and "set again on A3" in outcome.err


@pytest.mark.libreoffice
def test_a_copy_on_letter_goes_as_it_is_and_is_bound_on_a4(run, original):
    copy = repaired(run, original, "--size", 24, "--paper", "letter")
    assert "set for Letter paper" in packed(run, "name,size\nA,24\n", "week", "--format", "pdf").err
    assert next(Path("pack/learners/A").glob(f"*{copy.suffix}")).read_bytes() == copy.read_bytes()
    assert {picture.size for picture in page_pictures("pack/print/A.pdf", 0.1)} == {(60, 85)}


def test_of_two_for_one_look_the_later_is_used_and_the_other_named(run, original):
    early = repaired(run, original, to=f"week/b{original.suffix}")
    late = repaired(run, original, to=f"week/a{original.suffix}", new="Newts")
    os.utime(early, (1e9, 1e9))
    outcome = packed(run, CLASS, "week")
    assert only_file("Quentin").read_bytes() == late.read_bytes()
    assert f"{early}: nobody gets this copy" in outcome.err and late.name in outcome.err


def test_one_that_nobody_gets_is_named(run, original):
    repaired(run, original, "--variant", "dark")
    assert "no learner has its look" in packed(run, CLASS, "week").err and "no learner has its look" in note()
    assert "Frogs" in everything_in(only_file("Quentin"))


def test_without_its_original_it_is_a_worksheet_for_all(run, original):
    copy = repaired(run, original)
    packed(run, CLASS, copy, *sheets("sums", text="Add the numbers in each row."))
    assert len(files_in("learners/Xiomara")) == 2 and "Repaired" not in note()


def sums(first):
    doc = Docx()
    questions = (
        doc.p(f"Tom has {n} newts and finds {n + 17} more. How many now?") for n in range(first, first + 6)
    )
    Path("week").mkdir(exist_ok=True)
    return doc.save(Path("week"), doc.p(PROSE), *questions, name="sums")


def test_last_weeks_copy_does_not_stand_in_for_this_weeks_sheet(run):
    repaired(run, sums(100))
    sums(200)
    assert "counts as another worksheet" in packed(run, CLASS, "week").err
    assert "205 newts" in everything_in("pack/learners/Quentin/sums-standard-24pt.docx").replace("\xa0", " ")


def test_a_change_to_the_original_since_is_reported(run):
    repaired(run, original := sums(100))
    rewrite(original, "word/document.xml", "103 newts", "903 newts")
    outcome = packed(run, CLASS, "week")
    assert "has been changed since" in outcome.err and "903" in outcome.out


def test_a_copy_of_the_key_never_stands_in_for_the_worksheet(run):
    sheets("week/ponds")
    (key,) = sheets("key/ponds ANSWERS", text=f"{PROSE} It is a kookaburra.")
    repaired(run, key, to="week/big.docx")
    shutil.move(key, "week")
    outcome = packed(run, CLASS, "week")
    assert "kookaburra" not in everything_in(only_file("Quentin"))
    assert "which is the teacher's" in outcome.err and len(files_in("teacher")) == 2


def saved(name, *lines, folder="week"):
    doc = Docx()
    Path(folder).mkdir(exist_ok=True)
    return doc.save(Path(folder), *map(doc.p, lines), name=name)


def test_signs_tell_sheets_apart_and_a_tie_is_not_guessed_at(run):
    for name, sign in (("monday", "+"), ("tuesday", "×")):
        sheet = saved(name, "Work these out.", *(f"{n} {sign} {n - 3} = ______" for n in range(5, 13)))
    repaired(run, sheet, to="week/big.docx", old="Work", new="Now work")
    assert "in place of tuesday.docx" in packed(run, CLASS, "week").out
    shutil.copy(sheet, "week/friday.docx")
    assert "nothing tells which" in packed(run, CLASS, "week").err and len(files_in("learners/Quentin")) == 4


def test_a_reworded_copy_counts_by_its_name_and_otherwise_the_name_is_told(run):
    long = "Explain what happens to a plant which has been kept in darkness for several days"
    original = saved("plants", f"1. {long}.")
    name = "week/plants-large-print-24pt.docx"
    copy = repaired(run, original, to=name, old="Explain.*?days", new="Can a plant live in the dark")
    assert "words differ much" in packed(run, CLASS, "week").out
    assert only_file("Quentin").read_bytes() == copy.read_bytes()
    copy.rename("week/Quentin plants.docx")
    said = packed(run, CLASS, "week").err
    assert "as a sheet of its own" in said and f"call it {copy.name}" in said


@pytest.mark.libreoffice
def test_a_copy_saved_as_a_pdf_gets_a_warning(run):
    handoutkit.adapt(sheets("week/ponds"), formats=["pdf"])
    shutil.copy("adapted/ponds-large-print.pdf", "week")
    assert "give the ponds-large-print.docx" in packed(run, "name\nA\n", "week").err


def test_neither_a_sister_sheet_nor_a_key_takes_a_sheets_place(run):
    original = saved("part one", PROSE, "1. Where do newts spend the winter?")
    sister = saved("part two", PROSE, "Draw a heron and label its beak.", folder="elsewhere")
    big = repaired(run, sister, to="week/big.docx")
    key = repaired(run, original, to="week/part one-large-print-24pt ANSWERS.docx")
    outcome = packed(run, CLASS, original, big, key)
    assert "in place of" not in outcome.out and "big.docx: it may be a copy" in outcome.err


def test_its_original_may_have_been_moved_or_renamed(run):
    first, second = saved("ponds", PROSE, folder="old"), saved("sums", "Add the Frogs up.", folder="old")
    Path("week").mkdir()
    for original in (first, second):
        repaired(run, original)
    rewrite(Path(shutil.copy(first, "week")), "word/document.xml", "shallow", "still")
    shutil.copy(second, "week/monday.docx")
    assert packed(run, CLASS, "week").out.count("in place of") == len(files_in("learners/Quentin")) == 2


def test_a_change_to_an_activity_since_is_reported(run):
    Path("week").mkdir()
    (activity := Path("week/sums.md")).write_text(f"# Player page: Sums\n\n{PROSE}\n\n1. 7 + 5 = ____\n")
    run("export", activity, "--size", 24, "--format", "docx", "-o", "week/out")
    rewrite(next(Path("week/out/players").rglob("*.docx")), "word/document.xml", "Frogs", "Toads")
    assert "Warning" not in packed(run, CLASS, "week").err
    activity.write_text(activity.read_text().replace("7 + 5", "7 - 4"))
    assert "has been changed since" in packed(run, CLASS, "week").err


@pytest.mark.libreoffice
def test_a_page_colour_that_a_helper_gave_it_is_printed(run):
    copy = repaired(run, *sheets("week/ponds"))
    document = open_document(copy)
    for page in document.pages:
        page.format = page.format._replace(colour="FFFDD0")
    copy.write_bytes(document.save())
    packed(run, "name,size\nA,24\n", "week", "--format", "pdf")
    assert page_pictures("pack/print/A.pdf")[2].getpixel((99, 500))[:3] == (0xFF, 0xFD, 0xD0)
    assert "page colour of its own" in note() and "colour printer" in note()


def test_with_no_names_none_is_among_the_words_that_it_lacks(run):
    repaired(run, saved("ponds", PROSE, "Group: Rose, Will, others"), old="Rose, Will, others", new="")
    packed(run, "name,size\nQuentin,24\nRose Hall,\nWill Day,\n", "week", "--no-names")
    assert "words of the original: others." in note()


def test_with_no_names_its_name_and_its_author_are_hidden(run):
    copy = repaired(run, *sheets("week/ponds"), to="week/for Quentin.docx")
    rewrite(copy, "docProps/core.xml", "Pond life", "Pond life for Quentin")
    packed(run, CLASS, "week", "--no-names")
    assert "Toads" in everything_in(only_file("Row 2")) and "for Row 2.docx" in note()
    assert "Quentin" not in everything_in(only_file("Row 2")) + note()


def test_what_a_helper_spoilt_is_reported_and_not_changed(run):
    small = Docx().p(Docx().run("Use a pencil.", size=10))
    copy = repaired(run, *sheets("week/ponds"), old="<w:sectPr", new=f"{small}<w:sectPr")
    assert f"{copy.name}: Fail (type-size)" in packed(run, CLASS, "week", code=1).out
    assert (
        only_file("Quentin").read_bytes() == copy.read_bytes()
        and "24 pt" in note().partition("needs a person")[2]
    )


def test_a_file_of_the_first_release_has_no_look_to_go_by(run):
    old = next(
        path
        for path in (ROOT / "tests/released/1").glob("*.docx")
        if "teacher" not in path.name and "read" not in path.name
    )
    packed(run, "name\nA\n", "balanced-binary", "gift-a-piece", old)
    assert len(files_in("learners/A")) == 3


@pytest.mark.parametrize("name", ["standard", "large-print+high-contrast+shape-markers", "dyslexia-friendly"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": 22.5, "bold": True, "shapes": True},
        {"font": "Comic Sans MS"},
        {"colours": "dark blue on #ffc", "font": "Century Gothic", "size": 30},
        {"colours": "black-on-pale-green"},
    ],
)
def test_a_look_is_known_again_by_its_name(name, options):
    look = handoutkit.look(name, **options)
    assert is_same_look(look_called(look.name), look)
