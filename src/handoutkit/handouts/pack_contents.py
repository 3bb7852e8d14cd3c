"""A pack's files, held back until all are made, so that its size is known before it is written."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import IO

from handoutkit.handouts.orders import Handout
from handoutkit.handouts.print_sets import PrintSet
from handoutkit.problems import Problem
from handoutkit.textfile import MEGABYTE
from handoutkit.writers.formats import BRAILLE

_MOST_MEGABYTES_BY_EMAIL = 20
_ZIP_RECORDS = 250  # bytes that a zip adds for each file, with a name of the usual length


class PackContents:
    """Each look is stored once, in `store`, so a large class takes no more memory."""

    def __init__(self, store: IO[bytes]) -> None:
        self._store = store
        self._stored: list[tuple[list[str], int]] = []  # each file's paths in the zip, and its length
        self._bytes_from: Counter[str] = Counter()  # by the input that they were made from
        self._sources: dict[PrintSet, set[str]] = defaultdict(set)

    def add(self, print_set: PrintSet, file: Handout, source: str) -> None:
        print_set.files.append(file.name)
        if file.name.endswith(f".{BRAILLE}"):
            print_set.braille_pages[file.name] = file.data.count(b"\f")
        paths = [f"{member.folder}/{file.name}" for member in print_set.members]
        self._stored.append((paths, self._store.write(file.data)))
        self._bytes_from[source] += (len(file.data) + _ZIP_RECORDS) * len(print_set.members)
        self._sources[print_set].add(source)

    def add_bound(self, file: Handout, shares: Mapping[str, int]) -> None:
        """A file for the print room. `shares` weigh what each input gave to it."""
        self._stored.append(([file.name], self._store.write(file.data)))
        for source, share in shares.items():
            self._bytes_from[source] += (len(file.data) + _ZIP_RECORDS) * share // sum(shares.values())

    def sources_in(self, sets: Iterable[PrintSet]) -> set[str]:
        return {source for print_set in sets for source in self._sources[print_set]}

    def entries(self) -> Iterator[tuple[str, bytes]]:
        self._store.seek(0)
        for paths, length in self._stored:
            data = self._store.read(length)
            yield from ((path, data) for path in paths)

    def too_large(self, out: Path) -> Problem | None:
        if (megabytes := self._bytes_from.total() / MEGABYTE) <= _MOST_MEGABYTES_BY_EMAIL:
            return None
        ((source, size),) = self._bytes_from.most_common(1)
        message = (
            f"at about {megabytes:,.0f} MB this may be too large for e-mail, "
            f"and {size / MEGABYTE:,.0f} MB of it are the copies of {PurePath(source).name}"
        )
        return Problem(message, "send it through a shared folder, or make any pictures smaller", str(out))
