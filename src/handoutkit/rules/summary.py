"""What a person with one minute is told of the findings, on a terminal and on a cover note alike."""

import re
from collections import Counter
from collections.abc import Iterable

from handoutkit.problems import Finding, Priority, listed

_MOST_PAGES = 12  # that are named in one finding
_NUMBERS = re.compile(r"(?:(?<=^pages )|(?<=^slides ))\d+(, \d+)+")

# For the rules whose names are not plain words.
_TOPICS = {
    "alt-text": "descriptions of pictures",
    "floating-object": "boxes and shapes",
    "link-text": "the words of links",
    "page-fit": "fit on the page",
    "table-header": "header rows",
    "table-structure": "merged or nested cells",
    "typed-layout": "typed lists and spacing",
}


def by_file(findings: Iterable[Finding], files: Iterable[str] = ()) -> dict[str, list[Finding]]:
    """No finding comes twice, though the looks of one file often share some. `files` may have none."""
    groups: dict[str, list[Finding]] = {file: [] for file in files}
    for finding in dict.fromkeys(findings):
        groups.setdefault(finding.file, []).append(finding)
    return groups


def on_paper(findings: Iterable[Finding]) -> list[Finding]:
    """What needs a person before the pages are handed out, the most serious first."""
    return [finding for finding in _left(findings) if finding.priority != Priority.SCREEN]


def on_screen(findings: Iterable[Finding]) -> list[Finding]:
    """What matters only on a screen, or to a screen reader."""
    return [finding for finding in _left(findings) if finding.priority == Priority.SCREEN]


def fixed(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.level == "fixed"]


def topic(finding: Finding) -> str:
    return _TOPICS.get(finding.rule, finding.rule.replace("-", " "))


def short_place(finding: Finding) -> str:
    """Hundreds of page numbers would bury the other findings."""
    return _NUMBERS.sub(lambda numbers: listed(numbers[0].split(", "), _MOST_PAGES), finding.where)


def topics_by_files(findings: Iterable[Finding]) -> str:
    """Such as "headings in 3 files, title in 1 file", the commonest first."""
    pairs = dict.fromkeys((topic(finding), finding.file) for finding in findings)
    counts = Counter(name for name, _ in pairs).most_common()
    return ", ".join(f"{name} in {files} {'file' if files == 1 else 'files'}" for name, files in counts)


def _left(findings: Iterable[Finding]) -> list[Finding]:
    left = (finding for finding in dict.fromkeys(findings) if finding.level != "fixed")
    return sorted(left, key=lambda finding: (finding.priority, finding.level != "fail"))
