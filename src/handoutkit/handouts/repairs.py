"""Who in a pack gets a repaired copy in place of what its original would give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.handouts.orders import Order
from handoutkit.handouts.pairing import Copy
from handoutkit.handouts.print_sets import PrintSet
from handoutkit.inputs.finding import Found
from handoutkit.inputs.learner_names import LearnerNames
from handoutkit.inputs.stamped_looks import is_same_look, reads_alike
from handoutkit.inputs.worksheets import is_activity
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.problems import Problem, listed

_NEARLY_THE_SAME = 20  # mm of height; A4 and Letter are within it, and their margins can take it up
_MOST_WORDS = 5  # that are named of those which a copy lacks


class Repairs:
    """The report is told who gets each copy, and of any that nobody gets."""

    def __init__(
        self, copies: Sequence[Copy], sets: Sequence[PrintSet], report: Report, hidden: LearnerNames | None
    ) -> None:
        self.of_teachers_files = {copy.found for copy in copies if copy.is_of_teachers_file}
        self._copies = {copy.worksheet.file: copy for copy in copies if not copy.is_of_teachers_file}
        self._chosen: dict[tuple[PrintSet, str], Copy] = {}
        for print_set in sets:
            suitable = (copy for copy in self._copies.values() if reads_alike(copy.look, print_set.variant))
            for copy in sorted(suitable, key=lambda copy: _merit(copy, print_set)):
                self._chosen[print_set, str(copy.original.path)] = copy
        for copy in copies:
            takers = [print_set for (print_set, _), chosen in self._chosen.items() if chosen is copy]
            report.repaired += [_given(copy, takers, hidden)] if takers else []
            report.warnings += _other_paper(copy, takers) if takers else [self._unused(copy)]

    def is_copy(self, file: str) -> bool:
        return file in self._copies

    def places(self, given: Sequence[Found]) -> dict[str, int]:
        """Of each file in the order given. A copy stands where its original does."""
        places = {str(found.path): place for place, found in enumerate(given)}
        return places | {file: places[str(copy.original.path)] for file, copy in self._copies.items()}

    def in_place_of(self, order: Order, print_set: PrintSet) -> Iterator[Order]:
        """A copy takes its original's name, since a helper may have named it for one learner."""
        original = order.material
        if not (copy := self._chosen.get((print_set, original.file))):
            yield order
            return
        look = replace(copy.look, font=order.variant.font)  # a stamp has a font's name in small letters
        is_as_it_is = _fits(copy, print_set.paper)
        material = replace(copy.worksheet, name=original.name)
        yield replace(order, material=material, repaired_in=look if is_as_it_is else None)
        if order.variant.tactile and is_activity(original):
            yield replace(order, formats=("png",))  # only an activity gives sheets for swell paper

    def _unused(self, copy: Copy) -> Problem:
        original, file = copy.original.path.name, copy.worksheet.file
        if copy.is_of_teachers_file:
            message = f"it is a copy of {original}, which is the teacher's, so no learner gets it"
            return Problem(message, "if it is for learners, give it by its own name too", file)
        rivals = (
            c for c in self._chosen.values() if c.original == copy.original and reads_alike(c.look, copy.look)
        )
        if rival := next(rivals, None):
            path = rival.found.path
            used = (
                f"the one in {path.parent.name or 'this folder'}"
                if path.name == copy.found.path.name
                else path.name
            )
            message = f"nobody gets this copy of {original}, since {used} is in the same look, and was used"
            return Problem(message, "to use this one, leave the other out", file)
        message = (
            f"nobody gets this copy of {original}, since no learner has its look: {copy.look.describe()}"
        )
        return Problem(message, "give a learner that look in the class list, or leave the copy out", file)


def _merit(copy: Copy, print_set: PrintSet) -> tuple[bool, bool, bool, float]:
    """Someone's work counts before all else, and of two that are alike, the one that was saved last."""
    is_exact = is_same_look(copy.look, print_set.variant)
    return copy.has_other_words, _fits(copy, print_set.paper), is_exact, copy.found.path.stat().st_mtime


def _fits(copy: Copy, paper: Paper) -> bool:
    return all(abs(own.height - paper.height) < _NEARLY_THE_SAME for own in copy.papers)


def _given(copy: Copy, sets: Sequence[PrintSet], hidden: LearnerNames | None) -> Problem:
    members = sorted((member for print_set in sets for member in print_set.members), key=lambda m: m.row)
    message = (
        f"this copy was used in place of {copy.original.path.name} for {', '.join(m.label for m in members)}"
    )
    if copy.is_reworded:
        message += ". Its words differ much from the original's, so see that it is the same task"
    # Out of its sentence, nothing shows whether "rose" was a name.
    elif lacks := [w for w in copy.lacks if not (hidden and any(hidden.mentions(w, is_a_person=True)))]:
        message += f". It lacks these words of the original: {listed(lacks, _MOST_WORDS)}"
    return Problem(message, file=copy.worksheet.file)


def _other_paper(copy: Copy, sets: Sequence[PrintSet]) -> Iterator[Problem]:
    own = " and ".join(sorted(paper.name for paper in copy.papers))
    for print_set in (s for s in sets if s.has_pages and copy.papers != {s.paper}):
        paper, file = print_set.paper.name, copy.worksheet.file
        if _fits(copy, print_set.paper):
            message = f"this copy is set for {own} paper, and goes as it is to {print_set.rows}, on {paper}"
            yield Problem(message, "print it at 100%, and see that nothing is cut off", file)
        else:
            message = (
                f"this copy is on {own} paper, so for {print_set.rows} it was set again on {paper}, "
                "with its words and pictures"
            )
            yield Problem(message, f"look through it, or to use it as it is, give them {own} paper", file)
