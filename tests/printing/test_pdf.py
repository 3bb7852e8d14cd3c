import io
import re
import shutil
import subprocess
import sys
import tempfile
import time

import docx
import pdfplumber
import pytest
from PIL import Image

from handoutkit.printing import libreoffice, pdf
from handoutkit.printing.libreoffice import require_libreoffice
from handoutkit.printing.pdf import to_pdfs
from handoutkit.problems import HandoutError, Problem
from support.pdfs import pdf_facts

# Prints each document as its own bytes, except that some words in it make things go wrong.
STAND_IN = """\
import os, pathlib, sys, time
with open(os.environ["RUNS"], "a") as runs:
    print(sys.argv[1], file=runs)
pathlib.Path("pdf").mkdir(exist_ok=True)
for path in map(pathlib.Path, sys.argv[sys.argv.index("--outdir") + 2 :][:250]):
    data = path.read_bytes()
    if data == b"hang":
        time.sleep(600)
    if data == b"crash":
        pathlib.Path("pdf", path.stem + ".pdf").write_bytes(b"/StructTreeRoot, cut off")
        sys.exit(1)
    if data != b"unreadable":
        tags = b"" if data == b"untagged" else b" /StructTreeRoot"
        pathlib.Path("pdf", path.stem + ".pdf").write_bytes(data + tags + b" %%EOF")
"""


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Puts a stand-in in LibreOffice's place. Gives the profile argument of each run so far."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a script")
    program = tmp_path / "soffice"
    program.write_text(f"#!{sys.executable}\n{STAND_IN}")
    program.chmod(0o755)
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", str(program))
    monkeypatch.setenv("RUNS", str(tmp_path / "runs"))
    return lambda: (tmp_path / "runs").read_text().splitlines()


def printed(data):
    return data + b" /StructTreeRoot %%EOF"


def worksheet(title):
    document, picture, file = docx.Document(), io.BytesIO(), io.BytesIO()
    document.core_properties.title = title
    document.add_heading(title)
    Image.new("L", (40, 40)).save(picture, "png")
    document.add_picture(picture)._inline.docPr.set("descr", "A black square")
    document.save(file)
    return file.getvalue()


def test_without_libreoffice_the_message_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.delenv("HANDOUTKIT_SOFFICE", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(libreoffice, "_usual_places", list)
    with pytest.raises(HandoutError, match=r"need LibreOffice.*libreoffice\.org/download"):
        require_libreoffice()
    assert to_pdfs({}) == {}


def test_a_wrong_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", str(tmp_path / "nowhere"))
    with pytest.raises(HandoutError, match=r"HANDOUTKIT_SOFFICE is set to .*nowhere"):
        require_libreoffice()


def test_the_setting_may_be_the_programs_folder_in_quotes(runs, monkeypatch, tmp_path):
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", f'"{tmp_path}"')
    assert require_libreoffice() == tmp_path / "soffice"


def test_one_run_prints_the_batch_and_leaves_nothing_behind(runs, tmp_path):
    names = ["a/sums.docx", "b/sums.docx", "Sums.odt", "--help.odt", "élève 1.odt", "what? *.odt", ".odt"]
    pdfs = to_pdfs({name: name.encode() for name in names})
    assert list(pdfs.items()) == [(name, printed(name.encode())) for name in names]
    assert len(runs()) == 1
    assert not list((tmp_path / "scratch").iterdir())


def test_no_document_is_dropped_from_a_long_batch(runs):
    documents = {f"{number}.odt": b"%d" % number for number in range(300)}
    assert to_pdfs(documents) == {name: printed(data) for name, data in documents.items()}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (b"hang", "limit of 2 seconds"),
        (b"crash", "stopped unexpectedly"),
        (b"unreadable", "could not open"),
        (b"untagged", "too old"),
    ],
)
def test_one_bad_document_does_not_stop_the_rest(runs, monkeypatch, fault, cause):
    monkeypatch.setattr(pdf, "SECONDS_FOR_ONE_DOCUMENT", 2)
    pdfs = to_pdfs({"a.odt": b"a", "bad.odt": fault, "c.odt": b"c"})
    assert (pdfs["a.odt"], pdfs["c.odt"]) == (printed(b"a"), printed(b"c"))
    assert pdfs["bad.odt"].file == "bad.odt"
    assert cause in pdfs["bad.odt"].message


def test_a_broken_libreoffice_is_not_started_for_every_document(runs):
    pdfs = to_pdfs({f"{number}.odt": b"crash" for number in range(20)})
    assert all(isinstance(result, Problem) for result in pdfs.values())
    assert "kept failing" in pdfs["19.odt"].message
    assert len(runs()) == 3


@pytest.mark.libreoffice
@pytest.mark.skipif(sys.platform == "win32", reason="the open window's profile is moved with HOME")
def test_pdfs_are_accessible_even_while_libreoffice_is_open(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    command = [shutil.which("soffice"), "--headless", "--norestore"]
    window = subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 60
        while not list(tmp_path.rglob(".lock")):
            assert time.monotonic() < deadline, "LibreOffice did not start"
            time.sleep(0.1)
        pdfs = to_pdfs({"sums é.docx": worksheet("Sums"), "old/sums é.docx": worksheet("Old sums")})
        assert window.poll() is None
    finally:
        libreoffice._stop(window.pid)
        window.wait()
    for data, title in zip(pdfs.values(), ["Sums", "Old sums"], strict=True):
        facts = pdf_facts(data)
        assert (facts.title, facts.language, facts.is_universal) == (title, "en-US", True)
        assert any(re.fullmatch("H1|Heading.*1", tag) for tag in facts.tags)
        assert facts.alt_texts == ["A black square"]
        assert facts.fonts_embedded == {True}
        with pdfplumber.open(io.BytesIO(data)) as document:
            assert document.pages[0].extract_text() == title


@pytest.mark.parametrize("setting", ["program/soffice", "program", ""])
def test_the_setting_may_lack_the_ending_that_windows_hides(runs, monkeypatch, tmp_path, setting):
    program = tmp_path / "LibreOffice" / "program" / "soffice.exe"
    program.parent.mkdir(parents=True)
    (tmp_path / "soffice").rename(program)
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", str(tmp_path / "LibreOffice" / setting))
    assert require_libreoffice() == program


@pytest.mark.parametrize(
    ("program", "shared"),
    [
        ("usr/bin/snap", "snap/libreoffice/common"),
        ("flatpak/app/org.libreoffice.LibreOffice", ".var/app/org.libreoffice.LibreOffice/cache"),
    ],
)
def test_a_sandboxed_libreoffice_gets_its_files_where_it_can_see_them(
    runs, monkeypatch, tmp_path, program, shared
):
    (tmp_path / program).parent.mkdir(parents=True)
    (tmp_path / "soffice").symlink_to((tmp_path / "soffice").rename(tmp_path / program))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert to_pdfs({"a.odt": b"a"}) == {"a.odt": printed(b"a")}
    assert (tmp_path / "home" / shared).as_uri() in runs()[0]
    assert not list((tmp_path / "home" / shared).iterdir())
