"""Old files become new ones, with nothing fetched and nothing revealed."""

import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO

import pytest
from docx import Document

from handoutkit.content.nodes import inlines_in, plain_text
from handoutkit.office.docx.mending import mended
from handoutkit.office.docx.names import W
from handoutkit.office.xml import add
from handoutkit.printing.converting import _ROUTES, converted
from handoutkit.printing.libreoffice import SETTING
from handoutkit.problems import HandoutError
from handoutkit.readers.slides.reader import read_slides
from support.decks import halves
from support.schemas import schema_errors

NAMES = {"office": "office", "text": "text", "draw": "drawing", "svg": "svg-compatible", "style": "style"}
NAMES |= {"presentation": "presentation"}


def flat_document(kind, body, styles=""):
    names = " ".join(f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in NAMES.items())
    return (
        f'<?xml version="1.0"?><office:document {names} xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.{kind}">'
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )


def frame(inner, attributes=""):
    return f'<draw:frame {attributes} svg:width="9cm" svg:height="2cm">{inner}</draw:frame>'


def saved_as(source, text, suffix):
    source.write_bytes(text.encode() if isinstance(text, str) else text)
    profile = f"-env:UserInstallation={(source.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, source.name]
    subprocess.run(command, cwd=source.parent, capture_output=True, check=True)
    return source.with_suffix(f".{suffix}")


@pytest.mark.libreoffice
def test_an_rtf_file_keeps_its_hidden_text_hidden_and_takes_no_picture_from_the_disk(tmp_path):
    (picture := tmp_path / "private.png").write_bytes(halves().read())
    field = rf'{{\field{{\*\fldinst {{INCLUDE}}{{\'50ICTURE "{picture.as_uri()}" \\d}}}}{{\fldrslt stored}}}}'
    (path := tmp_path / "a.rtf").write_text(rf"{{\rtf1 Capital? {{\v Paris}}\par {field}\par}}")
    with zipfile.ZipFile(BytesIO(converted(path))) as docx:
        body = docx.read("word/document.xml").decode()
        assert not [name for name in docx.namelist() if "media" in name]
    assert "<w:vanish/></w:rPr><w:t>Paris" in body
    assert "stored" in body


@pytest.mark.libreoffice
@pytest.mark.parametrize("is_guarded", [True, False])
def test_only_the_guard_keeps_a_plain_picture_field_from_the_disk(tmp_path, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setitem(_ROUTES, ".rtf", _ROUTES[".rtf"]._replace(prepare=bytes))
    (picture := tmp_path / "private.png").write_bytes(halves().read())
    field = rf'{{\field{{\*\fldinst INCLUDEPICTURE "{picture.as_uri()}"}}{{\fldrslt stored}}}}'
    (path := tmp_path / "a.rtf").write_text(rf"{{\rtf1 Look\par {field}\par}}")
    with zipfile.ZipFile(BytesIO(converted(path))) as docx:
        assert any("media" in name for name in docx.namelist()) != is_guarded


@pytest.mark.libreoffice
def test_a_doc_file_fetches_no_linked_picture_and_a_locked_one_is_refused(tmp_path):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def parse_request(self):
            requests.append(self.raw_requestline)
            return super().parse_request()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        link = f'<draw:image xlink:href="http://127.0.0.1:{server.server_port}/a.png"/>'
        body = "<text:p>Look" + frame(link, 'text:anchor-type="as-char"') + "</text:p>"
        path = saved_as(tmp_path / "a.fodt", flat_document("text", body), "doc")
        requests.clear()
        docx = converted(path)
        server.shutdown()
    assert b"Look" in zipfile.ZipFile(BytesIO(docx)).read("word/document.xml")
    assert not requests

    data = bytearray(path.read_bytes())
    data[data.index(b"\xec\xa5") + 11] |= 1
    path.write_bytes(data)
    with pytest.raises(HandoutError, match="password"):
        converted(path)


@pytest.mark.libreoffice
def test_a_doc_file_becomes_a_valid_docx(tmp_path):
    source = Document()
    source.add_paragraph("Halve 18.", "List Number").add_run(" Now.").bold = True
    source.save(buffer := BytesIO())
    path = saved_as(tmp_path / "a.docx", buffer.getvalue(), "doc")
    (result := tmp_path / "b.docx").write_bytes(converted(path))
    assert schema_errors(result) == []


def test_properties_that_are_stated_twice_or_out_of_order_are_mended():
    source = Document()
    properties = source.add_paragraph().add_run("Now")._r.get_or_add_rPr()
    for tag in (W.sz, W.b, W.b):
        add(properties, tag)
    source.save(buffer := BytesIO())
    (run,) = Document(BytesIO(mended(buffer.getvalue()))).paragraphs[0].runs
    assert [child.tag for child in run._r.rPr] == [W.b, W.sz]


@pytest.mark.libreoffice
def test_what_is_hidden_or_linked_in_an_odp_file_stays_out_and_is_reported(tmp_path):
    def words(text, attributes=""):
        return frame(f"<draw:text-box><text:p>{text}</text:p></draw:text-box>", attributes)

    (picture := tmp_path / "private.png").write_bytes(halves().read())
    notes = (
        f"<presentation:notes>{words('Paris', 'presentation:class=' + repr('notes'))}</presentation:notes>"
    )
    shapes = words("Capital?", 'svg:y="9cm"') + words("Paris", 'draw:display="none"')
    shapes += frame(f'<draw:image xlink:href="{picture.as_uri()}"/>', 'svg:y="4cm"')
    body = (
        f'<draw:page>{shapes}{notes}</draw:page><draw:page draw:style-name="h">{words("Paris")}</draw:page>'
    )
    hidden = '<style:drawing-page-properties presentation:visibility="hidden"/>'
    styles = f'<style:style style:name="h" style:family="drawing-page">{hidden}</style:style>'
    path = saved_as(tmp_path / "a.fodp", flat_document("presentation", body, styles), "odp")
    content = read_slides(path, data=converted(path))
    inlines = list(inlines_in(content.player_pages[0].blocks))
    assert (plain_text(inlines), len(inlines)) == ("Capital?", 1)
    said = " ".join(finding.message for finding in content.imported.findings)
    assert all(cause in said for cause in ("notes", "hidden slide", "hidden, covered", "linked"))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.doc", b"", "empty"),
        ("a.doc", b"Dear class", "not a .doc"),
        ("a.odp", b"%PDF-1.7", "renamed"),
        ("a.ppt", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(2000), "damaged"),
        ("a.rtf", rb"{\rtf1 {\b Dear cl", "cut off"),
        ("a.rtf", rb"{\rtf1 " + rb"\par " * 80_000 + b"}", "over the limit"),
        ("a.rtf", rb"{\rtf1 Dear class}", "LibreOffice is not there"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_before_libreoffice_is_needed(tmp_path, monkeypatch, name, data, cause):
    monkeypatch.setenv(SETTING, str(tmp_path / "nowhere"))
    (path := tmp_path / name).write_bytes(data)
    with pytest.raises(HandoutError, match=cause):
        converted(path)


def test_a_libreoffice_that_can_open_nothing_is_blamed_and_not_the_file(tmp_path, monkeypatch):
    (program := tmp_path / "soffice").write_text("#!/bin/sh\n")
    program.chmod(0o755)
    monkeypatch.setenv(SETTING, str(program))
    (path := tmp_path / "a.rtf").write_bytes(rb"{\rtf1 Dear class}")
    with pytest.raises(HandoutError, match="need LibreOffice Writer, which is not installed"):
        converted(path)
