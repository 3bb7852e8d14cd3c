"""What is done to a document on its way to LibreOffice."""

from math import ceil
from statistics import mode
from typing import NamedTuple

from handoutkit.office.descriptions import is_only_named, is_undescribed, pictures_to_describe
from handoutkit.office.final_text import keep_only_final_text
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import reopen
from handoutkit.office.outside_links import without_outside_links
from handoutkit.printing.bookmarks import with_bookmarks
from handoutkit.printing.universal.style_names import rename_clashing_styles


class Prepared(NamedTuple):
    data: bytes
    equation_size: int  # whole points, as LibreOffice takes it; 0 without Word's equations
    may_claim: bool  # that its PDF is PDF/UA


def prepared(data: bytes) -> Prepared:
    document = reopen(data, to_change=True)
    sizes = [
        run.format.size
        for paragraph in document.paragraphs
        for run in paragraph.runs
        if run.is_equation and run.text
    ]
    keep_only_final_text(document)
    rename_clashing_styles(document.package)
    copy = without_outside_links(with_bookmarks(document))
    return Prepared(copy, ceil(mode(sizes)) if sizes else 0, _may_claim(document))


def _may_claim(document: OfficeDocument) -> bool:
    """The PDF would hide these lacks: LibreOffice puts in its own language, and skips some pictures."""
    pictures = (
        picture for picture in pictures_to_describe(document) if not picture.paragraph.flow.is_running
    )
    return bool(document.language) and not any(is_undescribed(p) or is_only_named(p) for p in pictures)
