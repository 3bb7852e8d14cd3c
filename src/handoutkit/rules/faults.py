"""What is wrong with a document, or was until a step mended it, before it is put into words for one file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from handoutkit.advice import Advice, Control, or_on_a3
from handoutkit.office.model import Block
from handoutkit.problems import Level
from handoutkit.problems import Priority as Priority


@dataclass(frozen=True)
class Remedy:
    """What a person can do, and whether larger paper, adapting or a PDF of ours would do it for them."""

    by_hand: str = ""
    by_a3: bool = False
    by_adapting: bool = False
    by_pdf: bool = False
    needs_one_side: bool = False  # what is to be done by hand cannot be, if both sides are printed

    def advice(self, is_adapted: bool) -> str:
        """Adapting is not offered for a file that has just been adapted."""
        by_hand = or_on_a3(self.by_hand) if self.by_a3 else self.by_hand
        if self.by_pdf:
            return f"{by_hand}, or have handoutkit make a PDF of it"
        if not self.by_adapting:
            return by_hand
        if is_adapted:
            return by_hand or "change it in Word or LibreOffice"
        return Advice(*([by_hand, "; "] if by_hand else []), Control.ADAPT, " can do this for you")


@dataclass(frozen=True, eq=False)
class FaultKind:
    """Its message and remedy may have {fields}, which each fault fills in with its details."""

    rule: str
    level: Level
    priority: Priority
    message: str
    remedy: Remedy

    def at(self, places: Iterable[Block], **details: object) -> "Faults":
        """One fault in all these places, or none if there is no place."""
        if found := tuple(dict.fromkeys(places)):
            yield replace(self.throughout(**details), places=found)

    def on(self, page: int, place: Block | str = "", **details: object) -> "Fault":
        """A fault on a printed page, at a block or at words that are printed there."""
        return replace(self.throughout(**details), on_page=OnPage(page, place))

    def throughout(self, **details: object) -> "Fault":
        """A fault of the whole document."""
        remedy = replace(self.remedy, by_hand=self.remedy.by_hand.format_map(details))
        return Fault(self, self.message.format_map(details), remedy)


class OnPage(NamedTuple):
    number: int
    place: Block | str


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    message: str
    remedy: Remedy
    places: tuple[Block, ...] = ()
    on_page: OnPage | None = None


Faults = Iterator[Fault]


@dataclass(frozen=True)
class Rule:
    """Makes the kinds of fault that are reported under one name. They have its priority by default."""

    name: str
    priority: Priority

    def fail(self, message: str, remedy: Remedy, priority: Priority | None = None) -> FaultKind:
        return FaultKind(self.name, "fail", priority or self.priority, message, remedy)

    def review(self, message: str, remedy: Remedy, priority: Priority | None = None) -> FaultKind:
        return FaultKind(self.name, "review", priority or self.priority, message, remedy)

    def fixed(self, message: str) -> FaultKind:
        return FaultKind(self.name, "fixed", self.priority, message, Remedy())
