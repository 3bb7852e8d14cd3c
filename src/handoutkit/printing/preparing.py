"""What is done to a document on its way to LibreOffice."""

from math import ceil
from statistics import mode
from typing import NamedTuple

from handoutkit.office.opening import reopen
from handoutkit.printing.bookmarks import with_bookmarks


class Prepared(NamedTuple):
    data: bytes
    equation_size: int  # whole points, as LibreOffice takes it; 0 without Word's equations


def prepared(data: bytes) -> Prepared:
    document = reopen(data, to_change=True)
    sizes = [
        run.format.size for paragraph in document.paragraphs for run in paragraph.runs if run.is_equation
    ]
    return Prepared(with_bookmarks(document), ceil(mode(sizes)) if sizes else 0)
