"""language: a screen reader chooses its voice by it. A guess could be worse than none, so there is no fix."""

from handoutkit.rules.faults import Fault, Faults
from handoutkit.rules.scope import Scope


def check(scope: Scope) -> Faults:
    if scope.document.language.casefold() in ("", "x-none", "zxx", "none", "und"):
        advice = "select all the text, and set it under Review (Word) or Tools (LibreOffice), Language"
        yield Fault("fail", "the language is not set", advice)
