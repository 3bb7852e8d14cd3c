"""Running again into a folder that has earlier output."""

import hashlib
import json
import shutil
from dataclasses import make_dataclass
from pathlib import Path

import pytest

from handoutkit.content.nodes import Emphasis, Picture, Symbol, Words
from handoutkit.handouts.origins import edition_of
from support.builders import PROSE
from support.files import contents, everything_in, sheets

COPY = Path("adapted/task-large-print.docx")


def as_first_released(folder):
    """The first release recorded no source or edition."""
    path = Path(folder, ".handoutkit.json")
    files = json.loads(path.read_text())["files"]
    entries = {name: {key: entry[key] for key in ("sha256", "group")} for name, entry in files.items()}
    path.write_text(json.dumps({"version": 1, "files": entries}))


def copies():
    return sorted(path.name for path in Path("adapted").glob("*.docx"))


def export(run, text, *looks, file="quiz.md"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(f"# Player page: Quiz\n\n{text}")
    outcome = run("export", file, "--format", "docx", *(f"--variant={look}" for look in looks))
    assert outcome.code == 0
    return outcome.err


@pytest.mark.parametrize("is_old", [False, True])
def test_looks_that_still_hold_what_was_removed_are_named_until_they_are_made_again(run, is_old):
    export(run, "Six sevens? 42", "standard", "giant")
    export(run, "Hop.", "giant", file="quiz-two.md")
    if is_old:
        as_first_released("handouts")
    for _ in range(2):
        said = export(run, "Six sevens?", "standard")
        assert "players/giant/quiz-giant.docx" in said and "out of date" in said
        assert ("not made from it" not in said) == ("if it has changed" in said) == is_old
        assert "quiz-two" not in said and "quiz-standard" not in said
    assert export(run, "Six sevens?", "giant") == ""


def test_looks_of_an_unchanged_activity_are_not_out_of_date(run):
    export(run, "Six sevens?", "giant")
    assert export(run, "Six sevens?\n\n", "standard") == ""
    said = export(run, "Six sevens?\n\n# Teacher page: Notes\n\n42", "standard")
    assert "quiz-giant-teacher.docx" in said and "players" not in said


def test_copies_of_a_worksheet_that_has_changed_are_named(run):
    run("adapt", *sheets("task"), "--variant", "giant")
    assert run("adapt", "task.docx").err == ""
    assert "task-giant.docx" in run("adapt", *sheets("task", text="Newts")).err
    assert copies() == ["task-giant.docx", COPY.name]


def test_a_copy_of_another_file_is_renamed_and_named(run):
    monday, tuesday = *sheets("monday/task"), *sheets("tuesday/task", text="Newts")
    run("adapt", monday)
    mondays = COPY.read_bytes()
    for _ in range(2):
        outcome = run("adapt", tuesday)
        assert outcome.code == 0 and "is now monday-task-large-print.docx" in outcome.err
        assert "Newts" in everything_in(COPY)
        assert Path("adapted/monday-task-large-print.docx").read_bytes() == mondays
        run("adapt", monday)
    assert copies() == ["monday-task-large-print.docx", COPY.name, "tuesday-task-large-print.docx"]


def test_renaming_replaces_no_file_and_an_edit_is_kept(run):
    run("adapt", *sheets("monday/task"))
    Path("adapted/monday-task-large-print.docx").write_text("mine")
    COPY.write_text("edited")
    outcome = run("adapt", *sheets("tuesday/task", text="Newts"))
    assert outcome.code == 1 and "has been edited" in outcome.err and "someone" not in outcome.err
    assert run("adapt", "tuesday/task.docx", "--force").code == 0
    assert contents("adapted")["monday-task-large-print.docx"] == b"mine"
    assert contents("adapted")["monday-task-large-print (2).docx"] == b"edited"


def test_a_moved_folder_is_still_refreshed(run, monkeypatch):
    run("adapt", *sheets("old/monday/task"), "-o", "old/adapted")
    monkeypatch.chdir(shutil.move("old", "new"))
    assert run("adapt", *sheets("monday/task", text="Newts")).err == ""
    assert copies() == [COPY.name]


@pytest.mark.parametrize("second", ["week2/day/task", "week1/day/task"])
def test_a_copy_is_not_lost_when_its_originals_folder_is_renamed(run, second):
    run("adapt", *sheets("week1/day/task"))
    first = COPY.read_bytes()
    shutil.move("week1", "done")
    said = run("adapt", *sheets(second, text="Newts")).err
    assert str(Path("done/day/task.docx")) in said and "is now day-task-large-print.docx" in said
    assert Path("adapted/day-task-large-print.docx").read_bytes() == first


def test_a_copy_is_not_lost_when_its_original_is_gone(run):
    run("adapt", *sheets("week1/day/task"))
    shutil.rmtree("week1")
    assert "no longer there" in run("adapt", *sheets("week2/day/task", text="Newts")).err
    assert "Frogs" in everything_in("adapted/day-task-large-print.docx")


def test_other_looks_are_still_followed_after_a_folder_is_renamed(run):
    run("adapt", *sheets("monday/task"), "--variant", "giant")
    shutil.move("monday", "done")
    assert run("adapt", "done/task.docx").err == ""
    assert "task-giant.docx" in run("adapt", *sheets("done/task", text="Newts")).err


def test_an_edition_is_the_same_in_every_run_and_when_a_node_gains_a_field():
    newer = make_dataclass("Words", ["text", ("colour", str, "")])
    stored = hashlib.sha256(b'["Words",{"text":"Hop"}]').hexdigest()
    assert edition_of(Words("Hop")) == edition_of(newer("Hop")) == stored
    others = (Words("Hop", Emphasis.STRONG | Emphasis.CODE), Words("Hop", Emphasis.STRONG), Symbol("Hop"))
    pictures = (Picture(data, 1, 1, "") for data in (b"a", b"b"))
    assert len({stored, *map(edition_of, (*others, *pictures))}) == 6


def test_the_first_releases_other_looks_are_named_once_a_copy_proves_to_differ(run):
    run("adapt", *sheets("task"), "--variant", "giant", "--variant", "large-print")
    as_first_released("adapted")
    said = run("adapt", *sheets("task", text="Newts")).err
    assert "task-giant.docx" in said and "words that the new one lacks" in said and "made from" not in said


def test_in_a_folder_from_the_first_release_a_copy_with_other_words_is_renamed(run):
    run("adapt", *sheets("monday/task"))
    as_first_released("adapted")
    assert run("adapt", *sheets("monday/task", text=f"{PROSE} Why?")).err == ""
    as_first_released("adapted")
    assert "is now earlier-task-large-print.docx" in run("adapt", *sheets("tuesday/task", text="Newts")).err
    assert "Frogs" in everything_in("adapted/earlier-task-large-print.docx")


def test_an_export_of_another_activity_of_the_same_name_is_renamed(run):
    export(run, "Hop.", "giant", file="monday/quiz.md")
    assert "is now monday-quiz-giant.docx" in export(run, "Skip.", "giant", file="tuesday/quiz.md")
    assert "Hop." in everything_in("handouts/players/giant/monday-quiz-giant.docx")


def test_adapt_skips_output_and_hidden_folders_and_names_the_rest(run):
    sheets("week/task", "week/.Trash/old")
    Path("week/scan.pdf").touch()
    run("adapt", "week", "-o", "week")
    outcome = run("adapt", "week")
    assert (outcome.code, copies()) == (0, [COPY.name])
    assert all(name in outcome.err for name in ("old.docx", "scan.pdf", COPY.name))
    assert "Checked 2 files" in run("check", "week").out
