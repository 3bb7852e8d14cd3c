"""The lists on a sheet, which may stand under or beside one another, and what each of their columns holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import pairwise

from handoutkit.advice import Advice, Control
from handoutkit.problems import Problem, excerpt
from handoutkit.readers.classlist.headers import (
    NAMES,
    NEEDS,
    Header,
    as_header,
    names_a_group,
    role_of,
    without_group,
)
from handoutkit.readers.classlist.ignoring import Ignored
from handoutkit.readers.classlist.media import formats_in
from handoutkit.readers.classlist.needs import is_usual_size
from handoutkit.readers.classlist.sheet import MOST_COLUMNS, Row, column_letters, within
from handoutkit.readers.classlist.ticks import (
    Settings,
    is_cross,
    is_initial_of_yes,
    is_no,
    is_yes,
    look_in_title,
    may_mean_otherwise,
    says_nothing,
)
from handoutkit.readers.classlist.wording import SIZE_TITLE, folded, words_of
from handoutkit.variant import variant_descriptions

_NEAR_MISS = 0.82  # how alike, from 0 to 1, a title must be to a need's name to count as a slip
_COPY_NUMBER = re.compile(r"[ ._]*\d$")  # as in "Name 2"
_SIZE = re.compile(r"n? ?[1-7]\d(?:[.,]\d+)? ?(?:pts?|points?)?", re.IGNORECASE)
_OF_COLOUR = re.compile(r"colou?r|tint|farbe|couleur")
_MOST_SIDE_BY_SIDE = 50  # lists


@dataclass
class Table:
    """One list. Columns that the user asked to ignore have no role, and are not among the `unread`."""

    header: Row
    rows: list[Row]
    roles: dict[int, str] = field(default_factory=dict)
    looks: dict[int, Settings] = field(default_factory=dict)  # for columns that are named for one
    unread: dict[int, str] = field(default_factory=dict)  # titles, which are empty for a column that has none
    ignored: set[int] = field(default_factory=set)
    mistakes: list[Problem] = field(default_factory=list)

    def title(self, column: int) -> str:
        return self.header.cells.get(column, "")

    def label(self, column: int) -> str:
        """What to call a column in a message, and when asking to ignore it."""
        return excerpt(self.title(column)) or column_letters(column)

    def texts(self, column: int) -> Iterator[str]:
        return (row.cells[column] for row in self.rows if column in row.cells)


def find_tables(rows: Sequence[Row], header: Header, ignored: Ignored) -> list[Table]:
    return [
        _with_roles(part, ignored)
        for table in _under_one_another(rows, header)
        for part in _side_by_side(table, ignored)
    ]


def _under_one_another(rows: Sequence[Row], main: Header) -> list[Table]:
    """A later header starts a list of its own. So does an earlier one, if it is more than a title."""
    tables: list[Table] = []
    name_columns = [column for column, role in main.roles.items() if role in NAMES][:_MOST_SIDE_BY_SIDE]
    for row in rows:
        may_head = any(role_of(row.cells.get(column, "")) in NAMES for column in name_columns)
        header = as_header(row) if may_head else None
        if tables and row.cells == tables[-1].header.cells:
            continue
        if row is main.row or (header and (header.weight > 1 or _repeats_name_title(header, main))):
            tables.append(Table(row, []))
        elif tables:
            tables[-1].rows.append(row)
    return tables


def _repeats_name_title(header: Header, main: Header) -> bool:
    """With more beside it, so that it is no title. A learner may be called "Student", and need "giant"."""
    is_repeated = any(header.row.cells[column] == main.row.cells.get(column) for column in header.roles)
    return is_repeated and len(header.row.cells) > 1


def _side_by_side(table: Table, ignored: Ignored) -> list[Table]:
    """Lists are told apart where an empty column lies between them, where the same titles come again,
    or where each starts with a group's names."""
    titles = table.header.cells
    names = _second_lists(table, ignored)
    if not names or len(names) > _MOST_SIDE_BY_SIDE:
        return [table]
    first, *_ = name_columns = [min(c for c, title in titles.items() if _name_role(title)), *names]
    lead, starts = first - min(titles), [0]
    is_by_group = not lead and all(names_a_group(titles[column]) for column in names)
    # Needs that come only after the last group's names may be meant for all the groups.
    are_needs_shared = names[-1] - first == len(names) and max(titles) > names[-1]
    for before, column in pairwise(name_columns):
        gaps = [gap for gap in range(before, column) if gap not in titles and not any(table.texts(gap))]
        run = range(before - lead, column - lead)
        is_repeated = len(run) > 1 and all(
            _plain_title(table.title(c)) == _plain_title(table.title(c + len(run))) for c in run
        )
        if not (gaps or is_repeated or (is_by_group and not are_needs_shared)):
            return [table]
        starts.append(gaps[-1] if gaps else run.stop)
    return [_part(table, range(*ends)) for ends in pairwise([*starts, MOST_COLUMNS])]


def _part(table: Table, columns: range) -> Table:
    def cut(row: Row) -> Row:
        return replace(row, cells=within(row.cells, columns), comments=within(row.comments, columns))

    header = cut(table.header)
    header.cells.update(
        {
            c: _COPY_NUMBER.sub("", t)
            for c, t in header.cells.items()
            if role_of(_plain_title(t)) and not role_of(t)
        }
    )
    return Table(header, [row for row in map(cut, table.rows) if row.cells])


def _second_lists(table: Table, ignored: Ignored) -> list[int]:
    """Columns of names that hold other people than the first does, and not their numbers or full names."""
    titles = table.header.cells
    named = [c for c in sorted(titles) if _name_role(titles[c]) and not ignored.has(titles[c], c)]
    first, *later = named or [0]

    def is_another_list(column: int) -> bool:
        is_same_title = _plain_title(titles[column]) == _plain_title(titles[first])
        is_apart = column - 1 not in named and _name_role(titles[column]) == _name_role(titles[first])
        return (is_same_title or is_apart) and holds_other_people(table, column, first)

    return list(filter(is_another_list, later[: _MOST_SIDE_BY_SIDE * len(NAMES)]))


def holds_other_people(table: Table, column: int, first: int) -> bool:
    pairs = [(row.cells.get(first, ""), row.cells[column]) for row in table.rows if column in row.cells]
    are_names = all(any(any(map(str.isalpha, text)) for text in side) for side in zip(*pairs, strict=True))
    words = ((words_of(one), words_of(other)) for one, other in pairs)
    return are_names and any(not (one and (one <= other or other <= one)) for one, other in words)


def _plain_title(title: str) -> str:
    return _COPY_NUMBER.sub("", without_group(title))


def _name_role(title: str) -> str:
    return role if (role := role_of(_plain_title(title))) in NAMES else ""


def _with_roles(table: Table, ignored: Ignored) -> Table:
    titles = table.header.cells
    filled = set().union(*(row.cells for row in table.rows))
    for column in sorted(filled | titles.keys()):
        title = table.title(column)
        role = role_of(title)
        if ignored.has(title, column):
            table.ignored.add(column)
        elif role and (role != "medium" or any(map(formats_in, table.texts(column)))):
            table.roles[column] = role
        elif _is_for_a_look(table, column):
            table.looks[column] = look_in_title(title)
        else:
            table.unread[column] = title
    if "size" not in table.roles.values():
        for column in [column for column in table.unread if _holds_sizes(table, column)][:1]:
            table.roles[column] = "size"
            del table.unread[column]
    if not any(role in NAMES for role in table.roles.values()):  # its names are needed, if not its needs
        table.roles |= {c: role for c in sorted(table.ignored) if (role := _name_role(table.title(c)))}
    table.mistakes += _mistakes(table, ignored)
    return table


def _holds_sizes(table: Table, column: int) -> bool:
    """Under a title in the school's own words, such as "Preferred font size"."""
    return bool(SIZE_TITLE.search(folded(table.title(column)))) and all(
        _SIZE.fullmatch(text) or says_nothing(text) or is_usual_size(text) for text in table.texts(column)
    )


def _is_for_a_look(table: Table, column: int) -> bool:
    title = table.title(column)
    if not (look_in_title(title) and may_mean_otherwise(title)):
        return bool(look_in_title(title))
    is_in_a_series = folded(title) == "a3" and folded(table.title(column - 1)) == "a2"
    texts = set(table.texts(column))
    is_ticked = all(is_yes(text) or is_no(text) or is_cross(text) for text in texts)
    is_ticked |= any(map(is_no, texts)) and all(is_no(text) or is_initial_of_yes(text) for text in texts)
    return not is_in_a_series and (is_ticked or any(is_yes(text) and not text[0].isdigit() for text in texts))


def _mistakes(table: Table, ignored: Ignored) -> Iterator[Problem]:
    line, seen = table.header.number, set()
    for column, role in table.roles.items():
        # The paper's size and its colour may have a column each.
        given = role, role == "paper" and bool(_OF_COLOUR.search(folded(table.title(column))))
        if role in NEEDS and given in seen and role not in ("medium", "braille"):
            yield Problem(
                f"two columns give the {role}", f'rename or remove "{table.title(column)}"', line=line
            )
        seen.add(given)
    for column in _second_lists(table, ignored):
        letters = column_letters(column)
        advice = "move them under the others or, if they are no learners, use "
        yield Problem(
            f'column {letters}, "{table.label(column)}", holds more names',
            Advice(advice, Control.IGNORE_COLUMN, f" {letters}"),
            line=line,
        )
    known = [need for need in NEEDS if need not in (*seen, "medium")]
    known += (name.replace("-", " ") for name in variant_descriptions() if "-" in name)
    for title in table.unread.values():
        if near := get_close_matches(excerpt(title).casefold(), known, n=1, cutoff=_NEAR_MISS):
            yield Problem(f'there is no column called "{title}"', f'did you mean "{near[0]}"?', line=line)
