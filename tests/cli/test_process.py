"""The command as a whole process, in unfriendly surroundings."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support.builders import Docx
from support.files import contents
from support.processes import has_ended, heed_signals, wait_for

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
COMMAND = [sys.executable, "-m", "handoutkit"]
COMMANDS = ["list", "export", "new", "puzzles", "check", "adapt", "pack", "preview"]


def handoutkit(folder, *arguments, **options):
    return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, **options)


def handouts(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith(".")}


@pytest.mark.parametrize("argument", ["--help", "list"])
def test_help_and_list_import_no_document_library(argument):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], argument], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"docx", "odf", "PIL", "lxml", "markdown_it", "openpyxl", "pypdfium2", "chardet"}


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(run, command):
    assert f"Example: handoutkit {command}" in run(command, "--help").out


def test_the_version_is_shown(run):
    assert run("--version").out.startswith("handoutkit 0.")


@posix_only
@pytest.mark.parametrize("files_before_the_kill", [1, 12, 30])
def test_a_killed_run_leaves_no_broken_file_and_loses_no_edit(exported, tmp_path, files_before_the_kill):
    out, on_a4 = tmp_path / "handouts", handouts(exported)
    handoutkit(tmp_path, "export", "--paper", "letter", check=True)
    edited = "teacher/gift-a-piece-standard-teacher.odt"
    (out / edited).write_bytes(b"edited")
    before = handouts(out)
    process, journal = subprocess.Popen([*COMMAND, "export"], cwd=tmp_path), out / ".handoutkit.journal"
    while process.poll() is None and _lines_in(journal) < files_before_the_kill:
        time.sleep(0.001)
    process.kill()
    process.wait()
    assert all(data in (before[name], on_a4[name]) for name, data in handouts(out).items())
    assert handoutkit(tmp_path, "export", "--paper", "letter").stderr.count(b"Kept") == 1
    assert handouts(out) == before


def _lines_in(path):
    try:
        return path.read_bytes().count(b"\n")
    except FileNotFoundError:
        return 0


@posix_only
def test_a_full_disk_gives_a_clear_message_and_a_rerun_finishes(exported, tmp_path):
    import resource

    def allow_only_small_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (12_000, 12_000))

    result = handoutkit(
        tmp_path,
        "export",
        preexec_fn=allow_only_small_files,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert result.returncode == 1
    assert b"the disk is full" in result.stderr and b"unexpectedly" not in result.stderr
    assert handouts(tmp_path / "handouts").items() < handouts(exported).items()
    assert handoutkit(tmp_path, "export").returncode == 0
    assert contents(tmp_path / "handouts") == contents(exported)


def test_two_runs_into_one_folder_both_finish(exported, tmp_path):
    runs = [
        subprocess.Popen([*COMMAND, "export", "--paper", paper], cwd=tmp_path) for paper in ("a4", "letter")
    ]
    assert [process.wait() for process in runs] == [0, 0]
    assert handoutkit(tmp_path, "export").returncode == 0
    assert handouts(tmp_path / "handouts") == handouts(exported)


def test_odd_paths_a_read_only_input_and_a_console_that_is_not_utf_8(tmp_path):
    path = Docx().save(tmp_path, name="fiche d'été 水")
    path.chmod(0o444)
    result = handoutkit(
        tmp_path, "adapt", path.name, "-o", "für Zoë", env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert result.returncode == 0
    assert "für Zoë" in result.stdout.decode("cp1252")
    assert (tmp_path / "für Zoë" / "fiche d'été 水-large-print.docx").exists()


def test_a_closed_pipe_does_not_stop_the_work(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*COMMAND, "adapt", Docx().save(tmp_path)]
    result = subprocess.run(command, cwd=tmp_path, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")
    assert list(Path(tmp_path, "adapted").glob("*.docx"))


def test_batches_work_where_processes_must_be_spawned(exported, tmp_path, monkeypatch):
    """As on Windows and macOS."""
    from handoutkit import Batch, adapt, batch, export

    monkeypatch.setattr(batch, "_CAN_FORK", False)
    monkeypatch.setattr(batch, "_WORTH_SHARING", 0)
    export(out=tmp_path / "handouts", batch=Batch(workers=2))
    assert contents(tmp_path / "handouts") == contents(exported)
    assert (
        len(adapt([exported / "players/standard"], tmp_path / "adapted", batch=Batch(workers=2)).written) == 4
    )


# Starts a helper, as soffice does, says where it works and who they are, and never finishes.
ENDLESS_PRINTER = """\
import os, pathlib, subprocess, sys, time
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
pathlib.Path("started").write_text(f"{os.getpid()} {helper.pid}")
time.sleep(60)
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")


def start(folder, command, ignoring=None, **environment):
    return subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | environment,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: heed_signals(ignoring),
        start_new_session=True,
    )


def start_printing(folder, command, ignoring=None):
    """The process, its temporary folder, and the ids of the printer's processes."""
    program, scratch = folder / "soffice", folder / "scratch"
    program.write_text(f"#!{sys.executable}\n{ENDLESS_PRINTER}")
    program.chmod(0o755)
    scratch.mkdir()
    Docx().save(folder)
    process = start(folder, command, ignoring, HANDOUTKIT_SOFFICE=str(program), TMPDIR=str(scratch))
    printers = wait_for(lambda: [n for path in scratch.glob("*/started") for n in path.read_text().split()])
    assert list(scratch.rglob("*.docx"))
    return process, scratch, printers


ADAPT_TO_PDF = [*COMMAND, "adapt", "sheet.docx", "--format", "pdf"]
SCRIPT_TO_PDF = [sys.executable, "-c", "import handoutkit; handoutkit.adapt(['sheet.docx'], formats=['pdf'])"]


@linux_only
@pytest.mark.parametrize(
    ("command", "name", "code"),
    [
        (ADAPT_TO_PDF, "SIGTERM", -15),
        (ADAPT_TO_PDF, "SIGHUP", -1),
        (ADAPT_TO_PDF, "SIGINT", 130),
        (SCRIPT_TO_PDF, "SIGTERM", -15),
    ],
)
def test_a_stop_while_printing_leaves_no_copy_and_no_libreoffice(tmp_path, command, name, code):
    process, scratch, printers = start_printing(tmp_path, command)
    process.send_signal(signal.Signals[name])
    process.send_signal(signal.Signals[name])  # as someone impatient does
    assert (process.communicate()[1], process.returncode) == (b"", code)
    assert not list(scratch.iterdir())
    wait_for(lambda: all(map(has_ended, printers)))


@linux_only
def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    process, _, _ = start_printing(tmp_path, ADAPT_TO_PDF, ignoring=signal.SIGHUP)
    process.send_signal(signal.SIGHUP)
    process.send_signal(signal.SIGINT)
    process.communicate()
    assert process.returncode == 130


@linux_only
@pytest.mark.parametrize(("send", "name"), [("kill", "SIGTERM"), ("killpg", "SIGHUP"), ("killpg", "SIGINT")])
def test_a_stop_ends_the_workers_too(tmp_path, send, name):
    script = (
        "import handoutkit.batch as b; b.usable_cores = lambda: 2; import handoutkit.cli.app as a; a.main()"
    )
    process = start(tmp_path, [sys.executable, "-c", script, "export"])
    workers = wait_for(lambda: Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split())
    getattr(os, send)(process.pid, signal.Signals[name])
    assert process.communicate()[1] == b""
    assert process.returncode in (130, -signal.Signals[name])
    assert all(map(has_ended, workers))


# Presses Ctrl+C as a module is looked for. In a finaliser, Python would print the exception and go on.
INTERRUPTED_IMPORT = """\
import runpy, signal, sys, time
module, in_finaliser = sys.argv.pop(1), sys.argv.pop(1) == "True"
class Garbage:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
class Finder:
    def find_spec(self, name, *_):
        if name == module:
            Garbage() if in_finaliser else signal.raise_signal(signal.SIGINT)
            time.sleep(60)
sys.meta_path.insert(0, Finder())
runpy.run_module("handoutkit", run_name="__main__")
"""


@posix_only
@pytest.mark.parametrize(
    ("module", "in_finaliser"),
    [("handoutkit.signals", False), ("typer", False), ("lxml.etree", False), ("typer", True)],
)
def test_ctrl_c_while_starting_is_a_clean_stop(tmp_path, module, in_finaliser):
    process = start(tmp_path, [sys.executable, "-c", INTERRUPTED_IMPORT, module, str(in_finaliser), "export"])
    assert (process.communicate(timeout=50)[1], process.returncode) == (b"", 130)
