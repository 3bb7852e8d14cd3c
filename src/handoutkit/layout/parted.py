"""Telling the teacher of tasks that no page of this paper can hold."""

from collections.abc import Sequence

from handoutkit.advice import or_on_a3
from handoutkit.content.tasks import Bond, find_tasks
from handoutkit.document import PageSetup, SetBlock
from handoutkit.layout.cues import Unit
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import bonds_of, task_groups
from handoutkit.problems import excerpt

_COSTLY = (Bond.NEED, Bond.FIRM)  # a break between parts, or in a long table, is no fault


def report_parted_tasks(
    stretches: Sequence[tuple[PageSetup, Sequence[SetBlock]]], frame: Frame, *, starts_page: bool
) -> None:
    units: list[Unit] = []
    seams: set[int] = set()
    for page, blocks in stretches:
        own = frame.units.of(blocks, page.body_width)
        # Ties leave room to spare, but what starts a page and fits it needs none.
        is_whole = starts_page and not units and sum(unit.height for unit in own) <= page.body_height
        if not is_whole:
            seams.update(len(units) + group.start for group in task_groups(own, room_on(page)))
        units += own
    bonds = bonds_of(units)
    costly = {seam for seam in seams if bonds[seam] in _COSTLY}
    for task in find_tasks(bonds) if costly else ():
        if not costly.isdisjoint(task):
            start = next(filter(None, (_words_of(units[index], frame) for index in task)), frame.title)
            advice = or_on_a3("lay its pages side by side")
            frame.ask_for_review("a task looks taller than a page", f'"{excerpt(start)}"', advice)


def _words_of(unit: Unit, frame: Frame) -> str:
    """The title would not tell one page from another."""
    return "" if unit.cue.text == frame.title else " ".join(unit.cue.text.split())
