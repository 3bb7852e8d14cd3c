"""One document in one look, in memory. `adapt`, `pack` and `preview` all start here."""

from dataclasses import dataclass, replace
from pathlib import Path

from handoutkit.jobs.documents import problems_of
from handoutkit.layout.handout import TEACHER_SUFFIX
from handoutkit.office.opening import open_document, reopen
from handoutkit.paper import Paper
from handoutkit.problems import Finding, Problem
from handoutkit.rules.catalogue import CHECKS, FIXES, OWN_FIXES, run
from handoutkit.rules.faults import ADAPT_IT
from handoutkit.rules.scope import Scope
from handoutkit.variant import Variant

Task = tuple[Path, Variant, Paper | None]


@dataclass(frozen=True)
class Mended:
    data: bytes
    findings: tuple[Finding, ...]
    is_for_teacher: bool


def mend(task: Task) -> Mended | tuple[Problem, ...]:
    """The adapted file, or why there is none."""
    path, variant, paper = task
    try:
        scope, findings = Scope(open_document(path), variant, paper), []
        for steps in (*OWN_FIXES, FIXES) if scope.is_own else (FIXES,):
            findings += run(steps, scope, str(path))
            data = scope.document.save()
            scope = Scope(reopen(data), variant, paper)
        # What is left is found in the saved file, so a fix that didn't take is reported too.
        left = run(CHECKS, scope, str(path))
    except Exception as error:
        return problems_of(error, path)
    is_for_teacher = scope.is_own and scope.document.title.endswith(TEACHER_SUFFIX)
    return Mended(data, (*findings, *map(_for_a_person, left)), is_for_teacher)


def _for_a_person(finding: Finding) -> Finding:
    advice = finding.advice.removesuffix(ADAPT_IT).rstrip("; ")
    return replace(finding, advice=advice or "change it in Word or LibreOffice")
