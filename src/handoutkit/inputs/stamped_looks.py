"""The look that a stamp names, and whether it is a learner's."""

import re
from contextlib import suppress
from dataclasses import replace

from handoutkit.names import slug
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant, look, variant_descriptions

_OPTIONS = r"(?:-(?P<size>\d+(?:\.5)?)pt)?(?P<bold>-bold)?(?P<shapes>-shapes)?(?:-(?P<rest>.+))?"


def look_called(name: str) -> Variant | None:
    """The reverse of `look`, for a name such as "large-print-24pt-navy-on-cream-verdana"."""
    known = "|".join(map(re.escape, variant_descriptions()))
    if not (parts := re.fullmatch(rf"(?P<base>(?:{known})(?:\+(?:{known}))*){_OPTIONS}", name)):
        return None
    words = parts["rest"].split("-") if parts["rest"] else []
    # Only trying tells where the colours end and the font begins.
    for cut in range(len(words), -1, -1):
        with suppress(HandoutError):
            return look(
                parts["base"],
                size=float(parts["size"]) if parts["size"] else None,
                bold=bool(parts["bold"]),
                shapes=bool(parts["shapes"]),
                colours="-".join(words[:cut]) or None,
                font=" ".join(words[cut:]).title() or None,
            )
    return None


def is_same_look(one: Variant, other: Variant) -> bool:
    """Whatever they are called."""
    return _nameless(one) == _nameless(other)


def reads_alike(one: Variant, other: Variant) -> bool:
    """Large print at 24 pt and standard print at 24 pt differ only a little, in their lines and spacing."""
    like_the_other = replace(one, line_spacing=other.line_spacing, line_weight=other.line_weight)
    return is_same_look(replace(like_the_other, tactile=other.tactile), other)


def _nameless(variant: Variant) -> Variant:
    font = slug(variant.font).rstrip(".")
    return replace(variant, name="", font=font, colours=replace(variant.colours, name=""))
