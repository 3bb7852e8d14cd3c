"""What a layout asks a person to look at."""

from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.problems import Finding, Level

_PLACES_NAMED = 3  # in one finding


class Doubt(NamedTuple):
    """One kind of trouble."""

    rule: str
    message: str
    advice: str
    level: Level = "review"
    needs_one_side: bool = False

    def finding(self, file: str, where: str) -> Finding:
        finding = Finding(file, self.rule, self.level, where, self.message, self.advice)
        return finding.on_one_side() if self.needs_one_side else finding


class Doubts:
    """Each kind becomes one finding, which names its first few places."""

    def __init__(self) -> None:
        self._places: dict[Doubt, dict[str, None]] = {}

    def add(self, doubt: Doubt, where: str) -> None:
        self._places.setdefault(doubt, {})[where] = None

    def withdraw(self, doubt: Doubt) -> None:
        self._places.pop(doubt, None)

    def findings(self, file: str) -> Iterator[Finding]:
        for doubt, places in self._places.items():
            named, more = list(places)[:_PLACES_NAMED], len(places) - _PLACES_NAMED
            where = "; ".join(named) + (f"; and {more} more" if more > 0 else "")
            yield doubt.finding(file, where)
