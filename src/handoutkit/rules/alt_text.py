"""alt-text: every picture is stored and described. Only a person can do that, so no step mends it."""

from handoutkit.office.descriptions import is_only_named, is_undescribed, pictures_to_describe
from handoutkit.office.linked_pictures import linked_pictures
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("alt-text", Priority.SCREEN)
_DESCRIBE_IT = Remedy(
    "right-click it, and describe it under Alt Text (Word) or Properties, Options (LibreOffice)"
)
_UNDESCRIBED = RULE.fail("a picture has no description", _DESCRIBE_IT)
_ONLY_NAMED = RULE.fail("a picture has only a file name for its description", _DESCRIBE_IT)
_STORE_IT = Remedy(
    "insert it again without linking, or break its link under File, Info, Edit Links to Files (Word) "
    "or Edit, Links to External Files (LibreOffice)"
)
_ONLY_LINKED = RULE.fail(
    "a picture is only linked, not stored in the file, so it is missing from copies and PDFs",
    _STORE_IT,
    Priority.TASK,
)
_DECORATION_ONLY_LINKED = RULE.review(
    "a background, fill or bullet picture is only linked, so it is missing from copies and PDFs",
    _STORE_IT,
    Priority.READING,
)


def check(scope: Scope) -> Faults:
    pictures = pictures_to_describe(scope.document)
    yield from _UNDESCRIBED.at(picture.paragraph for picture in pictures if is_undescribed(picture))
    yield from _ONLY_NAMED.at(picture.paragraph for picture in pictures if is_only_named(picture))
    linked = linked_pictures(scope.document)
    yield from _ONLY_LINKED.at(filter(None, linked))
    if None in linked:
        yield _DECORATION_ONLY_LINKED.throughout()
