"""A class list and this week's materials → one zip with each learner's own handouts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.handouts.making import make_all, require_printer
from handoutkit.handouts.notes import NOTE
from handoutkit.handouts.orders import Order
from handoutkit.handouts.pack_note import pack_note
from handoutkit.handouts.print_sets import PrintSet, learners_sets, teachers_set
from handoutkit.inputs.finding import Source
from handoutkit.inputs.materials import Material, read_materials
from handoutkit.output import Report, whole_file
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist.reader import read_class_list
from handoutkit.textfile import MEGABYTE
from handoutkit.words import read_language
from handoutkit.writers.archive import is_sealed, write_sealed
from handoutkit.writers.formats import choose_formats

_MOST_MEGABYTES_BY_EMAIL = 20


def pack(
    class_list: Path | str,
    sources: Iterable[Source] = (),
    out: Path | str = "pack.zip",
    *,
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    ignore_columns: Iterable[str] = (),
    names: bool = True,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write a zip with each activity and worksheet in each learner's form, and a cover note.

    `formats` (by default DOCX) and `paper` (by default A4) are for learners whose row doesn't say.
    Without `names`, row numbers stand for the learners. A zip that someone else made or changed is kept.
    `language` is a code such as "de", for the words that are added. By default the text decides.
    `encoding` is the code page of text files that are not Unicode, by default Windows-1252.
    `ignore_columns` are headings in the class list whose cells are not to be read as needs.
    """
    code = read_language(language) if language else ""
    out, kinds, sheet = Path(out), choose_formats(formats, ["docx"]), find_paper(paper or "a4")
    if out.suffix.lower() != ".zip":
        raise HandoutError.of("a pack's name ends in .zip", "use a name such as week-3.zip", out)
    learners = read_class_list(Path(class_list), encoding, ignore_columns)
    sets = [*learners_sets(learners, kinds, sheet, names), teachers_set(kinds, sheet)]
    require_printer(format for print_set in sets for format in print_set.formats)
    report = Report()
    materials = read_materials(sources, report, encoding)
    if out.exists() and not (force or is_sealed(out)):
        report.kept.append(out)
        return report
    with whole_file(out) as file:
        write_sealed(file, _entries(sets, materials, code, report, batch))
        megabytes = file.tell() / MEGABYTE
    report.written.append(out)
    # The list's warnings may hold learners' names, so they join the report only once the note is made.
    report.warnings[:0] = learners.warnings
    if megabytes > _MOST_MEGABYTES_BY_EMAIL:
        message = f"at {megabytes:.0f} MB this may be too large for e-mail"
        report.warnings.append(Problem(message, "send it through a shared folder", str(out)))
    return report


def _entries(
    sets: Sequence[PrintSet],
    materials: Sequence[Material],
    language: str,
    report: Report,
    batch: Batch | None,
) -> Iterator[tuple[str, bytes]]:
    """Each look is made once and written out at once, so a large class takes no more memory."""
    orders = {
        Order(m, s.variant, s.paper, s.formats, s.audience, language): s for s in sets for m in materials
    }
    for order, files, made in make_all(list(orders), batch, "Making handouts"):
        report.include(replace(made, findings=[f for f in made.findings if f.level != "fixed"]))
        for name, data in files:
            yield from orders[order].add(name, data)
    if not any(print_set.files for print_set in sets):
        raise HandoutError(*report.errors)
    yield NOTE, pack_note(sets, report)
