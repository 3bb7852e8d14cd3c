"""What a pack takes from a folder, who gets it, and under which name."""

import os
import shutil
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import handoutkit
from support.builders import PROSE, Docx
from support.files import ROOT, rewrite, sheets
from support.pages import paragraph_texts


def packed(run, *arguments, class_list="name\nAda\n"):
    """The outcome, and the names of the files that the learner and the teacher get."""
    Path("class.csv").write_text(class_list, encoding="utf-8")
    outcome = run("pack", "class.csv", *arguments, "-o", "pack.zip")
    assert outcome.code == 0, outcome.text
    shutil.rmtree("pack", ignore_errors=True)
    shutil.unpack_archive("pack.zip", "pack")
    names = (sorted(path.name for path in Path("pack").glob(p)) for p in ("learners/*/*", "teacher/*"))
    return outcome, *([name.replace("-standard", "") for name in group] for group in names)


def note():
    return "\n".join(paragraph_texts("pack/read-me-first.docx"))


def test_the_teachers_files_in_a_folder_go_to_the_teacher_and_are_named(run):
    sheets("week/sums", "week/answer sheet", "week/sums KEY", "week/teacher/sums", "week/Lösungen/2/test")
    Path("week/quiz answers.md").write_text("# Player page: Quiz\n\nIt is 42.")
    outcome, learner, teacher = packed(run, "week")
    assert learner == ["answer sheet.docx", "sums.docx"]
    assert teacher == [
        "quiz answers-teacher.docx",
        "quiz answers.docx",
        "sums KEY.docx",
        "teacher-sums.docx",
        "test.docx",
    ]
    named = [Path(line.split(": ")[1]).name for line in outcome.err.splitlines()]
    assert sorted(named) == ["quiz answers.md", "sums KEY.docx", "sums.docx", "test.docx"]


@pytest.mark.parametrize("place", ["title", "heading", "second line", "footer"])
def test_a_document_that_says_it_is_the_key_goes_to_the_teacher(run, doc, place):
    sheets("week/sums")
    words = "Ponds: answer key"
    doc.title, doc.heading = words if place == "title" else "Ponds", words if place == "heading" else "Ponds"
    doc.footer = doc.p(words) if place == "footer" else ""
    doc.save(Path("week"), doc.p(words if place == "second line" else PROSE), name="ponds")
    outcome, learner, teacher = packed(run, "week")
    assert (learner, teacher) == (["sums.docx"], [f"ponds{doc.suffix}"])
    assert words in outcome.err


def test_a_first_line_may_be_the_title(run, doc):
    doc.heading = ""
    Path("week").mkdir()
    doc.save(Path("week"), doc.p("Ponds ANSWERS"), doc.p("Frogs", level=1), name="a")
    doc.save(Path("week"), doc.p("Name: ______ Teacher: ______"), doc.p("Frogs", level=1), name="b")
    assert packed(run, "week")[1:] == ([f"b{doc.suffix}"], [f"a{doc.suffix}"])


def test_a_file_given_by_its_own_name_goes_to_learners_with_a_warning(run):
    sheets("week/sums", "week/sums answers")
    for sources in (["week/sums.docx", "week/sums answers.docx"], ["week", "week/sums answers.docx"]):
        outcome, learner, teacher = packed(run, *sources)
        assert (len(learner), teacher) == (2, [])
        assert "sums answers.docx: its name" in outcome.err and "every learner gets it" in outcome.err


def test_a_wildcard_names_no_file(run):
    sheets("week/sums", "week/sums answers", "week/teacher/plan")
    assert packed(run, "week/*")[1:] == (["sums.docx"], ["plan.docx", "sums answers.docx"])
    assert packed(run, "week/s*s.docx", "week/*/*.docx")[2] == ["plan.docx", "sums answers.docx"]


def test_fields_above_the_title_do_not_hide_it(run, doc):
    doc.heading = ""
    sheets("week/sums")
    fields = (doc.p(f"{field} : ______") for field in ("Nom", "Prénom", "Classe", "Date"))
    doc.save(Path("week"), *fields, doc.p("Corrigé du contrôle"), doc.p("Ponds", level=1), name="ponds")
    assert packed(run, "week")[1:] == (["sums.docx"], [f"ponds{doc.suffix}"])


def test_a_key_is_known_beside_its_worksheet_and_a_persons_folder_is_no_key(run):
    sheets(*(f"week/Teacher Smith/{name}" for name in ("Classification", "Classification key", "el sol")))
    assert packed(run, "week")[1:] == (["Classification.docx", "el sol.docx"], ["Classification key.docx"])


def test_a_copy_is_still_known_as_the_teachers_wherever_it_goes(run, doc):
    sheets("week/sums")
    Path("week/answers").mkdir()
    doc.save(Path("week/answers"), doc.p(PROSE), name="test")
    run("adapt", "week", "--variant", "standard")
    run("adapt", "adapted", "--variant", "standard", "-o", "again")
    shutil.copytree("again", "stick", ignore=shutil.ignore_patterns(".*"))
    for folder in ("adapted", "stick"):
        outcome, *got = packed(run, folder)
        assert got == [["sums.docx"], [f"test{doc.suffix}"]] and "folder of its original" in outcome.err
    assert packed(run, f"adapted/test-standard{doc.suffix}")[1] == [f"test{doc.suffix}"]


def test_an_export_from_the_teachers_folder_stays_the_teachers(run):
    for file in map(Path, ("week/quiz.md", "week/answers/test.md")):
        file.parent.mkdir()
        file.write_text("# Player page: Quiz\n\nGo.")
    run("export", "week", "--variant", "standard", "--format", "docx")
    assert packed(run, "handouts/players")[1:] == (["quiz.docx"], ["test.docx"])


@pytest.mark.parametrize("source", ["Teacher", "Teacher/*"])
def test_the_only_folder_given_goes_to_learners_whatever_its_name_with_one_warning(run, source):
    sheets("Teacher/sums", "Teacher/maps", "Teacher/maps KEY", "Teacher/answers/test")
    outcome, *got = packed(run, source)
    assert got == [["maps.docx", "sums.docx"], ["maps KEY.docx", "test.docx"]]
    assert outcome.err.count("learners get every file") == note().count("learners get every file") == 1


def test_a_teachers_folder_beside_other_things_is_kept_back(run):
    sheets("week/sums", "week/answers/test")
    assert packed(run, "week/answers", "week/sums.docx")[1:] == (["sums.docx"], ["test.docx"])
    assert packed(run, "week/answers", "gift-a-piece")[1] == ["gift-a-piece.docx"]


def test_adapting_a_folder_alone_marks_its_copies_only_if_it_is_named_for_answers(run):
    sheets("Teacher/sums", "answers/test")
    assert "a pack will give learners" in run("adapt", "Teacher", "--variant", "standard").err
    assert run("adapt", "answers", "--variant", "standard").err == ""
    assert packed(run, "adapted")[1:] == (["sums.docx"], ["test.docx"])


def test_a_pack_with_nothing_for_a_learner_is_an_error(run):
    sheets("week/sums answers")
    Path("class.csv").write_text("name,format\nAda,docx\nBen,png\n")
    Path("story.md").write_text("# Player page: Story\n\nRead it.")
    for source, words in (
        ("week", "nothing for any learner"),
        ("story.md", "nothing for the learner in row 3"),
    ):
        outcome = run("pack", "class.csv", source, "-o", "pack.zip")
        shutil.unpack_archive("pack.zip", "pack")
        assert outcome.code == 1 and words in outcome.err and words in note()


def test_the_folders_above_the_given_one_say_nothing(run):
    sheets("home/teacher/sums", "teacher/week/spelling")
    outcome, learner, _ = packed(run, "home/teacher", "teacher/week")
    assert (learner, outcome.err) == (["spelling.docx", "sums.docx"], "")


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_a_retitled_key_from_the_first_release_stays_the_teachers(run, suffix):
    key = shutil.copy(ROOT / f"tests/released/1/balanced-binary-standard-teacher.{suffix}", f"game.{suffix}")
    rewrite(key, "meta.xml" if suffix == "odt" else "docProps/core.xml", r" \(teacher\)", "")
    (copy,) = handoutkit.adapt([key]).written
    assert packed(run, key, copy, *sheets("sums"))[1] == ["sums.docx"]


def test_hidden_folders_and_unedited_output_are_skipped_and_all_that_is_left_out_is_named(run):
    sheets("week/sums", "week/maps", "week/.Trash/old", "week/.draft")
    run("adapt", "week/sums.docx", "week/maps.docx", "-o", "week/adapted")
    rewrite("week/adapted/maps-large-print.docx", "word/document.xml", "Frogs", "Toads")
    Path("week/leaves.md").write_text("# Player page: Leaves\n\n![A leaf](leaf.png)")
    Image.new("L", (80, 80)).save("week/leaf.png")
    for name in ("marks.xlsx", "scan.pdf", "photo.png", "Thumbs.db", "~$sums.docx"):
        Path("week", name).write_text("x")
    outcome, learner, _ = packed(run, "week")
    assert learner == ["leaves.docx", "maps.docx", "sums.docx"]
    for name in ("old.docx", ".draft.docx", "sums-large-print.docx", "photo.png", "scan.pdf", "marks.xlsx"):
        assert name in outcome.err
    assert "maps-large-print.docx: nobody gets this copy" in outcome.err
    assert len(outcome.err.splitlines()) == 7
    assert "scan.pdf" in note() and "old.docx" not in note()


def test_output_that_is_asked_for_is_taken(run):
    sheets("week/sums")
    sheets("week/.Trash/old", text="Name the parts of a leaf.")
    run("adapt", "week", "-o", "week/adapted", "--variant", "standard")
    assert packed(run, "week/adapted", "week/.Trash/old.docx")[1] == ["old.docx", "sums.docx"]
    assert "this copy was used" in packed(run, "week", "week/adapted/sums-standard.docx")[0].out
    assert len(packed(run, "week/adapted", "week/sums.docx")[1]) == 1  # as a shell expands week/*


def test_a_pack_does_not_take_in_its_own_list_or_an_earlier_pack(run):
    sheets("sums")
    assert packed(run, ".")[0].err == ""
    first = Path("pack.zip").read_bytes()
    assert "an earlier pack" in packed(run, ".")[0].err
    assert Path("pack.zip").read_bytes() == first


def test_names_that_clash_take_their_folders_name(run):
    sheets("term/week2/main", "term/week3/main", "term/week3/extra")
    before = packed(run, "term")[1]
    assert before == ["extra.docx", "week2-main.docx", "week3-main.docx"]
    sheets("term/week1/MAIN", "term/a/day/quiz")
    Path("term/b/day").mkdir(parents=True)
    Path("term/b/day/quiz.md").write_text("# Player page: Quiz\n\nGo.")
    assert set(packed(run, "term")[1]) == {*before, "week1-MAIN.docx", "a-day-quiz.docx", "b-day-quiz.docx"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems cannot store such names")
def test_any_file_gets_a_name_that_windows_can_unpack(run):
    odd = [os.fsdecode(b"caf\xe9"), os.fsdecode(b"caf\xe8"), "a" * 245, "a" * 244 + "b", "水" * 80, "why?\n"]
    sheets(*(f"week/{name}" for name in odd), text="DO NOT TURN OVER")
    Path("week", os.fsdecode(b"j\xe9u.md")).write_text("# Player page: Go\n\nHop.")
    _, learner, _ = packed(run, "week", class_list=f"name,variant\n{'N' * 60},large-print+high-contrast")
    assert len(learner) == 7 and not set("?\n").intersection("".join(learner))
    with zipfile.ZipFile("pack.zip") as archive:
        assert max(map(len, archive.namelist())) <= 160
    assert all(name in note() for name in learner)
    assert run("adapt", "week").code == 0 and len(list(Path("adapted").glob("*.docx"))) == 6


def test_a_copy_in_larger_type_than_a_learner_reads_is_given_its_real_size(run, doc):
    original = doc.save(Path(), doc.p(PROSE))
    (copy,) = handoutkit.adapt([original], variants=[handoutkit.look(size=28)]).written
    outcome, *_ = packed(run, copy, class_list="name,size\nAda,18\nBen,28\n")
    assert "Set 1: 28 pt Arial" in note()
    assert note().count("stays at 28 pt, not 18 pt") == 1 and "use the original" in outcome.out
    packed(run, copy, *sheets("sums", text="Add the numbers in each row."), class_list="name,size\nAda,18\n")
    assert "Set 1: 18 pt Arial" in note() and f"-18pt{doc.suffix} is in 28 pt" in note()


def test_an_original_in_large_type_has_its_size_noted_but_no_finding(run):
    doc = Docx()
    doc.size = 20
    outcome, *_ = packed(run, doc.save(Path(), doc.p(PROSE)))
    assert "Set 1: 20 pt Arial" in note() and "original" not in note() + outcome.text


def test_a_long_heading_is_not_taken_for_the_size_of_a_short_sheet(run):
    packed(run, *sheets("sums", text="1+1"))
    assert "Set 1: 14 pt Arial" in note()


def test_a_pack_that_will_be_too_large_says_so_before_it_is_written(run):
    (sheet,) = sheets("photos")
    noise = BytesIO()
    Image.effect_noise((1100, 1100), 99).save(noise, "PNG")
    with zipfile.ZipFile(sheet, "a") as package:
        package.writestr("word/noise.png", noise.getvalue())
    Path("class.csv").write_text("name\n" + "A\n" * 25)
    heard = []

    def listen(warning):
        heard.append((warning, sum(path.stat().st_size for path in Path("out").iterdir())))

    report = handoutkit.pack("class.csv", [sheet], "out/pack.zip", batch=handoutkit.Batch(on_warning=listen))
    ((warning, bytes_written),) = heard
    assert bytes_written == 0 and warning in report.warnings
    assert f"{Path('out/pack.zip').stat().st_size / 2**20:.0f} MB" in warning.message
    assert "photos.docx" in warning.message
    assert run("pack", "class.csv", sheet, "-o", "out/pack.zip").err.count("too large") == 1
