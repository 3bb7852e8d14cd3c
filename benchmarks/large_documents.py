"""DOCX and ODT files for budget.py: each shape, in each format, sized to lie just beside each limit."""

import inspect
import zipfile
from functools import partial

import document_shapes
from document_shapes import Docx, Odt

from handoutkit.office import limits
from handoutkit.office.package import MOST_MEGABYTES, MOST_PARTS

BELOW, PAST = 0.97, 1.03
# The command, and the share of which limit the file is to reach.
SIZES = {
    "refined": ("adapt", BELOW, lambda load: load.to_refine / limits.MOST_TO_REFINE),
    "longest": ("adapt", BELOW, lambda load: load.total / limits.TO_ADAPT.work),
    "refused": ("adapt", PAST, lambda load: load.total / limits.TO_ADAPT.work),
    "checked": ("check", BELOW, lambda load: load.total / limits.TO_CHECK.work),
    "unchecked": ("check", PAST, lambda load: load.total / limits.TO_CHECK.work),
}
FIRST_COUNT = 1000
FIRST_COUNTS = {"nested_tables": 10, "photos": 2}
NEAR_ENOUGH, MOST_TRIES = 0.02, 5


def _fullness(path, share_of_work, limit):
    """The largest share that it has of any limit."""
    load = limits.Workload()
    with zipfile.ZipFile(path) as package:
        entries = package.infolist()
        for entry in entries:
            if entry.filename.endswith(".xml"):
                load.add(package.read(entry))
    megabytes = sum(entry.file_size for entry in entries) / 2**20
    shares = load.nodes / limit.nodes, len(entries) / MOST_PARTS, megabytes / MOST_MEGABYTES
    return max(share_of_work(load), *shares)


def _write(shape, builder, size, folder):
    command, wanted, share_of_work = SIZES[size]
    count = FIRST_COUNTS.get(shape.__name__, FIRST_COUNT)
    for _ in range(MOST_TRIES):
        doc = builder()
        path = doc.save(folder, *shape(doc, count), name=f"{count} {shape.__name__}")
        fullness = _fullness(path, share_of_work, limits.TO_ADAPT if command == "adapt" else limits.TO_CHECK)
        if abs(fullness - wanted) < NEAR_ENOUGH:
            break
        count = round(count * wanted / fullness)
    return [command, path]


def _millions_of_paragraphs(builder, folder):
    doc = builder()
    markup = "<w:p><w:r><w:t>a</w:t></w:r></w:p>" if builder is Docx else "<text:p>a</text:p>"
    return ["adapt", doc.save(folder, markup * 2_600_000)]


SHAPES = {
    f"{name}{builder.suffix}/{size}": partial(_write, shape, builder, size)
    for name, shape in inspect.getmembers(document_shapes, inspect.isfunction)
    for builder in (Docx, Odt)
    for size in SIZES
} | {
    f"millions{builder.suffix}/refused": partial(_millions_of_paragraphs, builder) for builder in (Docx, Odt)
}

# All of them would take hours.
USUAL = [
    "millions.*",
    "prose.docx/refined",
    "questions.odt/refined",
    "stacked_table.docx/refined",
    "words_in_a_run.docx/refined",
    "column_sections.docx/refined",
    "short_paragraphs.docx/*",
    "prose.odt/longest",
    "prose.odt/refused",
    "empty_paragraphs.odt/longest",
    "long_paragraphs.docx/longest",
    "table_rows.docx/longest",
    "table_rows.docx/refused",
    "table_rows.odt/checked",
    "sections.docx/longest",
    "pictures.odt/longest",
    "runs.docx/longest",
    "large_charts.docx/longest",
    "large_charts.docx/refused",
    "photos.docx/longest",
    "photos.odt/refused",
]
