"""title: the name that a screen reader, or a PDF's window, gives the document."""

import re
from itertools import islice

from handoutkit.office.model import OBJECT
from handoutkit.rules.faults import Fault, Faults
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import is_heading, is_readable

_MEANINGLESS = re.compile(
    r"\W*|(untitled|title|word|new|normal|template)?\s*(document|dokument|doc)?\s*\d*|microsoft word - .*|"
    r".*\.(docx?|odt|dotx?|ott|rtf|pdf)",
    re.IGNORECASE,
)
_OPENING, _LONGEST = 5, 100  # paragraphs, and characters


def check(scope: Scope) -> Faults:
    if _MEANINGLESS.fullmatch(title := scope.document.title):
        message = f'the title "{title}" says nothing' if title else "the document has no title"
        yield Fault("fail", message, "type one under File, Info (Word) or File, Properties (LibreOffice)")


def fix(scope: Scope) -> Faults:
    """The heading at the top, or else the first line, is the author's own name for it."""
    if not _MEANINGLESS.fullmatch(scope.document.title):
        return
    body = (p for p in scope.paragraphs if p.flow.root.kind == "body" and any(map(str.isalpha, p.text)))
    opening = list(islice(body, _OPENING))
    for paragraph in [*filter(is_heading, opening), *opening[:1]]:
        shown = "".join(run.text for run in paragraph.runs if is_readable(run) or run.text.isspace())
        title = " ".join(shown.replace(OBJECT, " ").split())
        if len(title) <= _LONGEST and not _MEANINGLESS.fullmatch(title) and not re.search("___|…", title):
            scope.document.title = title
            yield Fault("fixed", f'set the title to "{title}"')
            return
