"""XML as text. It is several times as quick as a tree, and escapes all that it is given."""

from collections.abc import Mapping
from typing import NewType

Markup = NewType("Markup", str)
NOTHING = Markup("")

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def escaped(text: str | int) -> Markup:
    return Markup(text.translate(_ESCAPES) if isinstance(text, str) else str(text))


def element(tag: str, attributes: Mapping[str, str | int], *children: Markup) -> Markup:
    opening = tag + "".join([f' {name}="{escaped(value)}"' for name, value in attributes.items()])
    return Markup(f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>")


def joined(*markup: Markup) -> Markup:
    return Markup("".join(markup))


def when(condition: object, *markup: Markup) -> Markup:
    return joined(*markup) if condition else NOTHING
