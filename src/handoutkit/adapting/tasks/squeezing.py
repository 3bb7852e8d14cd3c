"""Where a task is a little too tall for its page, its spacing, room to write and pictures give way."""

from collections.abc import Callable, Iterator

from handoutkit.adapting.draft import Draft
from handoutkit.adapting.reflow.editing import replace_text, shrink
from handoutkit.adapting.reflow.grids import least_side, set_side
from handoutkit.content.tasks import is_room_to_write, page_sized_groups
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.formats import LineSpacing
from handoutkit.office.model import Block, Drawing, Paragraph, Row, Table
from handoutkit.office.text import is_empty, paragraphs_within

_Give = Callable[[float], None]
"""Makes one thing give way by this share of what it can, from 0 to 1. It can be undone with 0."""

_TRIES = (0.01, 0.15, 0.3, 0.5, 0.75, 1)  # the first takes only the spacing
_SMALLEST_PICTURE = 0.73  # of the size that it has been given
_PAST_HELP = 1.8  # pages
_LEAST_SPACE = 3  # points above or below a paragraph
_LEAST_ROOM_TO_WRITE = 0.5  # of the empty lines that it has
_TALLEST_RIGID_ROW = 0.5  # of the page; a row to write in gives way down to this, however tall it was


class Squeezer:
    """For the tasks of one section. It keeps their heights up to date."""

    def __init__(self, tasks: Tasks, room: float, draft: Draft) -> None:
        self.tasks, self.room, self.draft = tasks, room, draft
        self._gives: dict[int, list[_Give]] = {}
        self._long_tables: dict[Block, bool] = {}
        self._shares: dict[int, float] = {}

    def groups(self, task: range) -> list[range]:
        """What to tie: as few groups as giving way allows. Nothing gives way more than its group needs."""
        tasks = self.tasks
        if tasks.height(task) <= self.room:
            return [task]
        self._squeeze(task, 1)
        bonds, heights = tasks.bonds[task.start : task.stop], tasks.heights[task.start : task.stop]
        groups = [task[found.start : found.stop] for found in page_sized_groups(bonds, heights, self.room)]
        for group in groups:
            self.fit(group)
        return groups

    def fit(self, group: range) -> bool:
        """Make it fit the page if it can, and otherwise leave it as it is."""
        before = [self._shares.get(index, 0) for index in group]
        if any(self._squeeze(group, share) <= self.room for share in (0, *_TRIES)):
            return True
        for index, share in zip(group, before, strict=True):
            self._squeeze(range(index, index + 1), share)
        return False

    def _squeeze(self, pieces: range, share: float) -> float:
        tasks = self.tasks
        changing = [i for i in pieces if self._shares.get(i, 0) != share and not self._runs_on(i)]
        for index in changing:
            if index not in self._gives:
                self._gives[index] = list(self._find_gives(index))
            self._shares[index] = share
            for give in self._gives[index]:
                give(share)
        tasks.remeasure(*changing)
        return tasks.height(pieces)

    def _runs_on(self, index: int) -> bool:
        """Whether it is a row of a table that takes several pages however much it gives way."""
        block, row, _ = self.tasks.pieces[index]
        if row and isinstance(block, Table) and block not in self._long_tables:
            first = index - block.rows.index(row)
            self._long_tables[block] = (
                self.tasks.height(range(first, first + len(block.rows))) > self.room * _PAST_HELP
            )
        return (
            self._long_tables.get(block, False) and self.tasks.heights[index] < self.room * _TALLEST_RIGID_ROW
        )

    def _find_gives(self, index: int) -> Iterator[_Give]:
        (block, row, cue), draft = self.tasks.pieces[index], self.draft
        if isinstance(block, Paragraph):
            paragraphs = [block]
            if cue.kind == "space":
                yield _closed_up(block, self._when_space_goes(index))
                return
            yield _tighter(block, draft.variant.line_spacing)
            if cue.own_empty_lines and not block.drawings:
                yield _fewer_empty_lines(block)
        elif row is None or draft.own.is_piece(block):
            return
        elif draft.is_square_grid(block):
            yield from [_smaller_squares(block, draft)] if row is block.rows[0] else ()
            return
        else:
            yield _lower_row(
                row, min(row.was.height or row.format.height / draft.growth, self.room * _TALLEST_RIGID_ROW)
            )
            paragraphs = [paragraph for cell in row.cells for paragraph in paragraphs_within(cell.flow)]
            yield from (_tighter(p, draft.variant.line_spacing) for p in paragraphs if not is_empty(p))
            spare = [p for p in paragraphs if is_empty(p.previous) and is_empty(p)]
            yield from (_closed_up(p, after=_LEAST_ROOM_TO_WRITE) for p in spare[::2])
        for drawing in (drawing for paragraph in paragraphs for drawing in paragraph.drawings):
            if not (
                drawing.position or drawing.labels or drawing.own_size or draft.document.is_symbol(drawing)
            ):
                yield _smaller_picture(drawing)

    def _when_space_goes(self, index: int) -> float:
        """Mere spacing goes at once, and room to write line by line from its end."""
        pieces, start, stop = self.tasks.pieces, index, index
        while start and pieces[start - 1].cue.kind == "space":
            start -= 1
        while stop < len(pieces) and pieces[stop].cue.kind == "space":
            stop += 1
        if not (start and is_room_to_write(pieces[start - 1].cue, stop - start)):
            return 0
        return (stop - index - 0.5) / (stop - start) / (1 - _LEAST_ROOM_TO_WRITE)


def _tighter(paragraph: Paragraph, line_spacing: float) -> _Give:
    """The space around it gives way, and so does line spacing that is wider than the look asks."""
    full = paragraph.format
    rule, amount = full.line

    def give(share: float) -> None:
        before, after = (
            _between(space, min(space, _LEAST_SPACE), share) for space in (full.before, full.after)
        )
        lines = round(_between(amount, min(amount, line_spacing), share), 2) if rule == "multiple" else amount
        paragraph.format = paragraph.format._replace(
            before=before, after=after, line=LineSpacing(rule, lines)
        )

    return give


def _fewer_empty_lines(paragraph: Paragraph) -> _Give:
    texts, text = [(run, run.text) for run in paragraph.runs], paragraph.text
    end = len(text.rstrip())
    lines = text[end:].count("\n")

    def give(share: float) -> None:
        for run, full in texts:
            run.text = full
        if share:
            kept = int(_between(lines, lines * _LEAST_ROOM_TO_WRITE, share)) - (lines == 1)
            replace_text(paragraph, [(end, len(text), "\n" * max(kept, 0))])

    return give


def _closed_up(paragraph: Paragraph, after: float) -> _Give:
    format, looks = paragraph.format, [(run, run.format) for run in paragraph.all_runs]

    def give(share: float) -> None:
        paragraph.format = format
        for run, look in looks:
            run.format = look
        if share > after:
            shrink(paragraph)

    return give


def _smaller_picture(picture: Drawing) -> _Give:
    """It stays at least as large as it was."""
    size = picture.format
    least = min(max(_SMALLEST_PICTURE, picture.was.height / max(size.height, 1)), 1)

    def give(share: float) -> None:
        picture.format = size.times(_between(1, least, share))

    return give


def _lower_row(row: Row, least: float) -> _Give:
    height = row.format.height

    def give(share: float) -> None:
        row.format = row.format._replace(height=_between(height, min(least, height), share))

    return give


def _smaller_squares(grid: Table, draft: Draft) -> _Give:
    side = grid.format.columns[0]
    least = min(max(least_side(grid, draft), min(grid.was.columns, default=0)), side)
    return lambda share: set_side(grid, _between(side, least, share))


def _between(most: float, least: float, share: float) -> float:
    return most - (most - least) * share if share > _TRIES[0] else most
