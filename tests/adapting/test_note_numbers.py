"""The number at the foot of a note prints at the look's size."""

import zipfile

import pdfplumber
import pytest

import handoutkit
from support.builders import PROSE
from support.pages import convert
from support.schemas import schema_errors

_REFERENCE = (
    '<w:style w:type="character" w:styleId="Ref"><w:name w:val="footnote reference"/>'
    '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>'
)
_SYMBOL = (
    '<style:style style:name="Number" style:family="text">'
    '<style:text-properties style:text-position="super 58%" fo:font-size="9pt"/></style:style>'
    '<text:notes-configuration text:note-class="footnote" text:citation-style-name="Number"/>'
)
# For each part: some of its markup, and what to put before that.
AS_PROGRAMS_WRITE_IT = {
    "word/styles.xml": ("</w:styles>", _REFERENCE),
    "word/footnotes.xml": ("<w:r>", '<w:r><w:rPr><w:rStyle w:val="Ref"/></w:rPr><w:footnoteRef/></w:r>'),
    "styles.xml": ("</office:styles>", _SYMBOL),
}


def with_raised_number(doc, folder):
    with zipfile.ZipFile(path := doc.save(folder, doc.p(PROSE, doc.note()))) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    with zipfile.ZipFile(path, "w") as package:
        for name, data in parts.items():
            old, new = AS_PROGRAMS_WRITE_IT.get(name, ("", ""))
            package.writestr(name, data.replace(old.encode(), (new + old).encode(), 1))
    return path


@pytest.mark.libreoffice
def test_a_raised_number_prints_as_large_as_its_note(doc, tmp_path):
    path = with_raised_number(doc, tmp_path)
    (once,) = handoutkit.adapt([path], tmp_path / "once", variants=["extra-large"]).written
    (twice,) = handoutkit.adapt([once], tmp_path / "twice", variants=["extra-large"]).written
    assert twice.read_bytes() == once.read_bytes()
    assert set(schema_errors(once)) <= set(schema_errors(path))
    convert([once], "pdf", tmp_path)
    with pdfplumber.open(next(tmp_path.rglob("*.pdf"))) as pdf:
        sizes = [letter["size"] for letter in pdf.pages[0].chars if letter["text"] == "1"]
    assert len(sizes) >= 2
    assert min(sizes) > 23.8
