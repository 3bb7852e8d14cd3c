"""PDFs, slides and old files that lie in a folder among documents do not decide how a job ends.

A script that gives such a folder is about its documents, and must not fail for what else is kept there.
"""

from collections.abc import Iterable
from dataclasses import replace

from handoutkit.inputs.finding import Found
from handoutkit.output import Report


def excuse_extras(files: Iterable[Found], report: Report) -> None:
    """All is still said of them, but as warnings and as things to look at."""
    extras = {str(found.path) for found in files if found.is_extra}
    report.warnings += (
        replace(e, message=f"left out: {e.message}") for e in report.errors if e.file in extras
    )
    report.errors = [error for error in report.errors if error.file not in extras]
    report.findings = [
        replace(f, level="review").with_priority(f.priority) if f.level == "fail" and f.file in extras else f
        for f in report.findings
    ]
