"""The DOCX and ODT files that a user means."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from handoutkit.jobs.inputs import Source, expand_wildcards, files_in
from handoutkit.office.opening import SUFFIXES
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem, unexpected

DOCUMENT_SUFFIXES = (*SUFFIXES, ".doc", ".rtf")  # old kinds are found too, so that nobody thinks them done


def find_documents(sources: Iterable[Source], report: Report, apart_from: Path | None = None) -> list[Path]:
    """Files as named, and those in named folders. `apart_from` is where the results of earlier runs lie."""
    paths: list[Path] = []
    for path in expand_wildcards(sources):
        if not path.is_dir():
            paths.append(path)
            continue
        found = files_in(path, DOCUMENT_SUFFIXES)
        if apart_from and not path.resolve().is_relative_to(apart_from.resolve()):
            found = [file for file in found if not file.resolve().is_relative_to(apart_from.resolve())]
        if not found:
            report.errors.append(Problem("this folder has no DOCX or ODT file", "name another", str(path)))
        paths += found
    return list({path.resolve(): path for path in paths}.values())


def problems_of(error: Exception, path: Path) -> tuple[Problem, ...]:
    """Even a fault of ours must not stop the rest of a batch."""
    if not isinstance(error, HandoutError):
        error = HandoutError(unexpected(error))
    return tuple(replace(problem, file=str(path)) for problem in error.problems)
