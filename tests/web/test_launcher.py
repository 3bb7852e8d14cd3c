"""The launcher on the desktop."""

import configparser
import shlex
import subprocess
import sys

import pytest

from handoutkit.web.launcher import launcher
from support.processes import PATIENCE

AWKWARD = '/My "100%" $tools/python'


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    monkeypatch.setattr("handoutkit.web.launcher.user_desktop_path", lambda: tmp_path / "Desktop")
    return tmp_path / "Desktop"


@pytest.mark.skipif(sys.platform != "linux", reason="runs a desktop entry")
def test_the_launcher_starts_the_page_with_no_virtual_environment(run, desktop):
    assert run("web", "--shortcut", "--no-browser").code == 0
    (entry := configparser.ConfigParser(interpolation=None)).read(path := desktop / "handoutkit.desktop")
    assert path.stat().st_mode & 0o100
    command = shlex.split(entry["Desktop Entry"]["Exec"])
    with subprocess.Popen(command, env={"PATH": ""}, stdout=subprocess.PIPE, text=True) as started:
        address = started.stdout.readline()
        started.terminate()
        started.wait(PATIENCE)
    assert address.startswith("http://127.0.0.1:")


def test_only_our_own_launcher_is_replaced(run, desktop):
    assert [run("web", "--shortcut").code for _ in range(2)] == [0, 0]
    (path,) = desktop.iterdir()
    path.write_text("mine")
    outcome = run("web", "--shortcut")
    assert (outcome.code, path.read_text()) == (1, "mine")
    assert "a different file already has this name" in outcome.err


@pytest.mark.parametrize(
    ("platform", "python", "name", "line"),
    [
        ("linux", AWKWARD, "handoutkit.desktop", r'Exec="/My \\"100%%\\" \\$tools/python" web'),
        ("darwin", AWKWARD, "handoutkit.command", f"exec '{AWKWARD}' web"),
        (
            "win32",
            r"C:\Zoë & 100%\python.exe",
            "handoutkit.cmd",
            r'"C:\Zoë & 100%%\python.exe" "web" || pause',
        ),
    ],
)
def test_an_awkward_path_is_quoted_as_each_system_asks(platform, python, name, line):
    made, text = launcher([python, "web"], platform)
    assert made == name
    assert line in text.splitlines()
