"""Names as people type them, and as file systems take them."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from handoutkit.problems import LONGEST_WINDOWS_PATH, HandoutError

_LONGEST_FOLDER_NAME = 50  # characters
_LONGEST_FILE_NAME = 255  # bytes
_SHORTEST_CUT, _LONGEST_CUT = 20, 60  # characters of a name that had to be shortened
_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_UNDECODED = re.compile("[\ud800-\udfff]")  # how Python holds the bytes of a name that is not UTF-8
_SHORTEST_FRAGMENT = 3  # characters of a name that are enough to suggest it
_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\..*)?", re.IGNORECASE)
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d", "’": "'", "\ufe0f": ""}
)


def folded(text: str) -> str:
    """As words are compared: in small letters, without accents, and with a plain apostrophe."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", "".join(filterfalse(unicodedata.combining, letters)))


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


def as_stored(name: str) -> str:
    """The same for any two names that some file system would take for one."""
    return unicodedata.normalize("NFKC", name).casefold()


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after any that a file system would take for an earlier one."""
    found: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        candidate = name
        while (key := as_stored(candidate)) in found:
            repeats[name] += 1
            candidate = f"{name} ({repeats[name] + 1})"
        found[key] = candidate
    return list(found.values())


def folder_name(text: str) -> str:
    """A name that is safe for a folder on Windows, macOS and Linux."""
    name = "".join("_" if unicodedata.category(c)[0] == "C" else c for c in text)
    return portable(name[:_LONGEST_FOLDER_NAME].strip(". "))


def portable(name: str) -> str:
    """The start of a file's name, without what would hide the file or what Windows would refuse."""
    name = _NOT_ON_WINDOWS.sub("_", in_unicode(name)).lstrip(". ") or "_"
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def in_unicode(name: str) -> str:
    return _UNDECODED.sub("_", name)


class Room(NamedTuple):
    """How long a name's start may be. Windows counts a path's characters, and others a name's bytes."""

    characters: int
    size: int

    @classmethod
    def before(cls, ending: str, characters: int = _LONGEST_FILE_NAME) -> "Room":
        return cls(characters - len(ending), _LONGEST_FILE_NAME - len(ending.encode(errors="replace")))

    def holds(self, name: str) -> bool:
        return len(name) <= self.characters and len(name.encode(errors="replace")) <= self.size


def room_in(folder: Path, ending: str) -> Room:
    """On this computer, for a name that has this ending."""
    if sys.platform == "win32":
        return Room.before(ending, LONGEST_WINDOWS_PATH - len(f"{folder.absolute()}/"))
    return Room.before(ending)


def shortened(name: str, room: Room) -> str:
    """A name that is cut ends in a checksum, so that it stays apart from others with the same start."""
    if room.holds(name) or len(name) <= _SHORTEST_CUT:
        return name
    checksum = f"~{crc32(name.encode(errors='replace')):08x}"
    lengths = range(_LONGEST_CUT, _SHORTEST_CUT - 1, -1)
    cuts = [name[: length - len(checksum)].rstrip() + checksum for length in lengths]
    return next(filter(room.holds, cuts), cuts[-1])
