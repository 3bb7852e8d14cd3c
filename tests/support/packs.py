"""Making a pack, and reading it as a print room would."""

import shutil
from pathlib import Path

import docx
import pypdfium2 as pdfium

from support.pages import paragraph_texts


def packed(run, rows, *arguments, code=0):
    """It is unpacked into the folder "pack"."""
    Path("class.csv").write_text(rows, encoding="utf-8")
    outcome = run("pack", "class.csv", *arguments, "-o", "pack.zip")
    assert outcome.code == code, outcome.text
    shutil.rmtree("pack", ignore_errors=True)
    shutil.unpack_archive("pack.zip", "pack")
    return outcome


def files_in(folder):
    return sorted(path.name for path in Path("pack", folder).iterdir())


def note():
    return "\n".join(paragraph_texts("pack/read-me-first.docx")).replace("\xa0", " ")


def first_table():
    """Of the cover note, with its header."""
    table = docx.Document("pack/read-me-first.docx").tables[0]
    return [[cell.text.replace("\xa0", " ") for cell in row.cells] for row in table.rows]


def page_texts(path):
    pages = pdfium.PdfDocument(Path(path).read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def page_pictures(path, scale=1):
    return [
        page.render(scale=scale).to_pil().convert("RGB")
        for page in pdfium.PdfDocument(Path(path).read_bytes())
    ]


def is_blank(picture):
    return picture.getcolors(1) == [(picture.width * picture.height, (255, 255, 255))]
