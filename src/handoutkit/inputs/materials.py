"""Activities and worksheets alike, for the jobs that take both."""

from collections.abc import Collection, Iterable
from pathlib import Path

from handoutkit.content.nodes import Content
from handoutkit.inputs.activities import ACTIVITIES, read_activity
from handoutkit.inputs.finding import Found, Source, find_files
from handoutkit.inputs.folders import Wanted
from handoutkit.inputs.worksheets import WORKSHEETS, Worksheet
from handoutkit.output import Report
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.built_in import built_in_activities

Material = Content | Worksheet

_MATERIALS = Wanted(ACTIVITIES.suffixes + WORKSHEETS.suffixes, "activity, DOCX or ODT file")


def read_materials(
    sources: Iterable[Source], report: Report, encoding: str | None, apart_from: Collection[Path]
) -> dict[Found, Material]:
    """Activities come first. With no sources, they are the built-in ones."""
    files = find_files(list(sources) or built_in_activities().values(), _MATERIALS, report, apart_from)
    materials: dict[Found, Material] = {}
    for found in sorted(files, key=_is_a_document):
        if _is_a_document(found):
            materials[found] = Worksheet.at(found.path)
        elif activity := read_activity(found.path, report, encoding):
            materials[found] = activity
    if not materials:
        raise HandoutError(*report.skipped, *report.warnings, *report.errors)
    return materials


def _is_a_document(found: Found) -> bool:
    """A PDF counts, so that it is refused with the advice that suits it."""
    return found.path.suffix.lower() in (*WORKSHEETS.suffixes, ".pdf")
