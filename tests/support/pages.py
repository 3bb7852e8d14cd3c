"""What a reader gets on paper: documents printed by LibreOffice, then measured."""

import re
import shutil
import subprocess
import tempfile
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pdfplumber
from lxml import etree

POINTS_PER_MM = 72 / 25.4


@dataclass
class PrintedPage:
    width: float
    height: float
    text: str
    letters: list[dict]
    pictures: list[dict]
    rules: list[dict]


def convert(paths, extension, folder):
    """Save each file as `extension` in one LibreOffice run. The results come in the same order."""
    work = Path(tempfile.mkdtemp(dir=folder))
    copies = [shutil.copy(path, work / f"{index}{Path(path).suffix}") for index, path in enumerate(paths)]
    profile = f"-env:UserInstallation={(work / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", extension, "--outdir", work / "out", *copies]
    subprocess.run(command, check=True, capture_output=True, timeout=900)
    return [work / "out" / f"{index}.{extension}" for index in range(len(copies))]


def print_pages(paths, folder):
    """The printed pages of each file, by path."""
    return {path: _read(pdf) for path, pdf in zip(paths, convert(paths, "pdf", folder), strict=True)}


def faults(path, pages, size, margin_mm=5, unprinted=""):
    """Every way in which the pages break the promises made to a reader who needs `size` points."""
    found = []
    for number, page in enumerate(pages, 1):
        if small := [c["text"] for c in page.letters if c["upright"] and c["size"] < size - 0.1]:
            found.append(f"page {number}: small text {''.join(small)[:30]}")
        edge = margin_mm * POINTS_PER_MM - 1
        if outside := [c["text"] for c in page.letters if _distance_to_edge(c, page) < edge]:
            found.append(f"page {number}: text in the margin {''.join(outside)[:30]}")
        if len(page.text.strip().splitlines()) < 2 and not page.pictures and not page.rules:
            found.append(f"page {number}: blank")
    printed = _words(" ".join([unprinted, *(page.text for page in pages)]))
    if lost := _words(" ".join(paragraph_texts(path))) - printed:
        found.append(f"words clipped or broken: {sorted(lost)[:5]}")
    return found


def paragraph_texts(path):
    """The text of each paragraph in the body, as stored."""
    with zipfile.ZipFile(path) as package:
        is_odt = "content.xml" in package.namelist()
        root = etree.fromstring(package.read("content.xml" if is_odt else "word/document.xml"))
    etree.strip_elements(
        root, "{*}Fallback", "{*}pPr", "{*}title", "{*}desc", "{*}instrText", "{*}posOffset", with_tail=False
    )
    for gap in root.iter("{*}s", "{*}tab", "{*}br", "{*}line-break"):
        gap.text = " "
    texts = []
    for paragraph in reversed(list(root.iter("{*}p", "{*}h"))):  # one in a box or note counts once
        texts.append("".join(paragraph.itertext()))
        paragraph.clear(keep_tail=True)
    return texts[::-1]


def _read(pdf):
    with pdfplumber.open(pdf) as document:
        return [
            PrintedPage(
                page.width,
                page.height,
                page.extract_text(x_tolerance_ratio=0.24, use_text_flow=True),
                [c for c in page.chars if c["text"].isalnum()],
                page.images,
                page.lines + page.curves,
            )
            for page in document.pages
        ]


def _distance_to_edge(letter, page):
    baseline = letter["matrix"][5]  # from the foot; a letter's own box is taller than its ink
    above = page.height - baseline - 0.75 * letter["size"]
    return min(letter["x0"], page.width - letter["x1"], above, baseline)


def _words(text):
    return Counter(re.findall(r"[a-zà-ÿα-ωа-я]{4,}", text.casefold().replace("ﬁ", "fi").replace("ﬂ", "fl")))
