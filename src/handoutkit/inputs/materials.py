"""Activities and worksheets alike, for the jobs that take both."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.content.nodes import Content
from handoutkit.inputs.activities import ACTIVITIES, read_activity
from handoutkit.inputs.finding import Found, Source, find_files
from handoutkit.inputs.folders import Wanted
from handoutkit.inputs.imports import import_all
from handoutkit.inputs.worksheets import WORKSHEETS, Worksheet, is_worksheet
from handoutkit.output import Report
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.built_in import built_in_activities

Material = Content | Worksheet

_MATERIALS = Wanted(ACTIVITIES.suffixes + WORKSHEETS.suffixes, f"activity, {WORKSHEETS.description}")


def find_materials(sources: Iterable[Source], report: Report, apart_from: Collection[Path]) -> list[Found]:
    """With no sources, they are the built-in activities."""
    return find_files(list(sources) or built_in_activities().values(), _MATERIALS, report, apart_from)


def read_materials(
    files: Sequence[Found], formats: Collection[str], report: Report, encoding: str | None, batch: Batch
) -> dict[Found, Material]:
    """Activities come first."""
    worksheets = {found: Worksheet.at(found.path) for found in files if is_worksheet(found.path)}
    read = {found: read_activity(found.path, report, encoding) for found in files if found not in worksheets}
    materials: dict[Found, Material] = {found: activity for found, activity in read.items() if activity}
    ready = import_all([*worksheets.values()], formats, report, batch)
    materials |= {found: ready[sheet.file] for found, sheet in worksheets.items() if sheet.file in ready}
    if not materials:
        raise HandoutError(*report.skipped, *report.warnings, *report.errors)
    return materials
