"""The package as users get it: apart from the checkout, with no LibreOffice and no system fonts."""

import os
import shutil
import subprocess
import sys

import pytest

import handoutkit
from support.files import ROOT, contents


@pytest.mark.skipif(not shutil.which("git") and not os.environ.get("CI"), reason="needs git")
def test_installed_from_a_git_address_it_exports_in_an_empty_folder(exported, tmp_path):
    source, site, empty = tmp_path / "source", tmp_path / "site", tmp_path / "empty"
    for name in ("src", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for step in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm Test"):
        subprocess.run(["git", *step.split()], cwd=source, check=True)
    install = [
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        site,
        f"git+{source.as_uri()}",
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    empty.mkdir()
    bare = {"PATH": "", "PYTHONPATH": str(site), "XDG_DATA_DIRS": str(empty), "FONTCONFIG_FILE": os.devnull}
    script = "import handoutkit.cli.app as app; print(app.__file__); app.main()"
    said = subprocess.check_output(
        [sys.executable, "-c", script, "export"], cwd=empty, env=os.environ | bare, text=True
    )
    assert said.startswith(str(site))
    assert "SIL Open Font License" in (site / "handoutkit/typography/arimo/OFL.txt").read_text()
    assert contents(empty / "handouts") == contents(exported)


def test_the_public_names_are_all_there():
    """Programs rely on these. A name may be added, but never removed."""
    jobs = {"adapt", "check", "export", "new", "pack", "preview", "puzzles"}
    assert set(handoutkit.__all__) == jobs | {
        "Batch",
        "Finding",
        "HandoutError",
        "Problem",
        "Report",
        "Variant",
        "look",
    }
    assert all(getattr(handoutkit, name).__name__ == name for name in handoutkit.__all__)
