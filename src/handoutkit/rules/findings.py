"""Faults → findings: repeats grouped, and each place and remedy put into words."""

from collections.abc import Iterable
from dataclasses import replace

from handoutkit.office.model import Block
from handoutkit.office.office_document import OfficeDocument
from handoutkit.problems import Finding
from handoutkit.rules.faults import Fault
from handoutkit.rules.places import Places


def findings_of(
    faults: Iterable[Fault], document: OfficeDocument, file: str, is_adapted: bool
) -> list[Finding]:
    groups: dict[Fault, dict[Block, None]] = {}
    for fault in faults:
        groups.setdefault(replace(fault, places=()), {}).update(dict.fromkeys(fault.places))
    places = Places(document)
    return [
        Finding(
            file,
            fault.kind.rule,
            fault.kind.level,
            places.describe(list(blocks)),
            fault.message,
            fault.remedy.advice(is_adapted),
        ).with_priority(fault.kind.priority)
        for fault, blocks in groups.items()
    ]
