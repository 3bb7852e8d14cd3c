"""The rules, and running them over a document."""

from collections.abc import Callable, Iterable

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
from handoutkit.rules.faults import Fault, Faults
from handoutkit.rules.places import Places
from handoutkit.rules.scope import Scope

Step = Callable[[Scope], Faults]

CHECKS: dict[str, Step] = {
    "type-size": type_size.check,
    "contrast": contrast.check,
    "font": font.check,
    "emphasis": emphasis.check,
    "spacing": spacing.check,
    "alt-text": alt_text.check,
    "headings": headings.check,
    "table-header": table_header.check,
    "table-structure": table_structure.check,
    "page-fit": page_fit.check,
    "floating-object": floating_object.check,
    "typed-layout": typed_layout.check,
    "language": language.check,
    "title": title.check,
    "link-text": link_text.check,
    "hidden-content": hidden_content.check,
}
# In order: the type is settled before room is made for it, and colours come when nothing moves any more.
FIXES: dict[str, Step] = {
    "title": title.fix,
    "table-header": table_header.fix,
    "type-size": type_size.fix,
    "font": font.fix,
    "emphasis": emphasis.fix,
    "floating-object": floating_object.fix,
    "spacing": spacing.fix,
    "page-fit": page_fit.fix,
    "typed-layout": typed_layout.fix,
    "contrast": contrast.fix,
}


def run(steps: dict[str, Step], scope: Scope, file: str) -> list[Finding]:
    faults = [(rule, fault) for rule, step in steps.items() for fault in _grouped(step(scope))]
    places = Places(scope.document)
    return [
        Finding(file, rule, f.level, places.describe(f.places), f.message, f.advice) for rule, f in faults
    ]


def _grouped(faults: Iterable[Fault]) -> list[Fault]:
    groups: dict[Fault, list[Fault]] = {}
    for fault in faults:
        groups.setdefault(Fault(fault.level, fault.message, fault.advice), []).append(fault)
    return [
        Fault(kind.level, kind.message, kind.advice, tuple(dict.fromkeys(p for f in group for p in f.places)))
        for kind, group in groups.items()
    ]
