"""Needs that are named outside the list: in a title above it, or on another sheet."""

from collections.abc import Iterator, Sequence

from handoutkit.problems import Problem, excerpt
from handoutkit.readers.classlist.headers import NAMES, find_header, role_of
from handoutkit.readers.classlist.ignoring import Ignored, or_ignore
from handoutkit.readers.classlist.learners import STATE_IT, Learner, Reading, RefusedRow
from handoutkit.readers.classlist.meeting import Mention
from handoutkit.readers.classlist.mentions import needs_in, needs_in_cell
from handoutkit.readers.classlist.register import Codes, Register
from handoutkit.readers.classlist.sheet import Row, Sheet
from handoutkit.readers.classlist.tables import Table
from handoutkit.readers.classlist.ticks import look_in_title

_MOST_TITLE_ROWS = 5  # above the header of a sheet that has no names


def check_titles(sheet: Sheet, table: Table, reading: Reading, ignored: Ignored) -> None:
    """A title such as "Large print group" is a need, if the list itself states none."""
    is_stated = any(learner.needs.is_stated for learner in reading.learners)
    register = Register(everyone := [*reading.learners, *reading.refused])
    above = (row for row in sheet.rows if row.number < table.header.number)
    titles = [(None, sheet.name), *((row.number, text) for row in above for text in row.cells.values())]
    for number, text in titles:
        needs = _firm(needs_in(text, is_note=False))
        named = register.named_in(text, loosely=True) if needs else []
        concerned = _checked_now(named or ([] if is_stated else everyone), text) if needs else []
        if needs and not ignored.has(text) and any(learner.lacks(needs) for learner in concerned):
            place = f"in row {number}" if number else "in the sheet's name"
            message = f'{place}, "{excerpt(text)}" looks like a need that the handouts would not meet'
            reading.errors.append(Problem(message, f"{STATE_IT}, or reword it", line=number))
            return


def check_other_sheets(sheets: Sequence[Sheet], table: Table, reading: Reading, ignored: Ignored) -> None:
    """One with the same titles is another class or term. One that is hidden may be out of date."""
    register = Register(everyone := [*reading.learners, *reading.refused])
    for sheet in (sheet for sheet in sheets if not ignored.has(sheet.name)):
        header = find_header(sheet.rows)
        if header and not sheet.is_hidden:
            reading.warnings.append(
                Problem(f'the sheet "{sheet.name}" was ignored', "make a pack for it apart")
            )
        elif not sheet.is_whole:
            message = f'the sheet "{sheet.name}" is so large that only its top was searched for needs'
            reading.warnings.append(Problem(message))
        is_alike = header and list(header.row.cells.values()) == list(table.header.cells.values())
        if is_alike and not sheet.is_hidden and not needs_in(sheet.name, is_note=False):
            continue
        roles = set(header.roles.values() if header else ())
        has_whole_names = "name" in roles or roles >= {"first", "last"}
        wide = (row for row in sheet.rows[:_MOST_TITLE_ROWS] if len(row.cells) > 1)
        top = header.row if header else next(wide, Row(0, {}))
        codes = None
        for row, text, needs in _needs_on(sheet, top, ignored):
            codes = codes or Codes(everyone, table.header, top.cells)
            named = register.named_in(" ".join(row.cells.values()), loosely=not has_whole_names)
            named = _checked_now(named or list(codes.in_row(row)), text)
            if learner := next((learner for learner in named if learner.lacks(needs)), None):
                place = f'in row {row.number} of the {"hidden " * sheet.is_hidden}sheet "{sheet.name}"'
                whose = f"the handouts for {learner.name}, in row {learner.row},"
                message = f'{place}, "{excerpt(text)}" looks like a need that {whose} would not meet'
                problems = reading.warnings if sheet.is_hidden else reading.errors
                problems.append(Problem(message, or_ignore(STATE_IT, sheet.name)))


def _checked_now(named: Sequence[Learner], text: str) -> list[Learner]:
    """A row that has a mistake takes the text as a note, to be checked when it has been corrected."""
    for row in named:
        if isinstance(row, RefusedRow) and text not in row.notes:
            row.notes.append(text)
    return [learner for learner in named if not isinstance(learner, RefusedRow)]


def _needs_on(sheet: Sheet, top: Row, ignored: Ignored) -> Iterator[tuple[Row, str, set[Mention]]]:
    """Each row that names needs or stands under a title that does, with the first text that names one."""
    titles = {column: _spelt_out(title) for column, title in top.cells.items()}
    heading = sheet.name
    for row in sheet.rows:
        cells = [
            (titles.get(column, "") if row.number > top.number else "", text, column)
            for column, text in row.cells.items()
        ]
        found = [(heading, needs_in(heading, is_note=False))]
        found += (
            (f"{title}: {text}" if title else text, needs)
            for title, text, column in cells
            if (needs := needs_in_cell(title, text)) and not ignored.has(top.cells.get(column, ""))
        )
        found += ((text, needs_in(text)) for text in row.comments.values())
        if firm := [(text, _firm(needs)) for text, needs in found if _firm(needs)]:
            yield row, firm[0][0], set().union(*(needs for _, needs in firm))
        if len(cells) == 1 and (cells[0][1].endswith(":") or look_in_title(cells[0][1])):
            heading = cells[0][1]


def _spelt_out(title: str) -> str:
    """A title that we know, in words that make a need of what stands under it."""
    role = role_of(title)
    return (
        "name"
        if role in NAMES
        else {"size": "font size", "variant": "needs", "bold": "bold print"}.get(role, title)
    )


def _firm(mentions: frozenset[Mention]) -> set[Mention]:
    return {mention for mention in mentions if not mention.is_condition}
