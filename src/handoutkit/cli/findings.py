"""Findings, for people and for programs."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from handoutkit.cli.console import say
from handoutkit.cli.controls import with_flags
from handoutkit.problems import Finding, Priority, counted
from handoutkit.rules.summary import by_file, fixed, on_paper, on_screen, short_place, topic, topics_by_files


def show(
    findings: Sequence[Finding],
    as_json: bool,
    verbose: bool = False,
    files: Iterable[str] = (),
    is_printed: bool = True,
) -> None:
    """Each file gets a verdict, and so does each of `files` that has no finding."""
    if as_json:
        say(json.dumps([asdict(f) | {"advice": with_flags(f.advice)} for f in findings], indent=2))
        return
    for file, own in by_file(findings, files).items():
        say(f"{file}: {tally(own, is_printed)}.")
        for line in _in_full(own) if verbose else _in_short(own):
            say(line)
    if advice := on_screen(findings):
        hint = "" if verbose else " Add --verbose to see where."
        say(f"For screen readers, not for paper, {_amounts(advice)}: {topics_by_files(advice)}.{hint}")


def show_before_sending(findings: Sequence[Finding]) -> None:
    """A pack's cover note has every finding. These ones are for the sender, who has the originals."""
    for finding in on_paper(findings):
        is_grave = finding.priority == Priority.TASK and finding.rule in (
            "hidden-content",
            "import",
            "type-size",
        )
        if is_grave or finding.level == "fail":
            say(f"{finding.file}: {' '.join(_sentences(finding))}")


def tally(findings: Sequence[Finding], is_printed: bool = True) -> str:
    """How much needs a person before the pages are handed out."""
    return _amounts(on_paper(findings)) or "nothing found that matters" + " on paper" * is_printed


def _amounts(findings: Sequence[Finding]) -> str:
    fails = sum(finding.level == "fail" for finding in findings)
    amounts = ((fails, "fault", "to mend"), (len(findings) - fails, "thing", "to look at"))
    return " and ".join(f"{counted(number, noun)} {verb}" for number, noun, verb in amounts if number)


def _in_short(findings: Sequence[Finding]) -> Iterator[str]:
    for finding in on_paper(findings):
        yield f"  {' '.join(_sentences(finding))}"
    if changes := Counter(map(topic, fixed(findings))):
        topics = (name if number == 1 else f"{name} ({number})" for name, number in changes.items())
        yield f"  Fixed {counted(changes.total(), 'thing')}: {', '.join(topics)}."


def _in_full(findings: Sequence[Finding]) -> Iterator[str]:
    for finding in (*on_paper(findings), *on_screen(findings), *fixed(findings)):
        what, *rest = _sentences(finding, in_full=True)
        yield f"  {what}"
        yield from (f"    {sentence}" for sentence in rest)


def _sentences(finding: Finding, in_full: bool = False) -> Iterator[str]:
    yield f"{finding.level.capitalize()} ({finding.rule}): {finding.message}."
    yield f"Where: {finding.where if in_full else short_place(finding)}."
    if finding.advice:
        yield f"What to do: {with_flags(finding.advice)}."
