"""The rules, and holding a document to them."""

from typing import Protocol

from handoutkit.office.office_document import OfficeDocument
from handoutkit.problems import Finding
from handoutkit.rules import (
    alt_text,
    contrast,
    emphasis,
    floating_object,
    font,
    headings,
    hidden_content,
    language,
    link_text,
    page_fit,
    spacing,
    table_header,
    table_structure,
    title,
    type_size,
    typed_layout,
)
from handoutkit.rules.faults import Faults, Rule
from handoutkit.rules.findings import findings_of
from handoutkit.rules.scope import Scope
from handoutkit.variant import Variant


class RuleModule(Protocol):
    RULE: Rule

    def check(self, scope: Scope) -> Faults: ...


# In the order in which their findings are listed. printed-page is not here, since it needs a PDF.
RULES: tuple[RuleModule, ...] = (
    type_size,
    contrast,
    font,
    emphasis,
    spacing,
    alt_text,
    headings,
    table_header,
    table_structure,
    page_fit,
    floating_object,
    typed_layout,
    language,
    title,
    link_text,
    hidden_content,
)


def check_document(
    document: OfficeDocument, variant: Variant, file: str, is_adapted: bool = False, as_pdf: bool = False
) -> list[Finding]:
    """What stands between a document and a look. With `as_pdf`, it is handed out as a PDF of ours."""
    scope = Scope(document, variant)
    faults = (fault for rule in RULES for fault in rule.check(scope) if not (as_pdf and fault.remedy.by_pdf))
    return findings_of(faults, document, file, is_adapted)
