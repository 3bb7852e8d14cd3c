"""Activities and worksheets alike, for the jobs that take both."""

from collections.abc import Iterable

from handoutkit.content.nodes import Content
from handoutkit.inputs.activities import ACTIVITIES, read_activities
from handoutkit.inputs.finding import Source, Wanted, find_files
from handoutkit.inputs.worksheets import WORKSHEETS, Worksheet
from handoutkit.names import distinct
from handoutkit.output import Report
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.built_in import built_in_activities

Material = Content | Worksheet

_MATERIALS = Wanted(ACTIVITIES.suffixes + WORKSHEETS.suffixes, "activity, DOCX or ODT file")


def read_materials(sources: Iterable[Source], report: Report, encoding: str | None) -> list[Material]:
    """With no sources, the built-in activities. No two get the same name."""
    paths = find_files(list(sources) or built_in_activities().values(), _MATERIALS, report)
    # A PDF counts as a worksheet here, so that it is refused with the advice that suits it.
    documents = [path for path in paths if path.suffix.lower() in (*WORKSHEETS.suffixes, ".pdf")]
    activities = read_activities([path for path in paths if path not in documents], report, encoding)
    names = distinct([*(activity.name for activity in activities), *(path.stem for path in documents)])
    materials: list[Material] = [*activities, *map(Worksheet, names[len(activities) :], documents)]
    if not materials:
        raise HandoutError(*report.errors)
    return materials
