"""hidden-content: what is in the file but not on the page may carry answers or names. It is never removed."""

from handoutkit.rules.faults import Fault, Faults
from handoutkit.rules.scope import Scope

_WORDING = {
    "comment": ("the file has comments", "delete them before you send it, if they hold answers or names"),
    "tracked change": ("the file has tracked changes", "accept or reject them before you send it"),
    "hidden text": ("the file has hidden text", "delete it before you send it, if it holds answers or names"),
}


def check(scope: Scope) -> Faults:
    for kind, paragraph in scope.document.unseen:
        yield Fault("review", *_WORDING[kind], (paragraph,) if paragraph else ())
