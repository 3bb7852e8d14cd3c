"""The files for one PDF, presentation or scan: a copy in each look, and the pages to read it against."""

from dataclasses import replace
from pathlib import Path

from handoutkit.content.nodes import Content, Imported, Passage
from handoutkit.handouts.notes import note, part
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.handouts.rendering import render
from handoutkit.output import Report
from handoutkit.paper import A4, nearest_paper
from handoutkit.problems import problems_of


def imported_copy(content: Content, imported: Imported, order: Order) -> Made:
    """It has no notes or keys, so all that the teacher gets is its scanned pages."""
    paper = order.paper or (nearest_paper(*imported.page_size) if imported.page_size else A4)
    formats = tuple(format for format in order.formats if format != "png") or ("docx",)
    try:
        if order.audience != "teacher":
            return render(content, replace(order, paper=paper, formats=formats))
        pages = [part(f"Page {number}", Passage((picture,))) for number, picture in imported.scans]
        scans = note(pages, paper, f"Scanned pages of {content.name}")
        return Made([Handout(f"{content.name}-scanned-pages.docx", scans)])
    except Exception as error:
        return Made(report=Report(errors=problems_of(error, Path(content.file))))
