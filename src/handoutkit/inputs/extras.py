"""PDFs, slides and old files that lie in a folder among documents do not decide how a job ends.

A script that gives such a folder is about its documents, and must not fail for what else is kept there.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from handoutkit.inputs.finding import Found
from handoutkit.output import Report
from handoutkit.problems import Problem


def excuse_extras(
    files: Iterable[Found], report: Report, made_from: Mapping[Path, str] | None = None
) -> None:
    """All is still said of them, but as warnings and as things to look at.

    `made_from` has the input of each file that the job meant to write.
    """
    extras = {str(found.path) for found in files if found.is_extra}
    copies = {path: file for path, file in (made_from or {}).items() if file in extras}
    extras |= set(map(str, copies))
    report.warnings += (_not_replaced(path, copies[path]) for path in report.kept if path in copies)
    report.kept = [path for path in report.kept if path not in copies]
    report.warnings += (
        replace(e, message=f"left out: {e.message}") for e in report.errors if e.file in extras
    )
    report.errors = [error for error in report.errors if error.file not in extras]
    report.findings = [
        replace(f, level="review").with_priority(f.priority) if f.level == "fail" and f.file in extras else f
        for f in report.findings
    ]


def _not_replaced(path: Path, extra: str) -> Problem:
    message = f"left out: its copy would replace {path}, which has been edited, or was not made by handoutkit"
    return Problem(message, "if you want the copy, rename that file", extra)


def name_shared_extras(files: Iterable[Found], shared: Collection[str], out: Path) -> list[Problem]:
    """One warning for those among `shared`, since a folder may hold what no learner should see."""
    if not (names := [str(found.path) for found in files if found.is_extra and str(found.path) in shared]):
        return []
    message = f"learners also get these PDFs, slides or old files, which were in a folder: {', '.join(names)}"
    advice = "to leave one out, move it out of the folder, or give the other files by their own names"
    return [Problem(message, advice, str(out))]
