"""Draw a picture of each example in the manual's pages on worksheets and maths. Needs LibreOffice."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageOps

import handoutkit

HERE = Path(__file__).parent
EXAMPLE = re.compile(r"^(`{3,4})markdown\n(.*?)^\1\n\n!\[[^\]]*\]\(pictures/([\w-]+)\.png\)", re.M | re.S)
PIXELS_PER_POINT = 1.2
HEADINGS, FOOTER, EDGE = 122, 80, 8  # in points: what is cut off the page, and the white that is left

for page in ("worksheets.md", "maths.md"):
    for _, typed, name in EXAMPLE.findall((HERE.parent / page).read_text("utf-8")):
        with tempfile.TemporaryDirectory() as folder:
            activity = Path(folder, f"{name}.md")
            activity.write_text(f"# Player page: Example\n\n{typed}", "utf-8")
            handoutkit.export([activity], folder, variants=["standard"], formats=["pdf"])
            with pypdfium2.PdfDocument(next(Path(folder, "players").rglob("*.pdf"))) as pdf:
                picture = pdf[0].render(PIXELS_PER_POINT, crop=(0, FOOTER, 0, HEADINGS)).to_pil().convert("L")
        ImageOps.expand(picture.crop(ImageOps.invert(picture).getbbox()), EDGE, "white").save(
            HERE / f"{name}.png"
        )
