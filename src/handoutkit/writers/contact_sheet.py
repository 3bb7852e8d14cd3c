"""Printed pages side by side in one PNG, each under its label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, PngImagePlugin

from handoutkit.typography.glyphs import font_runs

# In pixels.
_COLUMN, _GAP = 480, 24
_TITLE_SIZE, _TEXT_SIZE = 26, 20
_UNDER_LABEL = _GAP // 3
_LABEL_SPARE = 4  # added to a label's width, so that one which is shrunk to fit stays inside its column

_LINE_HEIGHT = 1.3  # times the type size
_GROUND = "#E4E4E4"
_SEAL = "handoutkit"


@dataclass(frozen=True)
class Panel:
    title: str
    subtitle: str
    pdf: bytes


def write_contact_sheet(rows: Sequence[Sequence[Panel | None]]) -> bytes:
    """Each panel shows its first and last pages. All have one scale, so that sizes can be compared."""
    documents = {panel: pypdfium2.PdfDocument(panel.pdf) for row in rows for panel in row if panel}
    shown = {panel: [pdf[n] for n in sorted({0, len(pdf) - 1})] for panel, pdf in documents.items()}
    scale = _COLUMN / max(page.get_width() for pages in shown.values() for page in pages)
    columns = {panel: _column(panel, len(documents[panel]), pages, scale) for panel, pages in shown.items()}
    heights = [max((columns[panel].height for panel in row if panel), default=0) for row in rows]
    sheet = Image.new("RGB", (_GAP + len(rows[0]) * (_COLUMN + _GAP), _GAP + sum(heights)), _GROUND)
    for index, row in enumerate(rows):
        for place, panel in enumerate(row):
            if panel:
                sheet.paste(columns[panel], (_GAP + place * (_COLUMN + _GAP), _GAP + sum(heights[:index])))
    facts, file = PngImagePlugin.PngInfo(), BytesIO()
    facts.add_text(_SEAL, _digest(sheet))
    sheet.save(file, "PNG", pnginfo=facts)
    return file.getvalue()


def is_contact_sheet(path: Path) -> bool:
    """Whether this is one of ours that nobody has drawn on."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return _SEAL in image.info and image.info[_SEAL] == _digest(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False


def _column(panel: Panel, count: int, pages: Sequence[pypdfium2.PdfPage], scale: float) -> Image.Image:
    pictures = [page.render(scale=scale).to_pil() for page in pages]
    length = "1 page" if count == 1 else f"first and last of {count} pages"
    lines = [(panel.title, _TITLE_SIZE), *((text, _TEXT_SIZE) for text in (panel.subtitle, length))]
    top = round(sum(size for _, size in lines) * _LINE_HEIGHT) + _UNDER_LABEL
    column = Image.new("RGB", (_COLUMN, top + sum(picture.height + _GAP for picture in pictures)), _GROUND)
    draw, y = ImageDraw.Draw(column), 0.0
    for text, size in lines:
        _label(draw, text, size, y + size)
        y += size * _LINE_HEIGHT
    for picture in pictures:
        column.paste(picture, (0, top))
        draw.rectangle((0, top, min(picture.width, _COLUMN) - 1, top + picture.height - 1), outline="black")
        top += picture.height + _GAP
    return column


def _label(draw: ImageDraw.ImageDraw, text: str, size: float, baseline: float) -> None:
    bold = size == _TITLE_SIZE
    text = re.sub(r"[^\s,]+", lambda word: word[0] if _is_drawable(word[0], size, bold) else "…", text)
    width = sum(font.getlength(part) for part, font in font_runs(text, size, bold) if font)
    x = 0.0
    for part, font in font_runs(text, min(size, size * _COLUMN / (width + _LABEL_SPARE)), bold):
        if font:
            draw.text((x, baseline), part, fill="black", font=font, anchor="ls")
            x += font.getlength(part)


def _is_drawable(word: str, size: float, bold: bool) -> bool:
    return all(font for _, font in font_runs(word, size, bold))


def _digest(image: Image.Image) -> str:
    return sha256(image.tobytes()).hexdigest()
