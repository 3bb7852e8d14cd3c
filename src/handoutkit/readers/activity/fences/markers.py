"""The bullets, numbers and letters that people type before the lines of a fence, out of habit.

Unlike those of a list, they are left out, so they must count up: "3. Oktober" and "9. November" stay.
"""

import re
from collections.abc import Collection, Sequence

from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.typed import Line, TypedFence
from handoutkit.readers.activity.sums import may_have_lost_sign

MARKED = re.compile(r"(?:(?P<bullet>[-•])|\(?(?P<label>[0-9]{1,3}|[^\W\d_])[.)])\s++(?P<rest>.+)")

_FIRST_LETTERS = "aαаא"  # of the Latin, Greek, Cyrillic and Hebrew alphabets


def without_markers(
    lines: Sequence[Line], fence: TypedFence, may_lack: Collection[int] = (), start: int = 1
) -> list[Line]:
    """If all have one, but for those at the indexes `may_lack`. Numbers count from `start`."""
    found = {index: item for index, line in enumerate(lines) if (item := MARKED.fullmatch(line.text))}
    if not found or any(index not in found and index not in may_lack for index in range(len(lines))):
        return list(lines)
    if all(item["bullet"] for item in found.values()):
        _warn_of_lost_signs([Line(lines[i].number, item["rest"]) for i, item in found.items()], fence)
    elif not all(_position(item["label"] or "", start) == index for index, item in found.items()):
        return list(lines)
    return [Line(line.number, found[i]["rest"]) if i in found else line for i, line in enumerate(lines)]


def without_letters(texts: Sequence[str]) -> list[str]:
    """The same for letters in any order, as they stand before the right sides of pairs."""
    found = [item for text in texts if (item := MARKED.fullmatch(text)) and (item["label"] or "").isalpha()]
    is_lettered = sorted(_position(item["label"], 1) for item in found) == list(range(len(texts)))
    return [item["rest"] for item in found] if is_lettered else list(texts)


def first_number(lines: Sequence[Line]) -> int:
    first = MARKED.fullmatch(lines[0].text)
    return int(first["label"]) if first and (first["label"] or "").isdecimal() else 1


def _position(label: str, start: int) -> int:
    """Counted from 0."""
    if not label or label.isdecimal():
        return int(label) - start if label else -1
    code = ord(label.lower()[0])
    return code - max((ord(first) for first in _FIRST_LETTERS if ord(first) <= code), default=0)


def _warn_of_lost_signs(lines: Sequence[Line], fence: TypedFence) -> None:
    if all(may_have_lost_sign(line.text) for line in lines):
        message = f'each "-" in this fence, as before "{excerpt(lines[0].text)}", is left out as a bullet'
        fence.source.warn(lines[0].number, message, "for a minus sign, leave out the space after it")
