"""Draw the manual's pictures from real output. Needs LibreOffice and Chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import docx
from playwright.sync_api import sync_playwright

import handoutkit

HERE = Path(__file__).parent
PROSE = "Fish breathe through gills and steer with their fins. Most have scales, which protect their skin."


def worksheet(path):
    """As a teacher might make one: small, in italics and colour, with a narrow table."""
    document = docx.Document()
    document.add_heading("Life in the pond", 1)
    document.add_paragraph("Name: " + "_" * 60)
    document.add_paragraph(PROSE).add_run(" Look closely at the picture.").italic = True
    document.add_picture(str(HERE.parents[1] / "samples/pictures/fish.png"), width=docx.shared.Cm(3))
    table = document.add_table(3, 3, "Light Grid Accent 1")
    texts = ["Animal", "Breathes with", "Moves by", "Stickleback", "", "", "Dragonfly", "", ""]
    for cell, text in zip((cell for row in table.rows for cell in row.cells), texts, strict=True):
        cell.text = text
    document.save(path)
    return path


def photograph_page(sheet):
    command = [sys.executable, "-m", "handoutkit", "web", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 880})
        page.goto(server.stdout.readline())
        page.get_by_label("Choose files").set_input_files(sheet)
        page.wait_for_function(
            "() => [...document.images].filter((each) => each.naturalHeight > 1000).length > 1"
        )
        page.screenshot(path=HERE / "page.png")
        server.terminate()


handoutkit.preview(["gift-a-piece"], HERE / "looks.png", force=True)
more = ["extra-large", "giant", "dark", "dyslexia-friendly"]
handoutkit.preview(["gift-a-piece"], HERE / "more-looks.png", variants=more, force=True)
with tempfile.TemporaryDirectory() as folder:
    looks = ["standard", "large-print", "extra-large+high-contrast"]
    handoutkit.preview(
        [worksheet(Path(folder, "pond.docx"))], HERE / "adapted.png", variants=looks, force=True
    )
    photograph_page(Path(folder, "pond.docx"))
