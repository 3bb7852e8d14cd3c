"""The note at the top of an export: what is here, who gets what, and how to print and edit."""

from collections.abc import Iterable, Iterator, Sequence

from handoutkit.braille import ON_DRAFTS
from handoutkit.colours import WHITE
from handoutkit.content.nodes import Content
from handoutkit.handouts.forms import Form, all_formats
from handoutkit.handouts.notes import (
    ON_BOOKS,
    ON_BRAILLE,
    ON_SCREENS,
    ON_SWELL_PAPER,
    bullets,
    note,
    part,
    sentence,
)
from handoutkit.handouts.requests import Plan
from handoutkit.paper import A4, paper_for
from handoutkit.writers.formats import BRAILLE

_ON_PAGES = [
    "Partners who need different sizes play together on the larger set: "
    "its board, cards and counters. Each keeps their own pages of rules.",
    "The pages are the same in each kind of file. Open .docx in Word and .odt in LibreOffice. "
    "A .png file is a picture of one page of a board or grid, or of things to cut out.",
]
_EDITING = [
    "Open a .docx or .odt file and type. Cards and grids are ordinary tables.",
    "To change all the body text, change the Normal style. LibreOffice calls it Default Paragraph Style.",
    "Use the heading styles for headings, so that screen readers find them.",
    "Exporting again never replaces a file that you have edited.",
    "To get your edited file in another size, use the command handoutkit adapt.",
]


def export_note(activities: Sequence[Content], plan: Plan) -> bytes:
    forms = plan.forms
    formats, printed = all_formats(forms), [form for form in forms if form.has_pages]
    has_pages = bool(printed)
    parts = [
        part(
            "What is here",
            sentence("These activities come in forms that different learners can read:"),
            bullets(f"{activity.title}, in the files named {activity.name}" for activity in activities),
            sentence(
                "The players folder has the pages for learners. "
                "The teacher folder has notes and answers, so keep it apart."
            ),
        ),
        part(
            "Who gets what",
            sentence("Give each learner the files from the players folder that suits them:"),
            bullets(f"{form.name}: {form.variant.describe()}" for form in forms),
            *map(sentence, _ON_PAGES * has_pages),
        ),
    ]
    advice = {
        "How to print": [*_printing(printed), *_papers_to_load(printed, plan)] if printed else [],
        "Files to send": [*ON_SCREENS * ("html" in formats), *[ON_BOOKS] * ("epub" in formats)],
        "Files to emboss": [*_embossing(forms)],
        "How to edit": _EDITING * has_pages,
    }
    paper = min((form.paper or A4 for form in forms), key=lambda paper: paper.width)
    return note([*parts, *(part(title, bullets(lines)) for title, lines in advice.items() if lines)], paper)


def _embossing(forms: Sequence[Form]) -> Iterator[str]:
    if any(form.has_braille for form in forms):
        yield ON_DRAFTS
    if kinds := _names_by((form.braille.describe(), form) for form in forms if BRAILLE in form.formats):
        yield ON_BRAILLE
        for kind, names in kinds.items():
            yield (
                f"In {names} it is {kind}."
                if len(kinds) > 1
                else f"It is {kind}, and is the same in every look."
            )
    if any(form.has_swell_sheets for form in forms):
        yield ON_SWELL_PAPER


def _names_by(facts: Iterable[tuple[str, Form]]) -> dict[str, str]:
    """Each fact, with the names of the forms that it is true of."""
    names: dict[str, list[str]] = {}
    for fact, form in facts:
        names.setdefault(fact, []).append(form.name)
    return {fact: ", ".join(each) for fact, each in names.items()}


def _printing(forms: Sequence[Form]) -> Iterator[str]:
    papers = _names_by(((form.paper or A4).name, form) for form in forms)
    for paper, names in papers.items():
        what = f" {names}" * (len(papers) > 1)
        yield f"Print{what} on {paper} paper, on one side, at 100% or Actual size. Never choose Fit to page."
    yield "Print only the pages that you need. An adult should cut along the dashed lines."
    yield "Each .png sheet has a bar that measures 50 mm when the scale is right."


def _papers_to_load(forms: Sequence[Form], plan: Plan) -> Iterator[str]:
    """A learner's row comes before the look's own colour."""
    for variant in dict.fromkeys(form.variant for form in forms):
        own = paper_for(variant.colours)
        takers = (learner for learner, form in plan.recipients if form.variant == variant and form.has_pages)
        colours = list(dict.fromkeys(learner.needs.paper_colour or own for learner in takers)) or [own]
        use = f"Use {' or '.join(colours)} paper for {variant.name}" + ", as the class list says" * (
            colours != [own]
        )
        if variant.colours.is_dark:
            yield f"{variant.name} is best on a screen. On paper its dark ground takes much ink."
        elif variant.colours.paper != WHITE:
            untick = " In LibreOffice, untick Page background." * (colours != [own])
            yield f"{use}: Word prints no page colour.{untick}"
        elif colours != [own]:
            yield f"{use}."
