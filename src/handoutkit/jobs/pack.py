"""A class list and this week's materials → one zip with each learner's own handouts."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.classlist.reader import ClassList, read_class_list
from handoutkit.jobs.inputs import Source
from handoutkit.jobs.materials import Material, make, read_materials
from handoutkit.jobs.notes import NOTE
from handoutkit.jobs.pack_note import Member, PrintSet, pack_note
from handoutkit.jobs.pdfs import printed, require_pdf_printer
from handoutkit.names import choose_formats, distinct, folder_name
from handoutkit.output import Report, whole_file
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.textfile import MEGABYTE
from handoutkit.variant import look
from handoutkit.writers.archive import is_sealed, write_sealed

_MOST_MEGABYTES_BY_EMAIL = 20


def pack(
    class_list: Path | str,
    sources: Iterable[Source] = (),
    out: Path | str = "pack.zip",
    *,
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    names: bool = True,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write a zip with each activity and worksheet in each learner's form, and a cover note.

    `formats` (by default DOCX) and `paper` (by default A4) are for learners whose row doesn't say.
    Without `names`, row numbers stand for the learners. A zip that someone else made or changed is kept.
    """
    out, kinds, sheet = Path(out), choose_formats(formats, ["docx"]), find_paper(paper or "a4")
    if out.suffix.lower() != ".zip":
        raise HandoutError.of("a pack's name ends in .zip", "use a name such as week-3.zip", out)
    learners = read_class_list(Path(class_list))
    teacher = PrintSet(look(), sheet, tuple(kind for kind in kinds if kind != "png") or ("docx",), True)
    teacher.members.append(Member("The teacher", "teacher"))
    sets = [*_learners_sets(learners, kinds, sheet, names), teacher]
    if any("pdf" in print_set.formats for print_set in sets):
        require_pdf_printer()
    report = Report()
    materials = read_materials(sources, report)
    if out.exists() and not (force or is_sealed(out)):
        report.kept.append(out)
        return report
    with whole_file(out) as file:
        write_sealed(file, _entries(sets, materials, report, batch or Batch()))
        megabytes = file.tell() / MEGABYTE
    report.written.append(out)
    report.warnings[:0] = learners.warnings  # only now, since they may hold names and the note must not
    if megabytes > _MOST_MEGABYTES_BY_EMAIL:
        message = f"at {megabytes:.0f} MB this may be too large for e-mail"
        report.warnings.append(Problem(message, "send it through a shared folder", str(out)))
    return report


def _learners_sets(
    class_list: ClassList, formats: tuple[str, ...], paper: Paper, names: bool
) -> list[PrintSet]:
    learners = class_list.learners
    labels = [learner.name if names else f"Row {learner.row}" for learner in learners]
    sets: dict[object, PrintSet] = {}
    for learner, label, folder in zip(learners, labels, distinct(map(folder_name, labels)), strict=True):
        needs = learner.variant, learner.paper or paper, learner.formats or formats
        sets.setdefault(needs, PrintSet(*needs)).members.append(
            Member(label, f"learners/{folder}", learner.row)
        )
    return list(sets.values())


def _entries(
    sets: Sequence[PrintSet], materials: Sequence[Material], report: Report, batch: Batch
) -> Iterator[tuple[str, bytes]]:
    """Each look is made once and written out at once, so a large class takes no more memory."""
    owners = [print_set for print_set in sets for _ in materials]
    tasks = [(material, s.variant, s.paper, s.formats) for s in sets for material in materials]
    to_print: dict[str, bytes] = {}
    for print_set, (files, made) in zip(owners, batch.map(make, tasks, "Making handouts"), strict=True):
        files = [file for file in files if file.for_teacher == print_set.for_teacher]
        if files or made.errors:
            report.include(made)
        for file in files:
            if file.name.endswith(".pdf"):
                to_print[f"{sets.index(print_set)}/{file.name}"] = file.data
            else:
                yield from print_set.add(file.name, file.data)
    for name, data in printed(to_print, report):
        number, _, file_name = name.partition("/")
        yield from sets[int(number)].add(file_name, data)
    if not any(print_set.files for print_set in sets):
        raise HandoutError(*report.errors)
    yield NOTE, pack_note(sets, report)
