"""A class list and this week's materials → one zip with each learner's own handouts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from os.path import exists
from pathlib import Path
from tempfile import TemporaryFile

from handoutkit.batch import Batch
from handoutkit.braille import choose_braille
from handoutkit.disk import whole_file
from handoutkit.handouts.making import carry_out
from handoutkit.handouts.orders import Order
from handoutkit.handouts.pack_contents import PackContents
from handoutkit.handouts.pack_note import pack_note
from handoutkit.handouts.pairing import pair_copies
from handoutkit.handouts.print_room import PrintRoom
from handoutkit.handouts.print_sets import (
    PrintSet,
    learners_sets,
    overruled_grades,
    teachers_set,
    unused_choices,
)
from handoutkit.handouts.programs import check_braille, require_printer
from handoutkit.handouts.repairs import Repairs
from handoutkit.handouts.sharing import left_without, share_out
from handoutkit.inputs.answer_pages import AnswersOnPaper, answers_on_paper, unchecked_for_answers
from handoutkit.inputs.extras import excuse_extras, name_shared_extras
from handoutkit.inputs.finding import Source
from handoutkit.inputs.glances import Glance, glance_at
from handoutkit.inputs.key_findings import one_for_each_key
from handoutkit.inputs.learner_names import LearnerNames
from handoutkit.inputs.materials import Material, find_materials, read_materials
from handoutkit.inputs.teachers_files import for_the_teacher
from handoutkit.inputs.worksheets import is_activity
from handoutkit.marks import NOTE
from handoutkit.output import Report
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError
from handoutkit.readers.classlist.reader import read_class_list
from handoutkit.words import read_language
from handoutkit.writers.archive import is_sealed, write_sealed
from handoutkit.writers.formats import choose_formats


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
    braille: str | None = None,
    braille_table: str | None = None,
    braille_page: str | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write a zip with each activity and worksheet in each learner's form, and a cover note.

    Learners who get PDFs also have all their sheets in one, in the folder `print`. A copy that handoutkit
    made of one of the `sources` goes as it is to those who have its look, in place of that source.
    `formats` (by default DOCX), `paper` (by default A4) and `braille` are for learners whose row doesn't say.
    Without `names`, row numbers stand for the learners. A zip that is not an unedited pack is kept.
    `language` is a code such as "de", for the words that are added. By default the text decides.
    `encoding` is the code page of text files that are not Unicode, by default Windows-1252.
    `ignore_columns` are headings in the class list whose cells are not to be read as needs.
    `braille` is "contracted" or "uncontracted", `braille_table` a table of liblouis, and `braille_page` such
    as "32x27".
    """
    code = read_language(language) if language else ""
    out, kinds, sheet = Path(out), choose_formats(formats, ["docx"]), find_paper(paper or "a4")
    if out.suffix.lower() != ".zip":
        raise HandoutError.of("a pack's name ends in .zip", "use a name such as week-3.zip", out)
    learners = read_class_list(Path(class_list), encoding, ignore_columns)
    in_braille = choose_braille(braille, braille_table, braille_page)
    sets = [*learners_sets(learners, kinds, sheet, in_braille, names), teachers_set(kinds, sheet)]
    all_formats = {format for print_set in sets for format in print_set.formats}
    require_printer(all_formats)
    report, batch = Report(), batch or Batch()
    report.warnings += check_braille(in_braille, all_formats, (print_set.variant for print_set in sets))
    report.warnings += unused_choices(sets, Path(class_list))
    report.warnings += overruled_grades(learners, in_braille, Path(class_list))
    found = find_materials(sources, report, apart_from=[Path(class_list), out])
    materials = read_materials(found, all_formats, report, encoding, batch)
    if exists(out) and not (force or is_sealed(out)):  # noqa: PTH110 (Path's own may raise)
        report.kept.append(out)
        excuse_extras(found, report)
        return report
    hidden = None if names else LearnerNames((learner.row, learner.name) for learner in learners.learners)
    with whole_file(out) as file, TemporaryFile(dir=out.parent) as store:
        glances = glance_at(materials.values(), batch)
        teachers_own = for_the_teacher(materials, {file: g.sign for file, g in glances.items()}, report)
        stamped = {file for file, glance in glances.items() if glance.is_stamped}
        copies = pair_copies(materials, teachers_own, stamped, code, report, batch)
        repairs = Repairs(copies, sets[:-1], report, hidden)
        teachers_own |= repairs.of_teachers_files
        shared = [material for each, material in materials.items() if each not in teachers_own]
        answers = _answers_in(shared, glances, sets[:-1], batch)
        orders = share_out(sets, materials, teachers_own, repairs, answers, code, hidden)
        contents, print_room = PackContents(store), PrintRoom(orders, repairs.places(found), sheet)
        _make(orders, contents, print_room, report, batch)
        report.findings = one_for_each_key(report.findings)
        bundles = print_room.bind(contents, report, batch)
        report.errors += left_without(sets, out)
        note = pack_note(sets, bundles, hidden.hide_in(report) if hidden else report)
        if warning := contents.too_large(out):
            batch.on_warning(warning)
            report.warnings.append(warning)
        write_sealed(file, chain(contents.entries(), [(NOTE, note)]))
    report.written.append(out)
    # The list's warnings may hold learners' names, so they join the report only once the note is made.
    report.warnings[:0] = learners.warnings
    excuse_extras(found, report)
    report.warnings += name_shared_extras(found, contents.sources_in(sets[:-1]), out)
    return report


def _answers_in(
    shared: Sequence[Material], glances: Mapping[str, Glance], sets: Sequence[PrintSet], batch: Batch
) -> dict[str, AnswersOnPaper]:
    """By file. Formats without pages look for answers themselves."""
    if not any(print_set.has_pages for print_set in sets):
        return {}
    likely = [
        m for m in shared if (glances[m.file].may_have_answers if m.file in glances else not is_activity(m))
    ]
    found = batch.map(answers_on_paper, likely, "Looking for answers", unchecked_for_answers)
    return dict(zip((material.file for material in likely), found, strict=True))


def _make(
    orders: Mapping[Order, PrintSet],
    contents: PackContents,
    print_room: PrintRoom,
    report: Report,
    batch: Batch,
) -> None:
    for order, made in carry_out(list(orders), batch, "Making handouts"):
        report.include(replace(made.report, findings=[f for f in made.report.findings if f.level != "fixed"]))
        print_room.take(order, made.to_bind)
        for file in made.files:
            contents.add(orders[order], file, order.material.file)
    if not any(print_set.files for print_set in orders.values()):
        raise HandoutError(*report.errors)
