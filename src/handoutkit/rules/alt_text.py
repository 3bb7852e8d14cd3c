"""alt-text: every picture is described. Only a person can do that, so there is no fix."""

import re

from handoutkit.rules.faults import Faults, fail
from handoutkit.rules.scope import Scope

_FILE_NAME = re.compile(
    r".*\.(png|jpe?g|gif|bmp|tiff?|svg|[ew]mf|webp|pdf)|(image|picture|graphic|grafik|bild|img|dsc)[\s_-]*\d*",
    re.IGNORECASE,
)
_ADVICE = "right-click it, and describe it under Alt Text (Word) or Properties, Options (LibreOffice)"


def check(scope: Scope) -> Faults:
    kinds = ("picture", "chart", "diagram", "group")
    pictures = [d for d in scope.document.drawings if d.kind in kinds and not d.decorative]
    yield from fail(
        (d.paragraph for d in pictures if not d.description.strip()), "a picture has no description", _ADVICE
    )
    named = (d.paragraph for d in pictures if _FILE_NAME.fullmatch(d.description.strip()))
    yield from fail(named, "a picture has only a file name for its description", _ADVICE)
