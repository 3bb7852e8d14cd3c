"""Files that are read as Content, and then set afresh."""

from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.content.nodes import Content
from handoutkit.inputs.folders import Wanted
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.activity.built_in import built_in_activities
from handoutkit.readers.activity.reader import parse_activity
from handoutkit.readers.formats import READERS, needs_import, read_content

ACTIVITIES = Wanted(tuple(READERS), "activity file", "name a .md file", names_the_rest=False)


def read_activity(path: Path, report: Report, encoding: str | None) -> Content | None:
    """None if it cannot be read. The report then says why."""
    if needs_import(path):
        advice = Advice('use "', Control.ADAPT, '" for it')
        report.errors.append(
            Problem(f"this is a {path.suffix} file, not an activity file", advice, str(path))
        )
        return None
    try:
        # Like all our templates, the built-in activities are UTF-8. Only users' files can be anything else.
        if is_built_in(path):
            activity = parse_activity(path.read_text(encoding="utf-8"), path)
        else:
            activity = read_content(path, encoding)
    except HandoutError as error:
        report.errors += error.problems
        return None
    report.warnings += activity.warnings
    return activity


def is_built_in(file: Path | str) -> bool:
    return Path(file) in built_in_activities().values()
