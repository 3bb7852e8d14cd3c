"""Names as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

from handoutkit.problems import HandoutError

_LONGEST_FOLDER_NAME = 50  # characters
_SHORTEST_FRAGMENT = 3  # characters of a name that are enough to suggest it
_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\..*)?", re.IGNORECASE)


def slug(name: str) -> str:
    """Forgive case, spaces and underscores: "Large Print" is "large-print"."""
    return re.sub(r"[\s_\-\u2010-\u2015]+", "-", name.casefold()).strip("-")


def choose(name: str, known: Collection[str], kind: str) -> str:
    """The known name that was meant, or an error that suggests the nearest."""
    for candidate in known:
        if slug(name).replace("-", "") == slug(candidate).replace("-", ""):
            return candidate
    raise HandoutError.of(f'there is no {kind} called "{name.strip()}"', suggest(name, known))


def suggest(name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    typed = slug(name)
    near = get_close_matches(typed, known, n=1) or [
        k for k in known if len(typed) >= _SHORTEST_FRAGMENT and typed in k
    ]
    return f'did you mean "{near[0]}"?' if near else f"choose from {', '.join(known)}"


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after any that a file system would take for an earlier one."""
    found: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        candidate = name
        while (key := unicodedata.normalize("NFKC", candidate).casefold()) in found:
            repeats[name] += 1
            candidate = f"{name} ({repeats[name] + 1})"
        found[key] = candidate
    return list(found.values())


def folder_name(text: str) -> str:
    """A name that is safe for a folder on Windows, macOS and Linux."""
    name = "".join("_" if c in '<>:"/\\|?*' or unicodedata.category(c)[0] == "C" else c for c in text)
    name = name[:_LONGEST_FOLDER_NAME].strip(". ") or "_"
    return f"_{name}" if _DEVICE.fullmatch(name) else name
