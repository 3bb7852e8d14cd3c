"""Who in a pack gets the same files, and in which folder."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from handoutkit.braille import Braille
from handoutkit.names import distinct, folder_name
from handoutkit.paper import WHITE_PAPER, Paper, paper_for
from handoutkit.problems import Problem
from handoutkit.readers.classlist.learners import Learner
from handoutkit.readers.classlist.media import ON_PAPER
from handoutkit.readers.classlist.meeting import is_the_looks_paper
from handoutkit.readers.classlist.reader import ClassList
from handoutkit.variant import Variant, look
from handoutkit.writers.formats import BRAILLE, ON_SCREEN, PAGELESS


class Member(NamedTuple):
    label: str
    folder: str
    row: int = 0


@dataclass(eq=False)
class PrintSet:
    """Those who get the same files on the same paper, or in the same braille."""

    variant: Variant
    paper: Paper
    formats: tuple[str, ...]
    braille: Braille
    paper_colour: str = WHITE_PAPER
    members: list[Member] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    braille_pages: dict[str, int] = field(default_factory=dict)  # of each file

    @property
    def copies(self) -> str:
        return "1 copy" if len(self.members) == 1 else f"{len(self.members)} copies"

    @property
    def rows(self) -> str:
        return f"row{'s' * (len(self.members) > 1)} {', '.join(str(member.row) for member in self.members)}"

    @property
    def has_pages(self) -> bool:
        return not PAGELESS.keys() >= set(self.formats)

    @property
    def has_other_paper(self) -> bool:
        """Whether the class list puts a coloured look on paper of another colour."""
        own = paper_for(self.variant.colours)
        return own not in (WHITE_PAPER, self.paper_colour) and not is_the_looks_paper(
            self.paper_colour, self.variant.colours
        )

    def describe(self, size: float) -> str:
        """Its look as it is on paper, with the size that its type really has."""
        variant, colours = replace(self.variant, size=size), self.variant.colours
        if self.paper_colour != paper_for(colours):
            name = f"{colours.name.partition('-on-')[0]}-on-{self.paper_colour}"
            variant = replace(variant, colours=replace(colours, name=name))
        return variant.describe()

    @property
    def to_send(self) -> list[str]:
        return [file for file in self.files if file.rpartition(".")[2] in ON_SCREEN]

    @property
    def to_emboss(self) -> list[str]:
        return list(self.braille_pages)

    @property
    def to_swell(self) -> list[str]:
        return [file for file in self.files if self.variant.tactile and file.endswith(".png")]

    @property
    def to_print(self) -> list[str]:
        others = {*self.to_send, *self.to_emboss, *self.to_swell}
        return [file for file in self.files if file not in others]


def learners_sets(
    class_list: ClassList, formats: tuple[str, ...], paper: Paper, braille: Braille, names: bool
) -> list[PrintSet]:
    learners = class_list.learners
    labels = [learner.name if names else f"Row {learner.row}" for learner in learners]
    sets: dict[object, PrintSet] = {}
    for learner, label, folder in zip(learners, labels, distinct(map(folder_name, labels)), strict=True):
        own_braille = replace(braille, grade=learner.needs.grade or braille.grade)
        colour = learner.needs.paper_colour or paper_for(learner.variant.colours)
        needs = learner.variant, learner.paper or paper, _formats_of(learner, formats), own_braille, colour
        sets.setdefault(needs, PrintSet(*needs)).members.append(
            Member(label, f"learners/{folder}", learner.row)
        )
    return list(sets.values())


def _formats_of(learner: Learner, usual: tuple[str, ...]) -> tuple[str, ...]:
    """The look "tactile" is in its sheets alone, so it always has them."""
    on_paper = [format for format in usual if format not in PAGELESS] or ["docx"]
    own = [each for format in learner.formats for each in (on_paper if format == ON_PAPER else [format])]
    return tuple(dict.fromkeys([*(own or usual), *["png"] * learner.variant.tactile]))


def unused_choices(sets: Iterable[PrintSet], file: Path) -> Iterator[Problem]:
    """What a row asks for, and its files do not give."""
    for each in sets:
        rows, colours = each.rows, each.variant.colours
        if each.has_pages and each.has_other_paper:
            message = (
                f"for {rows} the look is {colours.in_words} and the paper is {each.paper_colour}, "
                f"so it is printed on {each.paper_colour} paper, with no {paper_for(colours)} ground"
            )
            yield Problem(
                message, f"for {paper_for(colours)}, take the colour out of the paper column", str(file)
            )
        if not each.has_pages and each.paper_colour != paper_for(colours):
            message = f"for {rows} nothing is printed, so {each.paper_colour} paper is not used"
            advice = 'add "and print" under format, or for a screen give colours such as black-on-cream'
            yield Problem(message, advice, str(file))
        if each.formats == (BRAILLE,) and each.variant != look():
            message = f"for {rows} there is only braille, so {each.variant.name} is not used"
            yield Problem(message, 'for print too, write "braille and print" under format', str(file))
        if each.variant.tactile and not PAGELESS.keys() & each.formats:
            message = f"for {rows} only boards and cards can be felt, and the words are in ordinary print"
            yield Problem(message, "write braille or screen under format", str(file))


def overruled_grades(class_list: ClassList, braille: Braille, file: Path) -> list[Problem]:
    rows = [str(learner.row) for learner in class_list.learners if learner.needs.grade and braille.table]
    message = f"all braille is in the table {braille.table}, whatever the grade in row {', '.join(rows)}"
    return [Problem(message, "make a pack of its own for what needs that table", str(file))] * bool(rows)


def teachers_set(formats: tuple[str, ...], paper: Paper) -> PrintSet:
    """In standard print, and never in braille or as PNG sheets, which hold no notes or keys."""
    documents = tuple(format for format in formats if format not in ("png", BRAILLE)) or ("docx",)
    return PrintSet(look(), paper, documents, Braille(), members=[Member("The teacher", "teacher")])
