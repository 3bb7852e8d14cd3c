"""Keeping each task on one page, with ties that go on working in Word and after an edit."""

from collections.abc import Iterator
from itertools import islice

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import set_break_before, shrink
from handoutkit.adapting.reflow.squeezing import Squeezer
from handoutkit.content.tasks import Bond
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.model import Block, Flow, Paragraph, Table
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

PARTED = RULE.review(
    "a task is too long for one page, so it goes on overleaf",
    Remedy("print on one side only, so that its pages can lie side by side", by_a3=True),
)

# Shares of the page.
SAFE_SHARE = 0.98  # heights are estimates, and a chain that is too tall is not kept at all
_LONGEST_WHOLE_PROSE = 0.25  # a longer paragraph that is no question may cross pages
_LONGEST_HELD_PROSE = 0.6  # the same, where it would otherwise leave a scrap overleaf
_TOO_LITTLE = 0.22  # for a page of its own


def keep_tasks_whole(draft: Draft) -> Changes:
    sections = draft.document.sections
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        yield from PARTED.at(_Tier(section, draft).tie(ends_page=not following or following.starts_page))


class _Tier:
    """For one section."""

    def __init__(self, section: Flow, draft: Draft) -> None:
        self.draft, self.tasks = draft, Tasks(section, draft.ruler)
        self.room = self.tasks.room * SAFE_SHARE
        self.squeezer = Squeezer(self.tasks, self.room, draft)
        self._endings: set[int] = set()

    def tie(self, ends_page: bool) -> list[Block]:
        """Gives the tasks that had to be parted."""
        runs: list[list[range]] = []  # the groups from one page break to the next
        for task in self.tasks:
            if not runs or self.tasks.pieces[task.start].cue.starts_page:
                runs.append([])
            runs[-1] += self.squeezer.groups(task)
        for run in runs:
            self._join_scraps(run, ends_page or run is not runs[-1])
        groups = [group for run in runs for group in run]
        for before, group in zip([None, *groups], groups, strict=False):
            if before:
                self._hand_spacing_back(before, group)
        for group in groups:
            self._tie(group)
        for run in runs:
            self._break_where_ties_fail(run)
        return [self.tasks.opening_of(index) for index in self._partings(groups)]

    def _join_scraps(self, groups: list[range], ends_page: bool) -> None:
        """So that no title, last line or other scrap has a page to itself."""
        while len(groups) > 1 and self._is_scrap(groups[0]) and self._join(groups, 0, 1):
            pass
        top = 0  # the first group on the page that is being filled
        while (overleaf := self._first_overleaf(groups, top)) < len(groups):
            page = range(groups[top].start, groups[overleaf].start)
            if not (self._is_scrap(page) and self._join(groups, top, overleaf)):
                top = (
                    top
                    if top and self._is_scrap(page) and self._join(groups, top - 1, overleaf - 1)
                    else overleaf
                )
        if ends_page and len(groups) > 1:
            while (
                len(groups) > 1
                and self._is_scrap(groups[-1])
                and self._join(groups, len(groups) - 2, len(groups) - 1)
            ):
                pass
            self._endings.update(groups[-1])

    def _first_overleaf(self, groups: list[range], top: int) -> int:
        """The first group that does not fit on the page which this one starts."""
        filled = 0.0
        for index in range(top, len(groups)):
            filled += sum(self.tasks.heights[groups[index].start : groups[index].stop])
            if filled > self.tasks.room and index > top:
                if not self._may_cross(groups[index][-1]):
                    return index
                filled -= self.tasks.room
        return len(groups)

    def _may_cross(self, index: int) -> bool:
        return (
            self.tasks.pieces[index].cue.is_prose
            and self.tasks.heights[index] > self.room * _LONGEST_WHOLE_PROSE
        )

    def _is_scrap(self, group: range) -> bool:
        shown = [index for index in group if self.tasks.pieces[index].cue.kind != "space"]
        return not shown or sum(self.tasks.heights[shown[0] : shown[-1] + 1]) < self.room * _TOO_LITTLE

    def _join(self, groups: list[range], first: int, last: int) -> bool:
        joined = range(groups[first].start, groups[last].stop)
        if is_joined := self.squeezer.fit(joined):
            groups[first : last + 1] = [joined]
        return is_joined

    def _hand_spacing_back(self, before: range, group: range) -> None:
        """An empty line would show at the top of a page. Space after a paragraph ends with its page."""
        tasks = self.tasks
        above = tasks.pieces[before[-1]].block
        for index in group[:-1]:
            spacer = tasks.pieces[index].block
            if tasks.pieces[index].cue.kind != "space" or not isinstance(spacer, Paragraph):
                break
            if (
                isinstance(above, Paragraph)
                and not above.format.bordered
                and not self.draft.is_spacer(spacer)
            ):
                spare = self.room - sum(tasks.heights[before.start : before.stop])
                after = max(min(tasks.heights[index], spare), 0)
                above.format = above.format._replace(after=above.format.after + after)
                tasks.heights[before[-1]] += after
                shrink(spacer)

    def _tie(self, group: range) -> None:
        for index in group:
            piece, height = self.tasks.pieces[index], self.tasks.heights[index]
            is_tied = index < group[-1] or self._leads_into_something_long(index)
            block, fits = piece.block, height <= self.room
            if isinstance(block, Paragraph):
                is_held = is_tied or (index in self._endings and height < self.room * _LONGEST_HELD_PROSE)
                is_whole = fits and (is_held or not self._may_cross(index))
                is_tied &= not (index == group.start and self.draft.is_spacer(block))
                block.format = block.format._replace(keep_with_next=is_tied, whole=is_whole)
                block.format = block.format._replace(no_lone_lines=block.format.no_lone_lines or not is_whole)
            elif piece.row and not self.draft.own.is_piece(block):
                # If the estimate is wrong, ties give way. A table that must not break is cut off.
                block.format = block.format._replace(whole=False)
                piece.row.format, piece.row.is_tied = piece.row.format._replace(whole=fits), is_tied

    def _break_where_ties_fail(self, groups: list[range]) -> None:
        """LibreOffice never keeps a Word table of one row with what follows, so its task starts a page."""
        pieces, top = self.tasks.pieces, 0
        while (top := self._first_overleaf(groups, top)) < len(groups):
            tied = [pieces[index] for index in groups[top] if pieces[index].cue.kind != "space"][:-1]
            if any(isinstance(piece.block, Table) and len(piece.block.rows) == 1 for piece in tied):
                set_break_before(tied[0].block, True)

    def _leads_into_something_long(self, index: int) -> bool:
        """A paragraph or row that crosses pages anyway can begin on the page of its heading."""
        tasks, following = self.tasks, index + 1
        if (
            following == len(tasks.pieces)
            or tasks.bonds[following] < Bond.FIRM
            or tasks.pieces[index].cue.kind == "space"
        ):
            return False
        is_last = following + 1 == len(tasks.pieces) or tasks.bonds[following + 1] <= Bond.PART
        return tasks.heights[following] > self.room or (is_last and tasks.pieces[following].cue.is_prose)

    def _partings(self, groups: list[range]) -> Iterator[int]:
        tasks = self.tasks
        for start in (group.start for group in groups):
            cue = next(
                (p.cue for p in islice(tasks.pieces, start, None) if p.cue.kind not in ("space", "mark")),
                None,
            )
            if cue and not cue.is_prose:
                is_own_part = tasks.bonds[start] == Bond.PART and (
                    cue.label or cue.asks or cue.kind != "text"
                )
                if (tasks.bonds[start] > Bond.NONE and not is_own_part) or tasks.heights[start] > self.room:
                    yield start
