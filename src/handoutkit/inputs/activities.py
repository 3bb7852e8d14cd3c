"""Files that are read as Content, and then set afresh."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.content.nodes import Content
from handoutkit.inputs.finding import Wanted
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.activity.built_in import built_in_activities
from handoutkit.readers.activity.reader import parse_activity
from handoutkit.readers.formats import READERS, read_content

ACTIVITIES = Wanted(tuple(READERS), "activity file", "name a .md file")


def read_activities(paths: Iterable[Path], report: Report, encoding: str | None) -> list[Content]:
    """One that cannot be read, or has the name of an earlier one, goes into the report."""
    activities: dict[str, Content] = {}
    for path in paths:
        try:
            activity = _read(path, encoding)
        except HandoutError as error:
            report.errors += error.problems
            continue
        if (other := activities.setdefault(activity.name.casefold(), activity)) is activity:
            report.warnings += activity.warnings
        else:
            message = f"its handouts would have the same names as those of {other.file}"
            report.errors.append(Problem(message, "rename one of the two files", str(path)))
    return list(activities.values())


def _read(path: Path, encoding: str | None) -> Content:
    """Like all our templates, the built-in activities are UTF-8. Only users' files can be anything else."""
    if path in built_in_activities().values():
        return parse_activity(path.read_text(encoding="utf-8"), path)
    return read_content(path, encoding)
