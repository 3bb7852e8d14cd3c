"""Small files of the kinds that are imported."""

from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name
from pptx import Presentation

A4, LETTER = (595.3, 841.9), (612, 792)
SENTENCE = "Frogs lay their eggs in ponds."
_MARGIN, _SCAN_DPI = 60, 150


class Line(NamedTuple):
    text: str
    size: float = 11
    grey: float = 0  # 1 is white


def _placed(name):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    return path


def pdf(name, *pages, paper=A4, title="", spacing=2.2):
    """Each page is a list of Lines or texts. By default there is one, with a heading and a sentence."""
    document = pikepdf.new()
    font = Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
    )
    for lines in pages or [[Line("Pond life", 20), SENTENCE]]:
        steps, y = [], paper[1] - _MARGIN
        for text, size, grey in (Line(line) if isinstance(line, str) else line for line in lines):
            y -= size * spacing
            typed = text.encode("cp1252").hex()
            steps.append(f"BT {grey} g /F {size} Tf {_MARGIN} {y:.1f} Td <{typed}> Tj ET")
        page = document.add_blank_page(page_size=paper)
        page.Resources = Dictionary(Font=Dictionary(F=font))
        page.Contents = document.make_stream("\n".join(steps).encode())
    document.docinfo["/Title"] = title
    document.save(path := _placed(name))
    return path


def scan(name, *lines):
    """A picture of one page, or a PDF of that picture, as the name says."""
    with pypdfium2.PdfDocument(pdf(name, *[lines] * bool(lines)).read_bytes()) as document:
        picture = document[0].render(scale=_SCAN_DPI / 72).to_pil().convert("L")
    picture.save(name, dpi=(_SCAN_DPI, _SCAN_DPI))
    return Path(name)


def slides(name, title="Pond life", text=SENTENCE, notes=""):
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = title, text
    if notes:
        slide.notes_slide.notes_text_frame.text = notes
    deck.save(path := _placed(name))
    return path


def rich_text(name, text=SENTENCE):
    (path := _placed(name)).write_text(rf"{{\rtf1\ansi\fs20 {text}\par}}")
    return path
