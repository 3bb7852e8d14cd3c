"""Activities → a folder of handouts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from handoutkit.activity.catalogue import built_in_activities
from handoutkit.activity.model import Activity
from handoutkit.batch import Batch
from handoutkit.jobs.export_note import export_note
from handoutkit.jobs.inputs import Source
from handoutkit.jobs.notes import NOTE
from handoutkit.jobs.pdfs import printed, require_pdf_printer
from handoutkit.jobs.render import Handout, Rendering, read_activities, render
from handoutkit.names import choose_formats
from handoutkit.output import OutputFolder, Report, output_folder
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant, find_variants, main_variants

_Task = tuple[Activity, Variant, Paper, Sequence[str]]


def export(
    sources: Iterable[Source] = (),
    out: Path | str = "handouts",
    *,
    variants: Iterable[Variant | str] = (),
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write each activity, named or in a file, in each variant. Files that were edited are kept.

    The defaults are the built-in activities, the four main variants, DOCX, ODT and PNG, and A4.
    """
    looks = find_variants(variants) or find_variants(main_variants())
    kinds, sheet = choose_formats(formats, ("docx", "odt", "png")), find_paper(paper or "a4")
    if "pdf" in kinds:
        require_pdf_printer()
    report = Report()
    activities = read_activities(list(sources) or built_in_activities().values(), report)
    if not activities:
        raise HandoutError(*report.errors)
    tasks = [(activity, look, sheet, kinds) for activity in activities for look in looks]
    with output_folder(Path(out), force, report) as folder:
        to_print: dict[str, bytes] = {}
        for (activity, look, _, _), rendering in zip(
            tasks, (batch or Batch()).map(_render, tasks, "Making handouts"), strict=True
        ):
            report.include(Report(warnings=list(rendering.warnings)))
            files = {_path(file, look): file.data for file in rendering.files}
            to_print |= {name: files.pop(name) for name in list(files) if name.endswith(".pdf")}
            _write(files, f"{activity.name} {look.name} sheets" if "png" in kinds else "", folder)
        for name, data in printed(to_print, report):
            folder.write(name, data)
        folder.write(NOTE, export_note(activities, looks, sheet))
    return report


def _render(task: _Task) -> Rendering:
    return render(*task)


def _path(file: Handout, look: Variant) -> str:
    return f"teacher/{file.name}" if file.for_teacher else f"players/{look.name}/{file.name}"


def _write(files: dict[str, bytes], sheet_group: str, folder: OutputFolder) -> None:
    for name, data in files.items():
        folder.write(name, data, sheet_group if name.endswith(".png") else "")
    if sheet_group:
        folder.remove_others(sheet_group, files)
