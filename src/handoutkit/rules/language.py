"""language: a screen reader chooses its voice by it. A guess could be worse than none, so no step sets it."""

from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("language", Priority.SCREEN)
_NO_LANGUAGE = RULE.fail(
    "the language is not set",
    Remedy("select all the text, and set it under Review (Word) or Tools (LibreOffice), Language"),
)


def check(scope: Scope) -> Faults:
    if scope.document.language.casefold() in ("", "x-none", "zxx", "none", "und"):
        yield _NO_LANGUAGE.throughout()
