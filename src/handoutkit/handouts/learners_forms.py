"""What named learners get outside a pack. As in one, a learner's row comes before the options."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from handoutkit.handouts.forms import Form, merged, tagged_apart
from handoutkit.handouts.print_sets import PrintSet, learners_sets, overruled_grades, unused_choices
from handoutkit.handouts.requests import Choices, Offer, Plan, form_of
from handoutkit.paper import A4, paper_for
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist.learners import Learner
from handoutkit.readers.classlist.reader import ClassList
from handoutkit.writers.formats import BRAILLE

_DOCUMENT = ("docx",)  # to `adapt`, this is a copy in its file's own format


def plan_for_learners(named: ClassList, file: Path, choices: Choices, offer: Offer) -> Plan:
    """Looks that were chosen beside the learners are made too."""
    offer = offer._replace(formats=offer.formats or _DOCUMENT)
    plan = Plan([], warnings=list(named.warnings))
    own = [_form_for(learner, file, choices, offer, plan) for learner in named.learners]
    others = [form_of(look, choices, offer) for look in choices.looks]
    forms = tagged_apart([*own, *others], choices.paper or offer.paper, choices.braille)
    plan.forms, plan.recipients = merged(forms), list(zip(named.learners, forms, strict=False))
    plan.warnings += overruled_grades(named, choices.braille, file) + plan.other_paper
    return plan


def _form_for(learner: Learner, file: Path, choices: Choices, offer: Offer, plan: Plan) -> Form:
    """Adds to the plan's warnings whatever was asked for, in the row or beside it, and will not be so."""
    usual = form_of(learner.variant, choices, offer)
    (in_pack,) = learners_sets(ClassList((learner,), ()), usual.formats, A4, choices.braille, names=False)
    # More formats take nothing from a learner, so those that were chosen join the row's.
    in_pack.formats = tuple(dict.fromkeys((*in_pack.formats, *choices.formats)))
    if offer.is_a_picture and in_pack.formats == (BRAILLE,):
        message = f"row {learner.row} has only braille, so there are no printed pages to show"
        raise HandoutError.of(message, "choose another learner, or a look", file)
    possible = tuple(format for format in in_pack.formats if format in offer.known_formats)
    form = Form(learner.variant, learner.paper or usual.paper, possible or offer.formats, in_pack.braille)
    if offer.is_a_picture:
        plan.warnings += _not_shown(learner, replace(form, formats=in_pack.formats), file)
    else:
        plan.warnings += (*_unused_in_row(in_pack, file), *_not_given(learner, form, choices, file))
    if choices.paper and form.has_pages and form.paper and form.paper != choices.paper:
        message = f"row {learner.row} asks for {form.paper.name} paper, so {choices.paper.name} is not used"
        plan.other_paper.append(Problem(message, "change the row if it is out of date", str(file)))
    return form


def _unused_in_row(in_pack: PrintSet, file: Path) -> Iterator[Problem]:
    """Only a pack has PDFs that leave the ground to the paper."""
    if in_pack.has_pages and in_pack.has_other_paper:
        ground = paper_for(in_pack.variant.colours)
        message = (
            f"for {in_pack.rows} the paper is {in_pack.paper_colour}, but files keep their {ground} ground"
        )
        yield Problem(message, "print them without the page colour, or make a pack with PDFs", str(file))
        in_pack = replace(in_pack, paper_colour=ground)
    yield from unused_choices([in_pack], file)


def _not_shown(learner: Learner, form: Form, file: Path) -> Iterator[Problem]:
    if not form.has_pages:
        message = f"row {learner.row} has nothing on paper, and the picture shows its look as printed pages"
        yield Problem(message, "to see it on a screen, make the file itself", str(file))


def _not_given(learner: Learner, form: Form, choices: Choices, file: Path) -> Iterator[Problem]:
    if "png" in learner.formats and "png" not in form.formats:
        message = f"row {learner.row} asks for PNG sheets, which only an activity's boards and cards have"
        yield Problem(message, "print the copy that was made instead", str(file))
    if choices.has_grade and form.has_braille and form.braille.grade != choices.braille.grade:
        message = f"row {learner.row} asks for {form.braille.grade} braille, and gets that"
        yield Problem(message, "change the row if it is out of date", str(file))
