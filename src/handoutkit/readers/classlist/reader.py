"""Class list → learners. Nobody is ever given standard print because a need was not understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from handoutkit.paper import Paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist import needs
from handoutkit.readers.classlist.columns import NEEDS, Header, Row, find_header
from handoutkit.readers.classlist.sheets import MOST_ROWS, read_sheets, too_many_rows
from handoutkit.variant import Variant

_NEAR_MISS = 0.82  # how alike, from 0 to 1, a title must be to a need's name to count as a slip
_NEEDS_REMEMBERED = 256  # different sets of needs; most learners share theirs with others
_NOT_A_LEARNER = re.compile(r"#|(totals?|number of|generated|printed|exported)(:|\s|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Learner:
    row: int
    name: str
    variant: Variant
    paper: Paper | None
    formats: tuple[str, ...]


@dataclass(frozen=True)
class ClassList:
    learners: tuple[Learner, ...]
    warnings: tuple[Problem, ...]


def read_class_list(path: Path, encoding: str | None = None, ignore_columns: Iterable[str] = ()) -> ClassList:
    """Read a file, or raise an error that lists every mistake in it."""
    sheets = [
        (name, header, rows)
        for name, rows in read_sheets(path, encoding).items()
        if (header := find_header(rows))
    ]
    if not sheets:
        raise HandoutError.of('no column is headed "name"', "add a first row such as name,variant,size", path)
    (_, header, rows), *others = sorted(sheets, key=lambda sheet: -sheet[1].weight)
    rows = [row for row in rows if row[0] > header.row and row[1] != header.titles]
    if len(rows) > MOST_ROWS:
        raise too_many_rows(path)
    errors, learners = list(_header_mistakes(header)), []
    warnings = [
        Problem(f'the sheet "{name}" was ignored', "make a pack for it apart") for name, _, _ in others
    ]
    if ignored := [
        title for title, role in zip(header.titles, header.roles, strict=True) if title and not role
    ]:
        warnings.append(Problem(f"these columns were ignored: {', '.join(ignored)}"))
    for row in rows:
        try:
            if _is_remark(row[1]):
                warnings.append(Problem("this row was ignored, as it names no learner", line=row[0]))
            else:
                learners.append(_learner(row, header))
        except HandoutError as error:
            errors += (
                replace(p, message=f"in row {row[0]}, {p.message}", line=row[0]) for p in error.problems
            )
    if not (learners or errors):
        errors.append(Problem("the list has no learners", "add a row for each one under the header"))
    if errors:
        raise HandoutError(*(replace(problem, file=str(path)) for problem in errors))
    return ClassList(tuple(learners), tuple(replace(warning, file=str(path)) for warning in warnings))


def _header_mistakes(header: Header) -> Iterator[Problem]:
    for index, (title, role) in enumerate(zip(header.titles, header.roles, strict=True)):
        if role in NEEDS and role in header.roles[:index]:
            yield Problem(f"two columns give the {role}", f'rename or remove "{title}"', line=header.row)
        missing = [need for need in NEEDS if need not in header.roles]
        if not role and (near := get_close_matches(title.casefold(), missing, n=1, cutoff=_NEAR_MISS)):
            yield Problem(
                f'there is no column called "{title}"', f'did you mean "{near[0]}"?', line=header.row
            )


def _is_remark(cells: list[str]) -> bool:
    first, *rest = filter(None, cells)
    is_rule = bool(re.fullmatch(r"([`=_*~-])\1{2,}", first))
    return (is_rule or bool(_NOT_A_LEARNER.match(first))) and all(
        re.fullmatch(r"[\d\s.,:/-]*", cell) for cell in rest
    )


def _learner(row: Row, header: Header) -> Learner:
    number, cells = row
    if any(cells[len(header.roles) :]):
        raise HandoutError.of(
            "there are more cells than the header has", "put quotation marks round a name with a comma"
        )
    pairs = list(zip_longest(header.roles, cells[: len(header.roles)], fillvalue=""))
    found = {role: text for role, text in reversed(pairs) if role and text}
    roles = ("first", "last") if found.keys() >= {"first", "last"} else ("first", "name", "last")
    name = " ".join(found[role] for role in roles if role in found)
    if not name:
        raise HandoutError.of("there is no name", "add one, or remove the row")
    stated = needs.stated({role: text for role, text in found.items() if role in NEEDS})
    for (role, text), title in zip(pairs, header.titles, strict=True):
        if not role and text and not stated.keys() & {"variant", "size"} and needs.is_a_need(text):
            message = f'"{text}" looks like a need, but its column "{title}" is not one that is read'
            raise HandoutError.of(message, "put it under variant or size")
    return Learner(number, name, *_needs(tuple(stated.items())))


@lru_cache(maxsize=_NEEDS_REMEMBERED)
def _needs(stated: tuple[tuple[str, str], ...]) -> tuple[Variant, Paper | None, tuple[str, ...]]:
    cells = dict(stated)
    return needs.read_variant(cells), needs.read_paper(cells), needs.read_formats(cells)
