"""The note at the top of an export: what is here, who gets what, and how to print and edit."""

from collections.abc import Iterator, Sequence

from handoutkit.colours import WHITE
from handoutkit.content.nodes import Content
from handoutkit.handouts.notes import bullets, note, paper_colour, part, sentence
from handoutkit.paper import Paper
from handoutkit.variant import Variant


def export_note(activities: Sequence[Content], variants: Sequence[Variant], paper: Paper) -> bytes:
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
            bullets(f"{variant.name}: {variant.describe()}" for variant in variants),
            sentence(
                "Partners who need different sizes play together on the larger set: "
                "its board, cards and counters. Each keeps their own pages of rules."
            ),
            sentence(
                "The pages are the same in each kind of file. Open .docx in Word and .odt in LibreOffice. "
                "A .png file is a picture of one page of a board or grid, or of things to cut out."
            ),
        ),
        part("How to print", bullets(_printing(variants, paper))),
        part(
            "How to edit",
            bullets(
                [
                    "Open a .docx or .odt file and type. Cards and grids are ordinary tables.",
                    "To change all the body text, change the Normal style. "
                    "LibreOffice calls it Default Paragraph Style.",
                    "Use the heading styles for headings, so that screen readers find them.",
                    "Exporting again never replaces a file that you have edited.",
                    "To get your edited file in another size, use the command handoutkit adapt.",
                ]
            ),
        ),
    ]
    return note(parts, paper)


def _printing(variants: Sequence[Variant], paper: Paper) -> Iterator[str]:
    yield f"Print on {paper.name} paper, on one side, at 100% or Actual size. Never choose Fit to page."
    yield "Print only the pages that you need. An adult should cut along the dashed lines."
    yield "Each .png sheet has a bar that measures 50 mm when the scale is right."
    for variant in variants:
        if variant.colours.is_dark:
            yield f"{variant.name} is best on a screen. On paper its dark ground takes much ink."
        elif variant.colours.paper != WHITE:
            yield f"Use {paper_colour(variant)} paper for {variant.name}: Word prints no page colour."
