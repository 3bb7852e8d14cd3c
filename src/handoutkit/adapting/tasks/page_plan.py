"""What is to stay together in one section, and on which pages that is likely to fall."""

from collections.abc import Iterator

from handoutkit.adapting.draft import Draft
from handoutkit.adapting.tasks.squeezing import Squeezer
from handoutkit.content.tasks import Bond
from handoutkit.estimate.tasks import Tasks

# Shares of the page.
SAFE_SHARE = 0.98  # heights are estimates, and a chain that is too tall is not kept at all
_LONGEST_WHOLE_PROSE = 0.25  # a longer paragraph that is only to be read may cross pages
_LONGEST_ENDING = 0.6  # the same, where its last lines would have a page to themselves
_SCRAP = 0.22  # too little for a page of its own

_Run = list[range]
"""The groups from one page break to the next."""


class PagePlan:
    """`ends_page` tells whether a new page follows the section."""

    def __init__(self, tasks: Tasks, ends_page: bool, draft: Draft) -> None:
        self.tasks, self.room = tasks, tasks.room * SAFE_SHARE
        self._squeezer = Squeezer(tasks, self.room, draft)
        self._runs: list[_Run] = []
        self._endings: set[int] = set()
        for task in tasks:
            if not self._runs or tasks.pieces[task.start].cue.starts_page:
                self._runs.append([])
            self._runs[-1] += self._squeezer.groups(task)
        for run in self._runs:
            self._join_scraps(run)
            if ends_page or run is not self._runs[-1]:
                self._join_ending(run)
        self.groups = [group for run in self._runs for group in run]

    def may_cross_pages(self, index: int) -> bool:
        longest = _LONGEST_ENDING if index in self._endings else _LONGEST_WHOLE_PROSE
        return self.tasks.pieces[index].cue.is_prose and self.tasks.heights[index] > self.room * longest

    def page_tops(self) -> Iterator[range]:
        """The groups that start a page because they do not fit on the one before."""
        for run in self._runs:
            top = 0
            while (top := self._first_overleaf(run, top)) < len(run):
                yield run[top]

    def partings(self) -> Iterator[int]:
        """The pieces that may come on another page than what they need, or cross pages themselves."""
        tasks = self.tasks
        for group in self.groups:
            bond, shown = tasks.bonds[group.start], tasks.shown(group)
            if shown and not (cue := tasks.pieces[shown[0]].cue).is_prose:
                stands_alone = bond == Bond.PART and (cue.label or cue.asks or cue.kind != "text")
                if (bond > Bond.NONE and not stands_alone) or tasks.heights[shown[0]] > self.room:
                    yield shown[0]

    def _join_scraps(self, run: _Run) -> None:
        """So that no title or stray line has a page to itself."""
        while len(run) > 1 and self._is_scrap(run[0]) and self._join(run, 0, 1):
            pass
        top = 0  # the first group on the page that is being filled
        while (overleaf := self._first_overleaf(run, top)) < len(run):
            is_scrap = self._is_scrap(range(run[top].start, run[overleaf].start))
            if is_scrap and self._join(run, top, overleaf):
                continue
            if not (is_scrap and top and self._join(run, top - 1, overleaf - 1)):
                top = overleaf

    def _join_ending(self, run: _Run) -> None:
        while len(run) > 1 and self._is_scrap(run[-1]) and self._join(run, len(run) - 2, len(run) - 1):
            pass
        self._endings.update(run[-1] if len(run) > 1 else ())

    def _first_overleaf(self, run: _Run, top: int) -> int:
        """The first group that does not fit on the page which this one starts."""
        filled = 0.0
        for index in range(top, len(run)):
            filled += self.tasks.height(run[index])
            if filled > self.tasks.room and index > top:
                if not self.may_cross_pages(run[index][-1]):
                    return index
                filled -= self.tasks.room
        return len(run)

    def _is_scrap(self, group: range) -> bool:
        shown = self.tasks.shown(group)
        return not shown or self.tasks.height(range(shown[0], shown[-1] + 1)) < self.room * _SCRAP

    def _join(self, run: _Run, first: int, last: int) -> bool:
        joined = range(run[first].start, run[last].stop)
        if fits := self._squeezer.fit(joined):
            run[first : last + 1] = [joined]
        return fits
