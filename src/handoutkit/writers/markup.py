"""XML as text. It is several times as quick as a tree, and escapes all that it is given."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import NewType

Markup = NewType("Markup", str)
NOTHING = Markup("")


def escaped(text: str | int) -> Markup:
    if not isinstance(text, str):
        return Markup(str(text))
    return Markup(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;"))


def element(tag: str, attributes: Mapping[str, str | int], *children: Markup) -> Markup:
    start = opening(tag, attributes)
    return Markup(f"{start}{''.join(children)}</{tag}>" if children else f"{start[:-1]}/>")


def opening(tag: str, attributes: Mapping[str, str | int]) -> Markup:
    """For an element that is written bit by bit, or whose start is worked out once for many."""
    return Markup(
        f"<{tag}" + "".join([f' {name}="{escaped(value)}"' for name, value in attributes.items()]) + ">"
    )


def encoded(pieces: Iterable[Markup]) -> bytes:
    """Joining them first would hold a long document in memory three times over."""
    file = BytesIO()
    file.writelines(map(str.encode, pieces))
    return file.getvalue()


def joined(*markup: Markup) -> Markup:
    return Markup("".join(markup))


def when(condition: object, *markup: Markup) -> Markup:
    return joined(*markup) if condition else NOTHING
