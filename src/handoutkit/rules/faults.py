"""What a rule has found or done, before it is put into words for one file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from handoutkit.office.model import Block
from handoutkit.problems import Level

Place = TypeVar("Place", bound=Block)
ADAPT_IT = "handoutkit adapt can do this for you"


@dataclass(frozen=True)
class Fault:
    """With no places, it concerns the whole document."""

    level: Level
    message: str
    advice: str = ""
    places: tuple[Block, ...] = ()


Faults = Iterator[Fault]


def fail(places: Iterable[Place], message: str, advice: str) -> Faults:
    return _if_anywhere("fail", places, message, advice)


def review(places: Iterable[Place], message: str, advice: str) -> Faults:
    return _if_anywhere("review", places, message, advice)


def fixed(places: Iterable[Place], message: str) -> Faults:
    return _if_anywhere("fixed", places, message, "")


def _if_anywhere(level: Level, places: Iterable[Place], message: str, advice: str) -> Faults:
    if found := tuple(dict.fromkeys(places)):
        yield Fault(level, message, advice, found)
