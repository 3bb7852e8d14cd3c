"""What a job asks to have made, and what it gets back."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from handoutkit.braille import Braille
from handoutkit.inputs.worksheets import Worksheet, is_activity
from handoutkit.marks import Audience
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Problem
from handoutkit.variant import Variant
from handoutkit.writers.formats import PAGELESS

if TYPE_CHECKING:
    from handoutkit.inputs.answer_pages import AnswersOnPaper
    from handoutkit.inputs.learner_names import LearnerNames
    from handoutkit.inputs.materials import Material
    from handoutkit.printing.binding import Printed


@dataclass(frozen=True, eq=False)
class Order:
    """One activity or worksheet in one look, for one audience.

    With no audience, an activity is made for its players.
    With no paper, an activity is set on A4, and any other file keeps its own.
    """

    material: "Material"
    variant: Variant
    paper: Paper | None
    formats: tuple[str, ...]
    audience: Audience | None = None
    language: str = ""  # of what handoutkit adds; by default the material's own
    names_to_hide: "LearnerNames | None" = None
    is_likely_key: bool = False  # by the name or folder of its material
    braille: Braille = Braille()  # noqa: RUF009 (frozen, so safe to share)
    # These are for a pack.
    bound_on: str = ""  # the colour of the paper, if its PDF goes to the print room too
    answers: "AnswersOnPaper | None" = None  # that lie at the back of its material
    repaired_in: Variant | None = None  # if its material is a copy in this look, to be given as it is

    def by_medium(self) -> "tuple[Order | None, Order | None]":
        """The part of it that is set on paper, and the part that is not."""
        is_scan = not is_activity(self.material) and has_teachers_part(self.material)
        pageless = tuple(format for format in self.formats if format in PAGELESS)
        if not pageless or (is_scan and self.audience == "teacher"):  # who gets its pages, in a DOCX
            return self, None
        has_sheets = is_activity(self.material) and self.audience != "teacher"
        others = tuple(f for f in self.formats if f not in PAGELESS and (f != "png" or has_sheets))
        return replace(self, formats=others) if others else None, replace(self, formats=pageless)

    def if_meant_to_be_felt(self) -> list[Problem]:
        """For print that comes with no raised sheets. Nobody must take the one for the other."""
        if not self.variant.tactile or self.audience == "teacher":
            return []
        message = f"in {self.variant.name} these pages are ordinary print, for a sighted partner"
        advice = (
            "only an activity's boards and cards are made for swell paper, in the format png; "
            "for the words, ask for the format brf"
        )
        return [Problem(message, advice, self.material.file)]


def has_teachers_part(material: "Material") -> bool:
    """An activity has notes and keys, and a scan has its pages, to read the draft against."""
    return not isinstance(material, Worksheet) and (not material.imported or bool(material.imported.scans))


def longest_ending(variant: Variant, formats: Collection[str] = ()) -> str:
    """The most that may follow a material's name in the name of a file, with room to number a twin."""
    return f" (2)-{variant.name}" + ("-counters-100.png" if "png" in formats else "-teacher.docx")


class Handout(NamedTuple):
    """A finished file."""

    name: str
    data: bytes


@dataclass
class Made:
    files: list[Handout] = field(default_factory=list)
    to_print: list[PrintJob] = field(default_factory=list)
    report: Report = field(default_factory=Report)
    for_print_room: list[PrintJob] = field(default_factory=list)  # which may differ from those to print
    to_bind: "dict[str, Printed]" = field(default_factory=dict)  # what came of those, by the PDF's name

    @staticmethod
    def nothing(file: Path | str, problem: Problem) -> "Made":
        return Made(report=Report(errors=[replace(problem, file=str(file))]))

    def include(self, other: "Made") -> None:
        self.files += other.files
        self.to_print += other.to_print
        self.for_print_room += other.for_print_room
        self.report.include(other.report)

    def tell_printer(self, order: Order, in_colour: bool, has_pieces: bool, type_size: float = 0) -> None:
        """Report what a cover note must say of these files."""
        names = [file.name for file in self.files] + [job.pdf_name for job in self.to_print]
        if in_colour:
            self.report.in_colour += names
        if type_size > order.variant.size:
            self.report.larger += ((name, type_size) for name in names)
        if has_pieces and order.audience == "players":
            self.report.games.append(order.material.name)
