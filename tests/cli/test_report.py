"""The report that a helper reads in a minute."""

import json
import pickle
from dataclasses import asdict

import pytest

import handoutkit
from handoutkit.cli.findings import show
from handoutkit.problems import Priority
from support.builders import PROSE, Docx
from support.files import rewrite


def sheet(doc, folder, name="sheet"):
    """Two things on paper, the lesser first, and one for screen readers."""
    blocks = doc.p("DO NOT TURN OVER"), doc.p("Words.", doc.comment()), doc.p(doc.picture(alt=""))
    return doc.save(folder, doc.p(PROSE), *blocks, name=name)


def test_a_file_gets_a_verdict_then_what_needs_a_person_then_one_line_of_what_was_fixed(run, doc, tmp_path):
    name = sheet(doc, tmp_path).name
    verdict, first, second, fixed, *_ = run("adapt", name).out.splitlines()
    assert verdict == f"{name}: 2 things to look at."
    assert first.startswith(
        '  Review (hidden-content): the file has comments. Where: "Words." under "Ponds".'
    )
    assert second == (
        "  Review (emphasis): several words in a row are typed in capitals. "
        'Where: "DO NOT TURN OVER" under "Ponds". What to do: type them in small letters.'
    )
    assert fixed.startswith("  Fixed ") and "type size" in fixed


def test_advice_for_screen_readers_is_one_line_for_the_run_and_still_fails(run, tmp_path):
    outcome = run("adapt", *(sheet(Docx(), tmp_path, name) for name in "abc"))
    assert [line for line in outcome.out.splitlines() if "descri" in line] == [
        "For screen readers, not for paper, 3 faults to mend: descriptions of pictures in 3 files. "
        "Add --verbose to see where."
    ]
    assert outcome.code == 1


@pytest.mark.parametrize("command", ["check", "adapt"])
def test_verbose_gives_all_that_the_json_has(run, tmp_path, command):
    path = sheet(Docx(), tmp_path)
    findings = json.loads(run(command, path, "--size", 20, "--json").out)
    said = run(command, path, "--size", 20, "--verbose").out
    assert {"alt-text", "type-size"} < {finding["rule"] for finding in findings}
    assert all(finding[key] in said for finding in findings for key in ("message", "where", "advice"))


def test_check_gives_a_sound_file_its_verdict_too(run, doc, tmp_path):
    name = doc.save(tmp_path, doc.p(PROSE)).name
    assert run("check", name).out.splitlines()[0] == f"{name}: nothing found that matters on paper."


def test_what_several_looks_share_is_said_once(run, tmp_path):
    said = run("adapt", sheet(Docx(), tmp_path).name, "--variant", "large-print", "--variant", "giant").out
    assert (said.count("sheet.docx:"), said.count("the file has comments")) == (1, 1)
    assert "Wrote 2 files to adapted: 2 things to look at." in said


def test_a_finding_has_six_values_and_keeps_its_priority_on_the_way_back_from_a_worker(tmp_path):
    doc = Docx()
    (found,) = handoutkit.check([doc.save(tmp_path, doc.p(doc.picture(alt="")))]).findings
    assert handoutkit.Finding(*asdict(found).values()) == found
    assert len(asdict(found)) == 6
    assert pickle.loads(pickle.dumps(found)).priority == Priority.SCREEN


def test_a_finding_without_a_priority_is_shown(capsys):
    show([handoutkit.Finding("a.odt", "title", "review", "the start", "it is odd", "look")], as_json=False)
    assert "it is odd" in capsys.readouterr().out


def test_typed_layout_that_came_through_adapting_needs_nobody(run, doc, tmp_path):
    path = doc.save(tmp_path, doc.p("Name: ________"), doc.p() * 3, doc.p("Left\t\tright"))
    assert run("check", path).out.count("Review (typed-layout)") == 3
    assert "Review" not in run("adapt", path).out
    assert "Review" not in run("check", "adapted", "--variant", "large-print").out
    assert "a blank is made of underscores" in run("adapt", path, "--json").out


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("_" * 90, "a blank is longer than its line"),
        ("Left      " * 12, "words that are placed with tabs or spaces run over their line"),
        ("Why?</w:t></w:r></w:p>" + "<w:p/>" * 60 + "<w:p><w:r><w:t>How?", "take more than a page"),
    ],
    ids=["blank", "gaps", "space"],
)
def test_typed_layout_that_does_not_fit_an_adapted_file_is_shown(run, tmp_path, typed, message):
    doc = Docx()
    (copy,) = handoutkit.adapt([doc.save(tmp_path, doc.p("Placeholder"))]).written
    rewrite(copy, "word/document.xml", "Placeholder(?=</w:t>)", typed)
    assert message in run("check", copy, "--variant", "large-print").out
