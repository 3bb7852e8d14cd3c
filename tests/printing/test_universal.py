"""Exports are PDF/UA, and no other PDF says that it is unless it is. veraPDF is the judge."""

import io
import shutil

import pdfplumber
import pytest
from pikepdf import Array, Dictionary, Name, Pdf

import handoutkit
from handoutkit.printing.universal.claim import with_true_claim
from support.builders import PROSE, Docx, Odt
from support.files import SAMPLES
from support.pdfs import broken_clauses, pdf_facts

pytestmark = pytest.mark.libreoffice

ACTIVITY = """\
---
title: Ponds & "rivers"
---

# Player page: Look closely

#### Deep down

Read [the guide to the ponds of the north, whose name runs over a line's end](https://example.org/?a&b).

![A small fish](fish.png)

> Still waters run deep.

1. Name it: ____
   - in `code`, in שלום, in مرحبا بالعالم or in Привет

| Animal | Home |
|---|---|
| Newt | [pond](https://example.org) |

```lines
2
```

```cards
![A fish](fish.png)
{01}
```

# Teacher page: Answers

A {circle}.
"""


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdfs")
    shutil.copy(SAMPLES / "pictures/fish.png", folder)
    (folder / "ponds.md").write_text(ACTIVITY, encoding="utf-8")
    looks = ["standard", "large-print+high-contrast+shape-markers", "giant+dark", "dyslexia-friendly"]
    sources = ["gift-a-piece", "balanced-binary", folder / "ponds.md"]
    assert not handoutkit.export(sources, folder / "out", variants=looks, formats=["pdf"]).errors
    return {path.stem: path for path in folder.rglob("*.pdf")}


@pytest.mark.verapdf
def test_exports_pass(exports):
    assert len(exports) == 24
    assert broken_clauses(exports.values()) == {name: set() for name in exports}


def test_a_figure_stays_a_figure_and_the_title_is_as_typed(exports):
    with Pdf.open(exports["ponds-standard"]) as pdf:
        assert "/Figure" not in pdf.Root.StructTreeRoot.RoleMap
        assert pdf.open_metadata()["dc:title"] == 'Ponds & "rivers"'
    assert pdf_facts(exports["ponds-standard"].read_bytes()).alt_texts == ["A small fish", "A fish"]


def test_a_link_has_the_ink_of_its_look(exports):
    with pdfplumber.open(exports["ponds-giant+dark"]) as pdf:
        assert {letter["non_stroking_color"] for letter in pdf.chars} == {(1, 1, 0)}


def worksheets(doc, folder):
    """Those whose names start with "sound" lack nothing."""
    table = doc.table([["Animal", "Home"], ["Newt", "Pond"], ["Both swim"]], [150, 150], merged=True)
    contents = {
        "sound": [
            doc.p("See ", doc.link("the pond guide"), doc.picture()),
            doc.p("Newts", bullet=True),
            table,
        ],
        "sound-skipped-level": [doc.p("Newts", level=3), doc.p(PROSE)],
        "undescribed": [doc.p(doc.picture(alt=""))],
        "only-named": [doc.p(doc.picture(alt="IMG_0012.jpg"))],
    }
    for name, blocks in contents.items():
        doc.save(folder, doc.p(PROSE), *blocks, name=f"{name}-{doc.suffix[1:]}")
    doc.language = ""
    doc.save(folder, doc.p(PROSE), name=f"no-language-{doc.suffix[1:]}")
    doc.language, doc.title, doc.heading = "en", "", ""
    doc.save(folder, doc.p(PROSE), doc.p(PROSE), name=f"no-title-{doc.suffix[1:]}")


@pytest.mark.verapdf
def test_an_adapted_file_claims_it_only_if_it_holds_and_is_tagged_either_way(tmp_path):
    for doc in (Docx(), Odt()):
        worksheets(doc, tmp_path)
    handoutkit.adapt([tmp_path], tmp_path / "out", formats=["pdf"])
    paths = list((tmp_path / "out").glob("*.pdf"))
    assert len(paths) == 12
    for name, clauses in broken_clauses(paths).items():
        assert not clauses if name.startswith("sound") else "5" in clauses, name
    assert all(pdf_facts(path.read_bytes()).tags for path in paths)


def tag(pdf, kind):
    return next(item for item in pdf.objects if isinstance(item, Dictionary) and item.get("/S") == Name(kind))


def font(pdf):
    return pdf.pages[0].Resources.Font.F1


def drawn(markup):
    def draw(pdf):
        pdf.pages[0].Contents.write(pdf.pages[0].Contents.read_bytes() + b"\n" + markup)

    return draw


FAULTS = {
    "untagged shape": drawn(b"0 0 m 9 9 l 0 9 l h f"),
    "untagged text": drawn(b"BT /F1 9 Tf <01> Tj ET"),
    "mark of no tag": drawn(b"/P <</MCID 999>> BDC 0 0 9 9 re f EMC"),
    "artefact in a tag": drawn(b"/P <</MCID 0>> BDC /Artifact BMC 0 0 9 9 re f EMC EMC"),
    "missing glyph": drawn(b"/Artifact BMC BT /F1 9 Tf [<0100> 2] TJ ET EMC"),
    "font not embedded": lambda pdf: font(pdf).FontDescriptor.__delitem__("/FontFile2"),
    "font without characters": lambda pdf: font(pdf).__delitem__("/ToUnicode"),
    "figure undescribed": lambda pdf: tag(pdf, "/Figure").__delitem__("/Alt"),
    "ragged table": lambda pdf: tag(pdf, "/TR").K.__delitem__(0),
    "item outside a list": lambda pdf: setattr(tag(pdf, "/L"), "S", Name.Div),
    "unknown tag": lambda pdf: setattr(tag(pdf, "/H1"), "S", Name.Banner),
    "standard tag renamed": lambda pdf: setattr(pdf.Root.StructTreeRoot.RoleMap, "Figure", Name.P),
    "link untagged": lambda pdf: setattr(tag(pdf, "/Link"), "K", Array()),
    "link undescribed": lambda pdf: pdf.pages[0].Annots[0].__delitem__("/Contents"),
    "bad language": lambda pdf: setattr(pdf.Root, "Lang", "en_GB"),
    "form": lambda pdf: setattr(pdf.Root, "AcroForm", Dictionary(Fields=Array())),
    "no tree": lambda pdf: pdf.Root.StructTreeRoot.__delitem__("/ParentTree"),
}


def checked(path, change):
    file = io.BytesIO()
    with Pdf.open(path) as pdf:
        change(pdf)
        pdf.save(file)
    return with_true_claim(file.getvalue(), may_claim=True)


def test_any_fault_that_cannot_be_mended_withdraws_the_claim(exports):
    faults = FAULTS | {"none": lambda _pdf: None}
    claims = [
        name for name, fault in faults.items() if b"pdfuaid" in checked(exports["ponds-standard"], fault)
    ]
    assert claims == ["none"]


def test_a_tag_that_begins_in_a_see_through_drawing_is_moved_to_the_page(exports):
    def add_form(pdf):
        form = pdf.make_stream(b"/Artifact BMC 0 0 9 9 re f", Subtype=Name.Form, BBox=[0, 0, 9, 9])
        pdf.pages[0].Resources.XObject.Clear = form
        drawn(b"q /Clear Do Q EMC")(pdf)

    assert pdf_facts(checked(exports["ponds-standard"], add_form)).is_universal
