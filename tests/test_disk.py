"""Writing in unfriendly surroundings. Windows is only imitated here."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import handoutkit
from handoutkit.disk import clear_parts, whole_file
from handoutkit.problems import file_problem
from support.files import sheets

KILLED_IN_MID_WRITE = """
import os, pathlib
from handoutkit.disk import whole_file
with whole_file(pathlib.Path("{}")) as file:
    file.write(b"half")
    os._exit(1)
"""


@pytest.fixture
def windows(run, monkeypatch):
    """Its lock fails with each code in `refusals` before it is granted."""
    refusals = []

    def locking(*_):
        if refusals:
            raise OSError(refusals.pop(), "refused")

    for module in ("disk", "names", "problems"):
        monkeypatch.setattr(f"handoutkit.{module}.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_LOCK=1))
    return refusals


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


@pytest.mark.parametrize(
    "command", [("pack", "class.csv", "task.docx", "-o", "out/b.zip"), ("adapt", "task.docx", "-o", "out")]
)
def test_the_next_run_clears_what_a_killed_one_left(run, command):
    sheets("task")
    Path("class.csv").write_text("name\nAda\n")
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE.format("out/a.zip")])
    (part,) = Path("out").iterdir()
    assert run(*command).code == 0
    assert not part.exists()


def test_a_file_that_is_still_being_written_is_not_cleared(tmp_path):
    with whole_file(tmp_path / "a.zip") as file:
        file.write(b"whole")
        clear_parts(tmp_path)
    assert (tmp_path / "a.zip").read_bytes() == b"whole"


@pytest.mark.parametrize("command", [("pack", "class.csv", "-o", "shut/a/b.zip"), ("export", "-o", "shut/a")])
def test_a_folder_that_cannot_be_written_is_named_as_the_cause(run, monkeypatch, command):
    Path("class.csv").write_text("name\nAda\n")
    Path("shut").mkdir()

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "denied")

    monkeypatch.setattr(Path, "mkdir", refuse)  # no mode would stop an administrator
    outcome = run(*command)
    assert outcome.code == 2
    assert outcome.err.startswith("Error: shut: cannot write in this folder") and "Word" not in outcome.err


@pytest.mark.parametrize(("refusals", "code"), [(3, 0), (99, 1)])
def test_a_file_that_another_program_holds_is_tried_again(run, monkeypatch, refusals, code):
    run("adapt", *sheets("a", "b"))
    tries, replace = iter(range(refusals)), os.replace

    def held(old, new):
        if Path(new).name.startswith("a-") and next(tries, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        replace(old, new)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr("handoutkit.disk.time", SimpleNamespace(sleep=lambda _: None))
    outcome = run("adapt", *sheets("a", "b", text="Newts"))
    assert (outcome.code, "open in Word" in outcome.err) == (code, bool(code))
    assert names_in("adapted") == [".handoutkit.json", "a-large-print.docx", "b-large-print.docx"]


@pytest.mark.parametrize("refusals", [[], [errno.EDEADLK] * 2, [errno.EINVAL] * 99])
def test_on_windows_a_run_takes_its_turn_and_leaves_no_lock(run, windows, refusals):
    windows += refusals
    assert run("adapt", *sheets("task")).code == 0
    assert names_in("adapted") == [".handoutkit.json", "task-large-print.docx"]


def test_on_windows_a_run_does_not_wait_for_ever(run, windows):
    windows += [errno.EDEADLK] * 99
    outcome = run("adapt", *sheets("task"))
    assert outcome.code == 2 and "another run of handoutkit" in outcome.err


def test_on_windows_a_name_is_cut_to_fit_the_path(windows):
    out = Path("d" * (190 - len(str(Path.cwd()))))
    (copy,) = handoutkit.adapt(sheets("t" * 90), out).written
    assert len(str(copy.absolute())) < 260 and copy.name.endswith("-large-print.docx")
    assert "259 characters" in file_problem(OSError(errno.ENOENT, ""), out / ("t" * 90), "write").message
