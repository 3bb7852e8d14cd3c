"""alt-text: every picture is described. Only a person can do that, so no step mends it."""

import re

from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("alt-text", Priority.SCREEN)
_DESCRIBE_IT = Remedy(
    "right-click it, and describe it under Alt Text (Word) or Properties, Options (LibreOffice)"
)
_UNDESCRIBED = RULE.fail("a picture has no description", _DESCRIBE_IT)
_ONLY_NAMED = RULE.fail("a picture has only a file name for its description", _DESCRIBE_IT)

_FILE_NAME = re.compile(
    r".*\.(png|jpe?g|gif|bmp|tiff?|svg|[ew]mf|webp|pdf)|(image|picture|graphic|grafik|bild|img|dsc)[\s_-]*\d*",
    re.IGNORECASE,
)


def check(scope: Scope) -> Faults:
    kinds = ("picture", "chart", "diagram", "group")
    pictures = [d for d in scope.document.drawings if d.kind in kinds and not d.decorative]
    yield from _UNDESCRIBED.at(d.paragraph for d in pictures if not d.description.strip())
    yield from _ONLY_NAMED.at(d.paragraph for d in pictures if _FILE_NAME.fullmatch(d.description.strip()))
