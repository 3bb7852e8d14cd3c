"""What a job asks to have made, and what it gets back."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from handoutkit.marks import Audience
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.printing.queue import PrintJob
from handoutkit.variant import Variant

if TYPE_CHECKING:
    from handoutkit.inputs.materials import Material


@dataclass(frozen=True, eq=False)
class Order:
    """One activity or worksheet in one look, for one audience.

    With no audience, an activity is made for its players, and a worksheet for whomever it is meant for.
    With no paper, an activity is set on A4, and a worksheet keeps its own.
    """

    material: "Material"
    variant: Variant
    paper: Paper | None
    formats: tuple[str, ...]
    audience: Audience | None = None
    language: str = ""  # of what handoutkit adds; by default the material's own


class Handout(NamedTuple):
    """A finished file."""

    name: str
    data: bytes


@dataclass
class Made:
    files: list[Handout] = field(default_factory=list)
    to_print: list[PrintJob] = field(default_factory=list)
    report: Report = field(default_factory=Report)

    def tell_printer(self, order: Order, in_colour: bool, has_pieces: bool) -> None:
        """Report what a cover note must say of these files."""
        if in_colour:
            self.report.in_colour += (file.name for file in self.files)
            self.report.in_colour += (job.pdf_name for job in self.to_print)
        if has_pieces and order.audience == "players":
            self.report.games.append(order.material.name)
