"""Holding a document's PDF to the rule."""

from pathlib import Path
from typing import NamedTuple

from handoutkit.office.opening import reopen
from handoutkit.output import Report
from handoutkit.printing.printout import Printout
from handoutkit.problems import problems_of
from handoutkit.rules.findings import findings_of
from handoutkit.rules.printed_page import empty_pages, parted_tasks, spoilt_text
from handoutkit.rules.scope import Scope
from handoutkit.variant import Variant

_CHECKS = (parted_tasks.check, empty_pages.check, spoilt_text.check)


class Proof(NamedTuple):
    """A document, and the PDF that the print queue made of it."""

    document: bytes
    pdf: bytes
    variant: Variant
    file: str  # under which its findings are listed
    is_adapted: bool
    pdf_name: str = ""  # given with the page numbers, if they are not those of `file`


def look_at_pages(proof: Proof) -> Report:
    """If they cannot be looked at, that is a warning: the PDF may still be sound."""
    try:
        document = reopen(proof.document, to_change=False)
        scope, printout = Scope(document, proof.variant), Printout(document, proof.pdf)
        faults = [fault for check in _CHECKS for fault in check(scope, printout)]
    except Exception as error:
        return Report(warnings=problems_of(error, Path(proof.file)))
    return Report(findings=findings_of(faults, document, proof.file, proof.is_adapted, proof.pdf_name))
