"""What a PDF offers a screen reader."""

import io
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pdfplumber
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text


@dataclass
class PdfFacts:
    title: str
    language: str
    is_universal: bool  # it declares itself PDF/UA
    tags: set[str]
    alt_texts: list[str | None]  # one for each figure
    fonts_embedded: set[bool]


def pdf_facts(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        catalogue = pdf.doc.catalog
        elements = list(_elements(catalogue["StructTreeRoot"]))
        figures = [element for element in elements if element["S"].name == "Figure"]
        fonts = [font for page in pdf.pages for font in resolve1(page.page_obj.resources["Font"]).values()]
        return PdfFacts(
            pdf.metadata.get("Title", ""),
            decode_text(catalogue["Lang"]),
            b"<pdfuaid:part>1" in resolve1(catalogue["Metadata"]).get_data(),
            {element["S"].name for element in elements},
            [decode_text(figure["Alt"]) if "Alt" in figure else None for figure in figures],
            {_is_embedded(resolve1(font)) for font in fonts},
        )


def broken_clauses(paths):
    """The clauses of PDF/UA-1 that each file breaks, by veraPDF. One without the claim breaks clause 5."""
    command = ["verapdf", "-f", "ua1", "--format", "json", *paths]
    jobs = json.loads(subprocess.run(command, capture_output=True).stdout)["report"]["jobs"]
    assert len(jobs) == len(paths)
    return {
        Path(job["itemDetails"]["name"]).stem: {
            rule["clause"] for rule in job["validationResult"][0]["details"]["ruleSummaries"]
        }
        for job in jobs
    }


def _elements(node):
    node = resolve1(node)
    if isinstance(node, list):
        for child in node:
            yield from _elements(child)
    elif isinstance(node, dict):
        if "S" in node:
            yield node
        yield from _elements(node.get("K"))


def _is_embedded(font):
    font = resolve1(resolve1(font.get("DescendantFonts", [font]))[0])
    descriptor = resolve1(font.get("FontDescriptor", {}))
    return "CharProcs" in font or any(key.startswith("FontFile") for key in descriptor)
