"""The fixes that come first for a file of our own. It is saved and read again after each."""

from handoutkit.layout.handout import TEACHER_SUFFIX
from handoutkit.rules.catalogue import Step
from handoutkit.rules.own import pieces, symbols
from handoutkit.rules.scope import Scope

OWN_FIXES: tuple[dict[str, Step], ...] = ({"type-size": symbols.fix}, {"page-fit": pieces.fix})


def is_for_teacher(scope: Scope) -> bool:
    return scope.document.title.endswith(TEACHER_SUFFIX)
