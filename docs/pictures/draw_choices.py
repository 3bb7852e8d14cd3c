"""Draw the picture by which each game and starter is picked on the page. Needs LibreOffice."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import handoutkit
from handoutkit.readers.activity.built_in import built_in_activities, starters
from handoutkit.resources import TEMPLATES

SIZE, EDGE = (360, 270), 14  # pixels
PIXELS_PER_POINT = 2
HEADINGS, FOOTER = 140, 80  # in points: what is cut off the page
A_GRID = re.compile("1(?:0{0,10}1){200,}")  # rows of pixels with ink, and no gaps but those between dashes
PAGE_TO_SHOW = {"gift-a-piece": -1, "card-game": -1, "balanced-binary": -1, "puzzles": -1}  # or the first


def telling_part(pdf, index):
    """The page's grid or cards if it has any, or else all its text."""
    page = pdf[index % len(pdf)].render(PIXELS_PER_POINT, crop=(0, FOOTER, 0, HEADINGS)).to_pil().convert("L")
    _, rows = ImageOps.invert(page).getprojection()
    if grid := max(A_GRID.finditer("".join(map(str, rows))), key=lambda found: len(found[0]), default=None):
        page = page.crop((0, grid.start(), page.width, grid.end()))
    return page.crop(ImageOps.invert(page).getbbox())


for name in (*built_in_activities(), *starters(), "card-game", "puzzles"):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{name}.md")
        if name == "puzzles":
            handoutkit.puzzles(source, count=1, seed=1)
        else:
            handoutkit.new(source, copy_of=None if name == "card-game" else name)
        handoutkit.export([source], folder, variants=["large-print"], formats=["pdf"])
        with pypdfium2.PdfDocument(next(Path(folder, "players").rglob("*.pdf"))) as pdf:
            part = telling_part(pdf, PAGE_TO_SHOW.get(name, 0))
    inside = ImageOps.pad(part, [side - 2 * EDGE for side in SIZE], Image.LANCZOS, "white")
    picture = ImageOps.expand(inside, EDGE, "white").quantize(16)
    picture.save(TEMPLATES / "pictures" / f"{name}.png", optimize=True)
