"""title: the name that a screen reader, or a PDF's window, gives the document."""

import re

from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("title", Priority.SCREEN)
_TYPE_ONE = Remedy("type one under File, Info (Word) or File, Properties (LibreOffice)")
_NO_TITLE = RULE.fail("the document has no title", _TYPE_ONE)
_EMPTY_WORDS = RULE.fail('the title "{title}" says nothing', _TYPE_ONE)

_MEANINGLESS = re.compile(
    r"\W*|(untitled|title|word|new|normal|template)?\s*(document|dokument|doc)?\s*\d*|microsoft word - .*|"
    r".*\.(docx?|odt|dotx?|ott|rtf|pdf)",
    re.IGNORECASE,
)


def check(scope: Scope) -> Faults:
    if is_meaningless(title := scope.document.title):
        yield _EMPTY_WORDS.throughout(title=title) if title else _NO_TITLE.throughout()


def is_meaningless(title: str) -> bool:
    return bool(_MEANINGLESS.fullmatch(title))
