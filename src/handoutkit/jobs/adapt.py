"""Worksheets of any kind → a folder of the same documents in other looks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.handouts.adapted_folder import AdaptedFolder
from handoutkit.handouts.forms import make_in_forms
from handoutkit.handouts.giving_way import apart_from_earlier
from handoutkit.handouts.orders import has_teachers_part
from handoutkit.handouts.replaced_paper import on_other_paper
from handoutkit.handouts.requests import ADAPT, Request
from handoutkit.inputs.extras import excuse_extras
from handoutkit.inputs.finding import Source, find_files
from handoutkit.inputs.imports import import_all
from handoutkit.inputs.naming import named_apart
from handoutkit.inputs.teachers_paths import likely_keys
from handoutkit.inputs.worksheets import WORKSHEETS, Worksheet
from handoutkit.names import Room, as_stored, distinct, room_in
from handoutkit.output import Report, output_folder
from handoutkit.paper import Paper
from handoutkit.readers.formats import needs_import
from handoutkit.variant import Variant
from handoutkit.words import read_language
from handoutkit.writers.formats import WRITERS


def adapt(
    sources: Iterable[Source],
    out: Path | str = "adapted",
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
    """Write a copy of each file in each variant, by default large print, on the file's own paper.

    A copy has its file's format. `formats` may ask for "pdf", "html", "epub" or "brf", instead or
    beside "docx" and "odt".
    PDFs, slides and scans are set afresh in each of `formats`, by default as DOCX.
    `learners` are names or rows ("row 5") in `class_list`, which is read as `pack` reads it. Each gets the
    look, paper, formats and braille of their row, and `variants` are made as well.
    `language` is a code such as "de", for the words that are added. By default the text decides.
    `encoding` is the code page of a class list that is not Unicode, by default Windows-1252.
    `braille` is "contracted" or "uncontracted", `braille_table` a table of liblouis, and `braille_page` such
    as "32x27".
    """
    code = read_language(language) if language else ""
    plan = Request(
        offer=ADAPT,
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
    report, kinds = Report(warnings=plan.warnings), plan.formats
    out, batch = Path(out), batch or Batch()
    found = find_files(sources, WORKSHEETS, report, apart_from=[out])
    keys = likely_keys(found, report)
    room = room_in(out, f"-{plan.longest_name}.docx")
    worksheets = _named([Worksheet.at(file.path) for file in found], room, kinds)
    with output_folder(out, force, report) as folder:
        worksheets = apart_from_earlier(folder, worksheets, room)
        materials = import_all(worksheets, kinds, report, batch).values()
        orders = {form.order(m, None, code, m.file in keys): form for m in materials for form in plan.forms}
        first = plan.forms[0]
        orders |= {first.order(m, "teacher", ""): first for m in filter(has_teachers_part, materials)}
        copies = AdaptedFolder(folder, worksheets)
        for order, files, made in make_in_forms(orders, batch, "Adapting"):
            report.include(Report(errors=made.errors, warnings=made.warnings))
            report.findings += made.findings
            report.warnings += on_other_paper(folder, files) if plan.recipients else ()
            copies.write(order, files)
        copies.name_outdated()
    excuse_extras(found, report, copies.made_from)
    return report


def _named(worksheets: Sequence[Worksheet], room: Room, formats: Sequence[str]) -> list[Worksheet]:
    """A copy keeps its file's suffix, so a DOCX and an ODT of one name clash only in other formats.

    What is imported may become either, so it is named apart from all.
    """
    groups: dict[str, list[Worksheet]] = {}
    may_clash = any(format not in WRITERS for format in formats)
    for worksheet in worksheets:
        if not needs_import(worksheet.file):
            groups.setdefault("" if may_clash else worksheet.suffix, []).append(worksheet)
    named = {worksheet.file: worksheet for group in groups.values() for worksheet in named_apart(group, room)}
    imported = [worksheet for worksheet in named_apart(worksheets, room) if worksheet.file not in named]
    taken = [*{as_stored(worksheet.name) for worksheet in named.values()}]
    free = distinct(taken + [worksheet.name for worksheet in imported])[len(taken) :]
    named |= {sheet.file: replace(sheet, name=name) for sheet, name in zip(imported, free, strict=True)}
    return [named[worksheet.file] for worksheet in worksheets]
