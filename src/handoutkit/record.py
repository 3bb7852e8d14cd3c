"""The record that an output folder keeps of what was written in it."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoutkit.problems import HandoutError

RECORD = ".handoutkit.json"
RECORD_VERSION = 1
JOURNAL = ".handoutkit.journal"


class Origin(NamedTuple):
    """What a file was made from. The first release recorded neither value."""

    source: str = ""  # the input's path, from the output folder; a built-in activity has none
    edition: str = ""  # a digest of what the input said at the time

    def is_other_than(self, new: "Origin") -> bool:
        """An input that was both moved and changed cannot be told from another, so it counts as one."""
        return bool(self.source) and self.source != new.source and self.edition != new.edition


class Entry(NamedTuple):
    digests: frozenset[str] = frozenset()  # those that count as unedited
    group: str = ""
    origin: Origin = Origin()

    @property
    def as_json(self) -> dict[str, object]:
        origin = {key: text for key, text in self.origin._asdict().items() if text}
        return {"sha256": sorted(self.digests), "group": self.group, **origin}


def digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except FileNotFoundError:
        return None


def record_text(entries: Mapping[str, Entry]) -> bytes:
    files = {name: entry.as_json for name, entry in entries.items()}
    return json.dumps({"version": RECORD_VERSION, "files": files}, indent=1, sort_keys=True).encode() + b"\n"


def add_to_journal(root: Path, name: str, entry: Entry) -> None:
    """Note a file before it appears, so that a run that is killed doesn't make it look edited."""
    with (root / JOURNAL).open("a", encoding="ascii") as journal:
        journal.write("\n" + json.dumps([name, entry.as_json]))


def read_record(root: Path) -> dict[str, Entry]:
    """What earlier runs wrote. Whatever is damaged is passed over, so its files count as edited."""
    entries: dict[str, Entry] = {}
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        record = json.loads((root / RECORD).read_bytes())
        if record["version"] > RECORD_VERSION:
            message = "this folder was written by a newer handoutkit"
            raise HandoutError.of(message, "update handoutkit, or choose another folder", root)
        entries.update(_sound(record["files"].items()))
    for name, entry in _sound(_journal(root)):
        with suppress(OSError):
            # The run may have been killed before this file took the place of the old one.
            if digest_of(root / name) in entry.digests or name not in entries:
                entries[name] = entry
    return entries


def _journal(root: Path) -> Iterator[object]:
    with suppress(OSError):
        for line in (root / JOURNAL).read_bytes().splitlines():
            with suppress(ValueError):
                yield json.loads(line)


def _sound(entries: Iterable[object]) -> Iterator[tuple[str, Entry]]:
    for entry in entries:
        match entry:
            case [str(name), {"sha256": [*digests], "group": str(group), **rest}] if _stays_inside(name):
                origin = Origin(*(str(rest.get(key, "")).replace("\0", "") for key in Origin._fields))
                yield name, Entry(frozenset(map(str, digests)), group, origin)


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts and "\0" not in name
