"""Findings, for people and for programs."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import groupby

from handoutkit.cli.console import count, say
from handoutkit.cli.controls import with_flags
from handoutkit.problems import Finding

_LABELS = {"fixed": "Fixed", "fail": "Fail", "review": "Review"}


def show(findings: Sequence[Finding], as_json: bool) -> None:
    findings = [replace(finding, advice=with_flags(finding.advice)) for finding in findings]
    if as_json:
        say(json.dumps([asdict(finding) for finding in findings], indent=2))
        return
    for file, group in groupby(findings, lambda finding: finding.file):
        say(file)
        for finding in sorted(dict.fromkeys(group), key=lambda finding: list(_LABELS).index(finding.level)):
            say(f"  {_LABELS[finding.level]} ({finding.rule}): {finding.message}.")
            if finding.level != "fixed":
                say(f"    Where: {finding.where}.\n    What to do: {finding.advice}.")
        say()


def tally(findings: Sequence[Finding]) -> str:
    fails, reviews = (sum(finding.level == level for finding in findings) for level in ("fail", "review"))
    return f"{count(fails, 'fault')} to mend, {count(reviews, 'thing')} to look at"
