"""hidden-content: what is in the file but not on the page may carry answers or names. It is never removed."""

from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("hidden-content", Priority.TASK)
_KINDS = {
    "comment": RULE.review(
        "the file has comments", Remedy("delete them before you send it, if they hold answers or names")
    ),
    "tracked change": RULE.review(
        "the file has tracked changes", Remedy("accept or reject them before you send it")
    ),
    "hidden text": RULE.review(
        "the file has hidden text", Remedy("delete it before you send it, if it holds answers or names")
    ),
}


def check(scope: Scope) -> Faults:
    for unseen, paragraph in scope.document.unseen:
        yield from _KINDS[unseen].at([paragraph]) if paragraph else [_KINDS[unseen].throughout()]
