"""Slow work that is shared among processes."""

import multiprocessing
import os
import signal
import sys
from itertools import count
from pathlib import Path
from pkgutil import resolve_name
from zipfile import ZipFile

import pytest

import handoutkit
from handoutkit import Batch, HandoutError
from support.files import sheets
from support.imports import pdf


def without_end(item, on_progress):
    for page in count():
        on_progress(item, page, 0)


def test_slow_work_stops_when_the_parent_is_interrupted():
    def interrupt(label, _done, _total):
        if label != "Reading":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(Batch(2, interrupt).map_slow(without_end, ["a", "b", "c"], "Reading"))
    assert not multiprocessing.active_children()


def dying_on_odd(number, _on_progress=None):
    if number % 2:
        os._exit(1)
    return number


@pytest.mark.parametrize("can_fork", [sys.platform == "linux", False])
@pytest.mark.parametrize("numbers", [[1], [0, 1, 3, 2, 4, 5]])
def test_only_the_item_whose_process_dies_is_lost(monkeypatch, numbers, can_fork):
    monkeypatch.setattr("handoutkit.batch._CAN_FORK", can_fork)
    monkeypatch.syspath_prepend(Path(__file__).parents[1])  # a spawned worker imports this module
    results = Batch(2).map_slow(dying_on_odd, numbers, "Reading", lambda number, _: -number)
    assert list(results) == [-n if n % 2 else n for n in numbers]


def test_work_that_cannot_do_without_an_item_ends_in_plain_words():
    with pytest.raises(HandoutError, match="ended abruptly"):
        list(Batch(2).map_slow(dying_on_odd, [0, 1], "Reading"))


def test_an_error_in_a_worker_reaches_the_parent():
    with pytest.raises(TypeError):
        list(Batch(2).map_slow(dying_on_odd, [0, None], "Reading"))


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker has the stand-in")
@pytest.mark.parametrize("job", ["adapt", "check", "pack"])
@pytest.mark.parametrize(
    ("step", "bad"),
    [
        ("handoutkit.inputs.worksheets.Worksheet.open", "b.docx"),
        ("handoutkit.inputs.imports.refuse_if_renamed", "d.pdf"),
    ],
)
def test_a_file_that_kills_its_worker_is_named_and_the_rest_are_done(run, monkeypatch, job, step, bad):
    def deadly(file, *arguments, **options):
        if Path(getattr(file, "file", file)).name == bad:
            assert multiprocessing.parent_process()
            os.kill(os.getpid(), signal.SIGKILL)
        return real(file, *arguments, **options)

    real, files = resolve_name(step), [*sheets("a", "b", "c"), pdf("d.pdf")]
    monkeypatch.setattr(step, deadly)
    monkeypatch.setattr("handoutkit.batch._MANY", 2)
    Path("class.csv").write_text("name\nAda\n")
    report = getattr(handoutkit, job)(*["class.csv"] * (job == "pack"), files, batch=Batch(2))
    assert {Path(error.file).name for error in report.errors} == {bad}
    assert all("ended abruptly" in error.message for error in report.errors)
    done = report.written + report.checked
    if job == "pack":
        done = [Path(name) for name in ZipFile("pack.zip").namelist() if name.startswith("learners/")]
    assert {path.name[0] for path in done} == set("abcd") - {bad[0]}
