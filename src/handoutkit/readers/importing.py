"""What the readers of PDFs, slides and scans share: a limit, what counts as seen, findings and Content."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from handoutkit.colours import WHITE, rgb
from handoutkit.content.nodes import Content, Heading, Imported, Picture, Prose, TitledPage, plain_text
from handoutkit.problems import Finding, HandoutError, Priority

MOST_PAGES = 500  # or slides

_TITLE_WITHIN = 8  # blocks
_NUMBERED = re.compile(r"\d+[.)]")  # a section, unlike "3D shapes" or "7 times table"
_LEAST_DIFFERENCE = 28  # of 255, in some channel, between an ink and its ground
_DARKEST_PASTEL = 200  # of 255, in every channel

Progress = Callable[[int, int], None]
"""Is told how many pages are done, and of how many."""


def unwatched(_done: int, _total: int) -> None:
    """Progress that nobody is waiting to hear of."""


def require_few_pages(count: int, unit: str = "page") -> None:
    if count > MOST_PAGES:
        message = f"this has {count} {unit}s, and the limit is {MOST_PAGES}"
        raise HandoutError.of(message, f"save the {unit}s that are needed as a file of their own")


def shows_on(ink: str, ground: str) -> bool:
    """Teachers hide answers in white on pastel grounds too, such as the bands of a table."""
    if ink == WHITE and min(rgb(ground)) >= _DARKEST_PASTEL:
        return False
    return any(
        abs(one - other) >= _LEAST_DIFFERENCE for one, other in zip(rgb(ink), rgb(ground), strict=True)
    )


class Remark(NamedTuple):
    """One kind of thing that a person should look at in an import."""

    rule: str
    message: str
    advice: str
    priority: Priority = Priority.TASK


class Remarks:
    """Each kind becomes one finding, which names all its pages."""

    def __init__(self, unit: str = "page") -> None:
        self._unit = unit
        self._pages: dict[Remark, set[int]] = {}

    def add(self, remark: Remark, page: int) -> None:
        self._pages.setdefault(remark, set()).add(page)

    def findings(self, file: str) -> Iterator[Finding]:
        for remark, pages in self._pages.items():
            finding = Finding(file, remark.rule, "review", self._where(pages), remark.message, remark.advice)
            yield finding.with_priority(remark.priority)

    def _where(self, pages: set[int]) -> str:
        numbers = ", ".join(map(str, sorted(pages)))
        return f"{self._unit}{'s' * (len(pages) > 1)} {numbers} of the original"


@dataclass(frozen=True)
class About:
    """What a file says of itself."""

    title: str = ""
    language: str = ""
    page_size: tuple[float, float] | None = None  # in mm


def imported_content(
    path: Path,
    blocks: Sequence[Prose],
    remarks: Remarks,
    about: About,
    scans: Iterable[tuple[int, Picture]] = (),
) -> Content:
    """A heading near its top is its title, since a file's stated title is often that of a template."""
    headings = [block for block in blocks[:_TITLE_WITHIN] if isinstance(block, Heading)]
    names = (plain_text(heading.inlines) for heading in sorted(headings, key=lambda heading: heading.level))
    title = next((name for name in names if not _NUMBERED.match(name)), "") or about.title or path.stem
    title = " ".join(title.split())
    imported = Imported(tuple(remarks.findings(str(path))), about.page_size, tuple(scans))
    pages = (TitledPage((), tuple(blocks)),)
    return Content(path.stem, title, about.language, (), pages, (), str(path), imported=imported)
