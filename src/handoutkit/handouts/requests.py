"""What `export`, `adapt` or `preview` was asked for → the forms to make, and whom they are for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from handoutkit.braille import Braille, choose_braille
from handoutkit.handouts.forms import Form, all_formats
from handoutkit.handouts.programs import check_braille, require_printer
from handoutkit.paper import A4, Paper, find_paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import Variant, find_variants, main_variants
from handoutkit.writers.formats import BRAILLE, FORMATS, PAGELESS, choose_formats

if TYPE_CHECKING:
    from handoutkit.readers.classlist.learners import Learner


class Offer(NamedTuple):
    """What a job can make, and what it makes unasked."""

    known_formats: Sequence[str]
    formats: tuple[str, ...]
    paper: Paper | None  # None keeps each file's own
    looks: Sequence[str] = ()  # by default the main ones
    is_a_picture: bool = False  # of printed pages, whatever formats a learner has


EXPORT = Offer(FORMATS, ("docx", "odt", "png"), A4)
ADAPT = Offer(("docx", "odt", "pdf", *PAGELESS), (), None, ("large-print",))
PREVIEW = Offer(("pdf",), ("pdf",), A4, is_a_picture=True)


@dataclass
class Plan:
    forms: list[Form]
    recipients: list[tuple["Learner", Form]] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    other_paper: list[Problem] = field(default_factory=list)  # those warnings that a row's paper has won

    @property
    def formats(self) -> tuple[str, ...]:
        return all_formats(self.forms)

    @property
    def longest_name(self) -> str:
        return max((form.name for form in self.forms), key=len)


class Choices(NamedTuple):
    """A request, once it has been understood. What was not stated is empty."""

    looks: list[Variant]
    formats: tuple[str, ...]
    paper: Paper | None
    braille: Braille
    has_grade: bool


@dataclass(frozen=True, kw_only=True)
class Request:
    """A job's options, as they were given."""

    offer: Offer
    variants: Iterable[Variant | str] = ()
    formats: Iterable[str] = ()
    paper: Paper | str | None = None
    braille: str | None = None
    braille_table: str | None = None
    braille_page: str | None = None
    learners: Iterable[str] = ()
    class_list: Path | str | None = None
    ignore_columns: Iterable[str] = ()
    encoding: str | None = None

    def plan(self) -> Plan:
        """Fails before any work is done, if the options cannot be used or a program is missing."""
        choices = Choices(
            find_variants(self.variants),
            choose_formats(self.formats, (), self.offer.known_formats),
            find_paper(self.paper) if self.paper else None,
            choose_braille(self.braille, self.braille_table, self.braille_page),
            bool(self.braille),
        )
        plan = self._for_learners(choices) or _for_looks(choices, self.offer)
        require_printer(plan.formats)
        plan.warnings += check_braille(choices.braille, plan.formats, (form.variant for form in plan.forms))
        return plan

    def _for_learners(self, choices: Choices) -> Plan | None:
        names = [self.learners] if isinstance(self.learners, str) else list(self.learners)
        ignored = list(self.ignore_columns)
        if not names:
            if self.class_list or ignored:
                message = "a class list is read only to find learners, and none was named"
                raise HandoutError.of(message, "name a learner, or make a pack for the whole class")
            return None
        if not self.class_list:
            raise HandoutError.of("a learner was named, but no class list", "choose the list that has them")
        from handoutkit.handouts.learners_forms import plan_for_learners
        from handoutkit.inputs.named_learners import find_learners

        path = Path(self.class_list)
        return plan_for_learners(
            find_learners(names, path, self.encoding, ignored), path, choices, self.offer
        )


def form_of(look: Variant, choices: Choices, offer: Offer) -> Form:
    return Form(look, choices.paper or offer.paper, choices.formats or offer.formats, choices.braille)


def _for_looks(choices: Choices, offer: Offer) -> Plan:
    looks = choices.looks or find_variants(offer.looks or main_variants())
    first, *others = (form_of(look, choices, offer) for look in looks)
    if not choices.looks:  # braille is the same in every look, so only the first of the usual ones has it
        in_print = tuple(format for format in first.formats if format != BRAILLE)
        others = [replace(form, formats=in_print) for form in others if in_print]
    return Plan([first, *others])
