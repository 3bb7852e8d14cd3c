"""One document in one look, in memory. `adapt`, `pack` and `preview` all start here."""

from dataclasses import dataclass, replace
from pathlib import Path

from handoutkit.jobs.documents import problems_of
from handoutkit.office.opening import open_document, reopen
from handoutkit.paper import Paper
from handoutkit.problems import Finding, Problem
from handoutkit.rules.catalogue import CHECKS, FIXES, run
from handoutkit.rules.faults import ADAPT_IT
from handoutkit.rules.scope import Scope
from handoutkit.variant import Variant


@dataclass(frozen=True)
class Mended:
    data: bytes
    findings: tuple[Finding, ...]
    is_for_teacher: bool


def mend(task: tuple[Path, Variant, Paper | None]) -> Mended | tuple[Problem, ...]:
    """The adapted file, or why there is none."""
    try:
        return _mended(*task)
    except Exception as error:
        return problems_of(error, task[0])


def _mended(path: Path, variant: Variant, paper: Paper | None) -> Mended:
    scope, rounds, for_teacher = Scope(open_document(path), variant, paper), [FIXES], False
    if scope.is_own:  # this brings in all of the layout code, which other files can do without
        from handoutkit.rules.own.catalogue import OWN_FIXES, is_for_teacher

        rounds, for_teacher = [*OWN_FIXES, FIXES], is_for_teacher(scope)
    findings: list[Finding] = []
    for fixes in rounds:
        findings += run(fixes, scope, str(path))
        data = scope.document.save()
        scope = Scope(reopen(data, to_change=fixes is not FIXES), variant, paper)
    # What is left is found in the saved file, so a fix that didn't take is reported too.
    findings += map(_for_a_person, run(CHECKS, scope, str(path)))
    return Mended(data, tuple(findings), for_teacher)


def _for_a_person(finding: Finding) -> Finding:
    advice = finding.advice.removesuffix(ADAPT_IT).rstrip("; ")
    return replace(finding, advice=advice or "change it in Word or LibreOffice")
