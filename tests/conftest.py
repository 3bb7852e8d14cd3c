import os
import sys
from dataclasses import dataclass
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

import handoutkit
from handoutkit.cli import command_line
from support.builders import Docx, Odt
from support.tools import missing_for

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    for mark in item.iter_markers():
        if missing := missing_for(mark.name):
            skip_but_in_ci(f"needs {missing}")
    if item.get_closest_marker("scans") and not find_spec("rapidocr"):
        skip_but_in_ci('needs the extra "scans"')
    if item.get_closest_marker("without_scans") and find_spec("rapidocr"):
        skip_but_in_ci('needs the extra "scans" to be missing')


def skip_but_in_ci(reason):
    if os.environ.get("CI"):
        pytest.fail(f"this {reason}, and CI may not skip a test")
    pytest.skip(reason)


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command line in an empty folder, which is also the test's working folder."""
    monkeypatch.chdir(tmp_path)
    for setting in ("HANDOUTKIT_PAPER", "HANDOUTKIT_CLASS"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.setattr("handoutkit.cli.console.usable_cores", lambda: 1)

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["handoutkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            command_line.run()
        outcome = Outcome(stop.value.code or 0, *capsys.readouterr())
        assert "failed unexpectedly" not in outcome.err
        return outcome

    return run_command


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """The default export. Tests must not change it."""
    folder = tmp_path_factory.mktemp("exported")
    assert handoutkit.export(out=folder).ok
    return folder


@pytest.fixture(params=[Docx, Odt], ids=["docx", "odt"])
def doc(request):
    """A builder for each format in turn."""
    return request.param()


def pytest_addoption(parser):
    parser.addoption("--fuzz-rounds", type=int, default=160, help="mangled files to try on each reader")


@pytest.fixture
def fuzz_rounds(request):
    return request.config.getoption("--fuzz-rounds")
