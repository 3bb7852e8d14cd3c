import re
import shutil
import zipfile
from pathlib import Path

import pypdfium2
import pytest

import handoutkit
from support.builders import PROSE, Docx, Odt
from support.files import documents_in, everything_in, rewrite, sheets
from support.pages import paragraph_texts
from support.schemas import schema_errors

NAME = re.compile("zo[eë]|m(u|ü|%C3%BC)ller|\\bZM\\b", re.IGNORECASE)
OOXML = "http://schemas.openxmlformats.org/"


def packed(*sources, formats=()):
    Path("class.csv").write_text("name\nZoë Müller\nGift Sam\n", encoding="utf-8")
    report = handoutkit.pack("class.csv", sources, formats=formats, names=False)
    assert not report.errors
    shutil.unpack_archive("pack.zip", "pack")
    assert not [path for path in Path("pack").rglob("*") if NAME.search(str(path))]
    return [finding for finding in report.findings if "name of the learner" in finding.message]


def docx_with_names():
    doc = Docx()
    doc.title = "Samples for Zoe"
    change = f'<w:ins w:id="7" w:author="MULLER, Zoe">{doc.run("More")}</w:ins>'
    path = doc.save(Path(), doc.p(PROSE, doc.comment(), change), name="müller_zoe samples")
    rewrite(path, "word/comments.xml", 'w:author="A"', 'w:author="Zoë Müller" w:initials="ZM"')
    rewrite(path, "docProps/core.xml", "(?=</coreP)", "<lastModifiedBy>zmuller</lastModifiedBy>")
    variants = f'xmlns="{OOXML}officeDocument/2006/docPropsVTypes"'
    with zipfile.ZipFile(path, "a") as package:
        package.writestr("docProps/app.xml", "<Properties><Manager>Zoë</Manager></Properties>")
        package.writestr("customXml/item1.xml", f"<item><lpwstr {variants}>Zoë Müller</lpwstr></item>")
        link = '<Relationship Target="file:///C:/Users/M%C3%BCller/a.dotx" TargetMode="External"/>'
        package.writestr("word/_rels/settings.xml.rels", f"<Relationships>{link}</Relationships>")
    return path


def odt_with_names():
    doc = Odt()
    doc.title = "Samples for Zoe"
    path = doc.save(Path(), doc.p(PROSE, doc.comment()), name="müller_zoe samples")
    rewrite(path, "content.xml", "(?<=<office:annotation>)", "<dc:creator>Zoë Müller</dc:creator>")
    meta = 'xmlns:meta="urn:oasis:names:tc:opendocument:xmlns:meta:1.0"'
    facts = f"<meta:initial-creator {meta}>MULLER</meta:initial-creator><dc:subject>zoe</dc:subject>"
    facts += f'<meta:user-defined {meta} meta:name="Zoe">Müller, Zoë</meta:user-defined>'
    rewrite(path, "meta.xml", "(?=</office:meta>)", facts)
    return path


@pytest.mark.parametrize("make", [docx_with_names, odt_with_names])
def test_no_name_stays_in_a_files_name_properties_or_authors(run, make):
    path = make()
    assert packed(path) == []
    assert not [file for file in documents_in("pack") if NAME.search(everything_in(file))]
    copy = Path(f"pack/learners/Row 3/Row 2 samples-standard{path.suffix}")
    assert "Samples for Row 2" in everything_in(copy)
    assert len(schema_errors(copy)) <= len(schema_errors(path))


@pytest.mark.libreoffice
def test_no_name_stays_in_a_pdf(run):
    packed(docx_with_names(), odt_with_names(), formats=["pdf"])
    facts = [pypdfium2.PdfDocument(path).get_metadata_dict() for path in Path("pack").rglob("*.pdf")]
    assert sorted(fact["Title"] for fact in facts) == [
        "Class set: handouts to print",
        *["Samples for Row 2"] * 4,
    ]
    assert not NAME.search(str(facts))


def test_a_name_in_the_text_is_a_finding_that_does_not_repeat_it(run, doc):
    doc.title, doc.heading = "", "Reading for Zoë"
    path = doc.save(Path(), doc.p("WELL DONE ZOE AND ALL"), doc.p(doc.picture(alt="Sam's cat")))
    in_text, in_picture = packed(path)
    assert "row 2" in in_text.message and "Reading for Zoë" in in_text.where
    assert "row 3" in in_picture.message and "description" in in_picture.where
    note = everything_in("pack/read-me-first.docx")
    assert "Reading for Row 2" in note and not NAME.search(note)
    copy = f"pack/learners/Row 2/sheet-standard{doc.suffix}"
    assert everything_in(copy).count("Zoë") == 1 and "Reading for Zoë" in paragraph_texts(copy)


def test_a_name_is_not_seen_in_a_piece_of_a_word_or_of_a_code(run, doc):
    doc.title = "QUJD" * 10 + "Sam" + "QUJD" * 10
    path = doc.save(Path(), doc.p(doc.run("Sam", bold=True), "ples"))
    assert packed(path) == []
    assert doc.title in everything_in(f"pack/learners/Row 2/sheet-standard{doc.suffix}")


def test_no_name_comes_from_a_folder_an_activity_or_a_file_that_is_left_out(run):
    sheets("week/Zoe/task", "week/all/task", "week/Zoe answers/sums")
    Path("week/Zoe report.pdf").touch()
    Path("week/zoe-quiz.md").write_text("# Player page: Quiz\n\nGo.")
    Path("week/story.md").write_text("# Player page: Story\n\nSam has a cat.")
    (finding,) = packed("week", "gift-a-piece")
    assert (finding.file, finding.where) == (str(Path("week/story.md")), 'the page "Story"')
    assert not [file for file in documents_in("pack") if NAME.search(everything_in(file))]
    stems = {path.stem.removesuffix("-standard") for path in Path("pack/learners/Row 2").iterdir()}
    assert stems == {"Row 2-task", "all-task", "Row 2-quiz", "story", "gift-a-piece"}
