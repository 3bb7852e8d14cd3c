"""Activities → a folder of handouts."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.handouts.export_folder import ExportFolder, room_for_names
from handoutkit.handouts.export_note import export_note
from handoutkit.handouts.forms import Form, make_in_forms
from handoutkit.handouts.replaced_paper import on_other_paper
from handoutkit.handouts.requests import EXPORT, Request
from handoutkit.inputs.activities import ACTIVITIES, read_activity
from handoutkit.inputs.finding import Source, find_files
from handoutkit.inputs.naming import named_apart
from handoutkit.inputs.teachers_paths import likely_keys
from handoutkit.marks import NOTE, Audience
from handoutkit.output import Report, output_folder
from handoutkit.paper import Paper
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.built_in import built_in_activities
from handoutkit.variant import Variant
from handoutkit.words import read_language


def export(
    sources: Iterable[Source] = (),
    out: Path | str = "handouts",
    *,
    variants: Iterable[Variant | str] = (),
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    braille: str | None = None,
    braille_table: str | None = None,
    braille_page: str | None = None,
    learners: Iterable[str] = (),
    class_list: Path | str | None = None,
    ignore_columns: Iterable[str] = (),
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write each activity, named or in a file, in each variant. Files that were edited are kept.

    The defaults are the built-in activities, the four main variants, DOCX, ODT and PNG, and A4.
    `learners` are names or rows ("row 5") in `class_list`, which is read as `pack` reads it. Each gets the
    look, paper, formats and braille of their row, and `variants` are made as well.
    `language` is a code such as "de", for the words that are added. By default the text decides.
    `encoding` is the code page of text files that are not Unicode, by default Windows-1252.
    `braille` is "contracted" or "uncontracted", `braille_table` a table of liblouis, and `braille_page` such
    as "32x27".
    """
    code = read_language(language) if language else ""
    plan = Request(
        offer=EXPORT,
        variants=variants,
        formats=formats,
        paper=paper,
        braille=braille,
        braille_table=braille_table,
        braille_page=braille_page,
        learners=learners,
        class_list=class_list,
        ignore_columns=ignore_columns,
        encoding=encoding,
    ).plan()
    report = Report(warnings=plan.warnings)
    found = find_files(list(sources) or built_in_activities().values(), ACTIVITIES, report)
    read = (read_activity(file.path, report, encoding) for file in found)
    if not (activities := named_apart([*filter(None, read)], room_for_names(Path(out), plan.longest_name))):
        raise HandoutError(*report.skipped, *report.errors)
    keys = likely_keys(found, report)
    orders = {
        form.order(activity, audience, code, activity.file in keys): form
        for activity in activities
        for form in plan.forms
        for audience in _audiences(form)
    }
    with output_folder(Path(out), force, report) as folder:
        handouts, failed = ExportFolder(folder, activities, orders), set()
        for order, files, made in make_in_forms(orders, batch, "Making handouts"):
            report.include(made)
            if plan.recipients and order.audience == "players":
                report.warnings += on_other_paper(folder, files, f"players/{orders[order].name}/")
            handouts.write(order, files)
            failed |= {order} if made.errors else set()
        handouts.remove_old_sheets(order for order in orders if order not in failed)
        handouts.name_outdated()
        folder.write(NOTE, export_note(activities, plan))
    return report


def _audiences(form: Form) -> tuple[Audience, ...]:
    """PNG sheets are for players alone."""
    return ("players",) if form.formats == ("png",) else ("players", "teacher")
