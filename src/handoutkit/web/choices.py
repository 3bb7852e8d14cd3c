"""The fields that several screens share, as arguments for the jobs. The jobs judge what was typed."""

import re
from collections.abc import Sequence
from typing import Any

from werkzeug.datastructures import MultiDict

from handoutkit.problems import HandoutError, excerpt
from handoutkit.variant import Variant, find_variants, look, read_size

Fields = MultiDict[str, str]

_TABLE_NAME = re.compile(r"\w[\w.+-]*")


def typed(form: Fields, name: str) -> str | None:
    return form.get(name, "").strip() or None


def looks(form: Fields) -> list[Variant]:
    """Each look that is chosen, with the changes that go on top."""
    if not (names := form.getlist("look")):
        raise HandoutError.of("no look is chosen", "tick at least one")
    size = typed(form, "size")
    return find_variants(
        look(
            "+".join(filter(None, (name, *form.getlist("with")))),
            size=read_size(size) if size else None,
            bold="bold" in form,
            shapes="shapes" in form,
            colours=typed(form, "colours"),
            font=typed(form, "font"),
        )
        for name in names
    )


def options(form: Fields) -> dict[str, Any]:
    """Those that `adapt`, `export` and `pack` all take."""
    # liblouis would also take the path of any file.
    if (table := typed(form, "braille_table")) and not _TABLE_NAME.fullmatch(table):
        message = f'"{excerpt(table)}" is not the name of a braille table'
        raise HandoutError.of(message, "write one such as es-g1.ctb")
    names = ("paper", "language", "braille", "braille_table", "braille_page")
    return {name: typed(form, name) for name in names} | {"formats": form.getlist("format")}


def for_export(form: Fields, looks: Sequence[Variant]) -> dict[str, Any]:
    """All that is tactile lies in the PNG sheets, so that look has them unasked."""
    formats = form.getlist("format") or ["docx"]
    formats += ["png"] * any(look.tactile for look in looks)
    return options(form) | {"variants": looks, "formats": formats}


def whole_number(form: Fields, name: str, label: str) -> int | None:
    try:
        return int(text) if (text := typed(form, name)) else None
    except ValueError:
        message = f'"{excerpt(form[name])}" under "{label}" is not a whole number'
        raise HandoutError.of(message, "write one such as 10") from None
