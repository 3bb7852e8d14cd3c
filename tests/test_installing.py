"""The package as users get it: apart from the checkout, with no LibreOffice and no system fonts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import handoutkit
from handoutkit.printing.libreoffice import DOWNLOAD
from support.files import ROOT, contents, sheets
from support.serving import Server

# Ends any process that looks up or connects to anything but this computer.
NO_NETWORK = """
import os, sys
def refuse(event, details):
    is_numbers = any(address in str(details) for address in ("127.0.0.1", "0.0.0.0"))
    if event.startswith(("socket.connect", "socket.get")) and not is_numbers:
        os._exit(9)
sys.addaudithook(refuse)
"""
needs_git = pytest.mark.skipif(not shutil.which("git") and not os.environ.get("CI"), reason="needs git")


@pytest.fixture(scope="module", params=["wheel", pytest.param("git", marks=needs_git)])
def bare(request, tmp_path_factory):
    """The settings under which only the installed package is found, and no program or font."""
    folder = tmp_path_factory.mktemp("installing")
    source, site = folder / "source", folder / "site"
    for name in ("src", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if request.param == "git":
        for step in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm Test"):
            subprocess.run(["git", *step.split()], cwd=source, check=True)
        package = f"git+{source.as_uri()}"
    else:
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
        (package,) = source.glob("dist/*.whl")
    options = ["-q", "--no-deps", "--no-build-isolation", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, package], check=True)
    (site / "sitecustomize.py").write_text(NO_NETWORK)
    return {"PATH": "", "PYTHONPATH": str(site), "XDG_DATA_DIRS": str(site), "FONTCONFIG_FILE": os.devnull}


def test_installed_it_exports_in_an_empty_folder(bare, exported, tmp_path):
    script = "import handoutkit.cli.app as app; print(app.__file__); app.main()"
    said = subprocess.check_output(
        [sys.executable, "-c", script, "export"], cwd=tmp_path, env=os.environ | bare, text=True
    )
    assert said.startswith(site := bare["PYTHONPATH"])
    assert "SIL Open Font License" in Path(site, "handoutkit/typography/arimo/OFL.txt").read_text()
    assert contents(tmp_path / "handouts") == contents(exported)


def test_installed_the_page_has_all_its_files_and_works_with_no_network(bare, tmp_path):
    with Server(tmp_path, **bare) as server:
        pages = [server.ask(screen).html for screen in ("", "games", "write", "class", "size")]
        links = {link for page in pages for _, _, link, _ in page.iterlinks() if not link.startswith("#")}
        links |= {
            "arimo.ttf",
            *(f"static/{path.name}" for path in (ROOT / "src/handoutkit/web/static").iterdir()),
        }
        assert {link for link in links if server.ask(link).status != 200} == {DOWNLOAD}
        result = server.make("adapt", {"file": server.upload(*sheets(tmp_path / "pond")), "look": "giant"})
        assert server.download(result, tmp_path).name == "pond-giant.docx"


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
