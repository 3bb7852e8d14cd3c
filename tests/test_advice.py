"""The library's advice holds anywhere, and the command line adds its flags."""

import json
import pickle
import re
from dataclasses import asdict
from pathlib import Path

import pytest

import handoutkit
from handoutkit.advice import Advice, Control
from handoutkit.cli.controls import with_flags
from handoutkit.rules.faults import Remedy
from support.builders import PROSE, Docx

TOO_WIDE = "Pneumonoultramicroscopicsilicovolcanoconiosis"


def test_a_finding_names_a_flag_only_on_the_command_line(run, tmp_path):
    doc = Docx()
    path = doc.save(tmp_path, doc.table([["Metamorphosis"]], [50]))
    (finding,) = handoutkit.check([path]).findings
    assert json.loads(json.dumps(asdict(finding)))["advice"] == "give it more room, or use A3 paper"
    (printed,) = json.loads(run("check", path, "--json").out)
    assert printed == asdict(finding) | {"advice": "give it more room, or use --paper a3"}


def test_a_warning_names_a_flag_only_on_the_command_line(run):
    Path("game.md").write_text(f"# Player page: Say it\n\n{TOO_WIDE}")
    (warning,) = handoutkit.export(["game.md"], variants=["giant"], formats=["docx"]).warnings
    assert warning.advice == "use a shorter word, or A3 paper"
    assert "use a shorter word, or --paper a3" in run("export", "game.md", "--variant", "giant").err


def test_advice_keeps_its_controls_on_the_way_back_from_a_worker():
    with pytest.raises(handoutkit.HandoutError) as refusal:
        handoutkit.look("dark+high-contrast")
    (problem,) = pickle.loads(pickle.dumps(refusal.value.problems))
    assert "--" not in problem.advice
    assert "use --colours to" in with_flags(problem.advice)


def test_adapting_is_offered_until_it_has_been_tried(run, tmp_path):
    doc = Docx()
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture(size=(700, 80))))
    assert "What to do: handoutkit adapt can do this for you." in run("check", path).out
    remedies = (Remedy("widen them", by_adapting=True), Remedy(by_adapting=True))
    assert [remedy.advice(is_adapted=True) for remedy in remedies] == [
        "widen them",
        "change it in Word or LibreOffice",
    ]


@pytest.mark.parametrize("control", Control)
def test_the_command_line_has_its_own_words_for_each_control(control):
    assert re.search("-|^handoutkit ", with_flags(Advice(control)))
