"""Where fences begin and end, for what must be known before any Markdown is parsed."""

import re
from typing import NamedTuple

from handoutkit.names import slug

# A long row of tildes, or one on each side of some words, is a decoration.
FENCE_OPENING = re.compile(r"(`{3,}+(?=[^`]*$)|~{3,5}+(?=[^~]*$)|~{6,}+(?= ?\w[^~]*$))(.*)")
_CONTAINERS = re.compile(r"[\s>]*(?:(?:[-*+]|\(?(?:\d+|[a-zA-Z]|[ivxIVX]+)[.)])\s+)?")


class OpenFence(NamedTuple):
    marker: str
    name: str


def fence_name(info: str) -> str:
    return slug(info.strip("`~:{} "))


def fence_after(line: str, fence: OpenFence | None) -> OpenFence | None:
    """The fence that is open after this line, given the one that was open before it."""
    if "```" not in line and "~~~" not in line:
        return fence
    text = _CONTAINERS.sub("", line, count=1).rstrip()
    if fence:
        return None if text.startswith(fence.marker) and not text.strip(fence.marker[0]) else fence
    opening = FENCE_OPENING.match(text)
    return OpenFence(opening[1], fence_name(opening[2])) if opening else None
