"""Nothing is fetched while a PDF is made, from a server or from the disk."""

import io
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import handoutkit
from handoutkit.office.outside_links import without_outside_links
from handoutkit.printing.queue import PrintJob, PrintQueue
from support.builders import PROSE, Odt
from support.linking import docx_files, odt_files

MAGENTA = (255, 0, 255)


@pytest.fixture
def private(tmp_path):
    """A folder with a picture and a document that must not get into any PDF."""
    folder = tmp_path / "private"
    folder.mkdir()
    Image.new("RGB", (60, 60), MAGENTA).save(folder / "file.png")
    Odt().save(folder, Odt().p("Confidential"), name="file")
    return folder


@pytest.fixture
def server(private):
    """Its address, and what it has been asked for."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=private)) as http:
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}", requests
        http.shutdown()


def linking_files(folder, start):
    folder.mkdir()

    def address(way, suffix):
        return f"{start}/file{suffix}" + (f"?{way}" if start.startswith("http") else "")

    return [path for files in (docx_files, odt_files) for path in files(folder, address).values()]


@pytest.mark.libreoffice
def test_nothing_is_fetched_and_what_is_stored_is_printed(tmp_path, private, server):
    address, requests = server
    queue = PrintQueue()
    for path in linking_files(tmp_path / "web", address) + linking_files(tmp_path / "disk", private.as_uri()):
        queue.add(path, PrintJob("sheet.pdf", path.read_bytes(), path.suffix))
    let_in, lost = [], []
    for path, _, pdf in queue.print_all():
        assert isinstance(pdf, bytes), path
        page = pypdfium2.PdfDocument(pdf)[0]
        text = page.get_textpage().get_text_range()
        drawn = page.render(scale=0.5).to_pil().convert("RGB")
        colours = {colour for _, colour in drawn.getcolors(drawn.width * drawn.height)}
        pictures = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        if MAGENTA in colours or "Confidential" in text:
            let_in.append(path)
        if (
            "Frogs lay" not in text
            or (path.stem in ("section", "text-field") and "Stored words" not in text)
            or (path.stem.endswith("stored-too") and not pictures)
        ):
            lost.append(path)
    assert (requests, let_in, lost) == ([], [], [])


@pytest.mark.parametrize("start", ["..", "./../..", "%2E%2E", "/home/a", "C:\\Users\\a", "\\\\school\\share"])
def test_no_path_to_another_file_is_left_in_the_printed_copy(tmp_path, start):
    for path in linking_files(tmp_path / "files", start):
        with zipfile.ZipFile(io.BytesIO(without_outside_links(path.read_bytes()))) as copy:
            assert not [name for name in copy.namelist() if b"/file." in copy.read(name)], path


def test_links_to_click_and_stored_pictures_are_left_alone(doc, tmp_path):
    data = doc.save(tmp_path, doc.p(PROSE, doc.link("the pond guide"), doc.picture())).read_bytes()
    assert without_outside_links(data) == data


def test_a_picture_that_is_only_linked_is_reported(tmp_path):
    findings = handoutkit.check(linking_files(tmp_path / "files", "../pictures")).findings
    linked = [finding for finding in findings if "only linked" in finding.message]
    assert {finding.rule for finding in linked} == {"alt-text"}
    assert {Path(finding.file).name: finding.level for finding in linked} == {
        **dict.fromkeys(["picture.docx", "picture.odt", "shape-fill.docx", "picture-field.docx"], "fail"),
        **dict.fromkeys(["vml.docx", "vml-address.docx"], "fail"),
        **dict.fromkeys(["background.docx", "background.odt", "shading.odt"], "review"),
        **dict.fromkeys(["shape-fill.odt", "bullet.odt"], "review"),
    }
    assert all(finding.where.startswith('"Look:') for finding in linked if finding.level == "fail")


@pytest.mark.parametrize("files", [docx_files, odt_files])
def test_adapt_and_pack_say_that_a_picture_is_only_linked(tmp_path, files):
    path = files(tmp_path, lambda _way, suffix: f"../pond{suffix}")["picture"]
    (tmp_path / "class.csv").write_text("name,variant\nLearner A,large-print\n")
    adapted = handoutkit.adapt([path], tmp_path / "adapted")
    packed = handoutkit.pack(tmp_path / "class.csv", [path], tmp_path / "pack.zip")
    for report in (adapted, packed):
        assert not report.ok
        assert any("only linked" in finding.message for finding in report.findings)
