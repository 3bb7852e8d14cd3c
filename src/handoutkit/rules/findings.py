"""Faults → findings: repeats grouped, and each place and remedy put into words."""

from collections.abc import Iterable
from dataclasses import replace

from handoutkit.office.model import Block
from handoutkit.office.office_document import OfficeDocument
from handoutkit.problems import Finding
from handoutkit.rules.faults import Fault, OnPage
from handoutkit.rules.places import Places


def findings_of(
    faults: Iterable[Fault], document: OfficeDocument, file: str, is_adapted: bool, pdf_name: str = ""
) -> list[Finding]:
    """`pdf_name` says whose pages are meant, where a file has a copy in each look."""
    groups: dict[Fault, dict[Block, None]] = {}
    pages: dict[Fault, list[OnPage]] = {}
    for fault in faults:
        group = replace(fault, places=(), on_page=None)
        groups.setdefault(group, {}).update(dict.fromkeys(fault.places))
        if fault.on_page:
            pages.setdefault(group, []).append(fault.on_page)
    places = Places(document)
    return [
        finding_of(
            fault,
            file,
            places.describe_pages(pages[fault], pdf_name)
            if fault in pages
            else places.describe(list(blocks)),
            is_adapted,
        )
        for fault, blocks in groups.items()
    ]


def finding_of(fault: Fault, file: str, where: str, is_adapted: bool = False) -> Finding:
    kind, advice = fault.kind, fault.remedy.advice(is_adapted)
    finding = Finding(file, kind.rule, kind.level, where, fault.message, advice).with_priority(kind.priority)
    return finding.on_one_side() if fault.remedy.needs_one_side else finding
