"""The print folder of a pack: all of one learner's sheets in one PDF, and one for the rest of the class."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from handoutkit.batch import Batch
from handoutkit.colours import is_vivid
from handoutkit.handouts.orders import Handout, Order
from handoutkit.handouts.pack_contents import PackContents
from handoutkit.handouts.print_sets import PrintSet
from handoutkit.inputs.stamped_looks import is_same_look
from handoutkit.names import distinct, in_unicode
from handoutkit.output import Report
from handoutkit.paper import WHITE_PAPER, Paper
from handoutkit.problems import HandoutError, Problem, listed
from handoutkit.textfile import tidy
from handoutkit.variant import look

if TYPE_CHECKING:
    from handoutkit.handouts.slips import Slip
    from handoutkit.printing.binding import Printed

_FOLDER, _CLASS_SET = "print", "class-set"
_MOST_MISSING = 2  # handouts that a slip names


class BoundFile(NamedTuple):
    path: str  # in the zip
    label: str
    copies: int = 1
    row: int = 0  # the class set has none


@dataclass(eq=False)
class Bundle:
    """The files that differ only in their slips."""

    sets: list[PrintSet]
    files: list[BoundFile] = field(default_factory=list)
    handouts: dict[str, int] = field(default_factory=dict)  # the sheets of each, by the name of its PDF
    missing: list[str] = field(default_factory=list)
    needs_colour: bool = False
    stems: set[str] = field(default_factory=set)  # of its handouts' names, in any of its sets

    @property
    def sheets(self) -> int:
        """In one copy, with the slip."""
        return 1 + sum(self.handouts.values())


class PrintRoom:
    """`places` has each input's place in the order given, and `usual_paper` is that of the class."""

    def __init__(
        self, orders: Mapping[Order, PrintSet], places: Mapping[str, int], usual_paper: Paper
    ) -> None:
        self._orders: dict[PrintSet, list[Order]] = {}
        for order in sorted((o for o in orders if o.bound_on), key=lambda o: places[o.material.file]):
            self._orders.setdefault(orders[order], []).append(order)
        self._printed: dict[Order, dict[str, Printed]] = {}
        self._usual_paper = usual_paper

    def take(self, order: Order, printed: Mapping[str, "Printed"]) -> None:
        self._printed.setdefault(order, {}).update(printed)

    def bind(self, contents: PackContents, report: Report, batch: Batch) -> list[Bundle]:
        """Add the files to the pack. Without their slips there are none, and the folders are printed from."""
        if not (bundles := self._bundles()):
            return []
        from handoutkit.handouts.slips import printed_slips
        from handoutkit.printing.binding import Binding

        with ExitStack() as files:
            bindings = {}
            for bundle in bundles:
                handouts = self._handouts(bundle.sets[0])
                bindings[bundle] = files.enter_context(Binding(list(handouts.values())))
                bundle.handouts = dict(zip(handouts, bindings[bundle].sheets, strict=True))
                is_ink_coloured = is_vivid(bundle.sets[0].variant.colours.ink)
                bundle.needs_colour = is_ink_coloured or not handouts.keys().isdisjoint(report.in_colour)
            slips = [_slip(file, bundle) for bundle in bundles for file in bundle.files]
            try:
                pages = iter(enumerate(printed_slips(slips, files), 1))
            except HandoutError as error:
                cause = error.problems[0]
                report.errors.append(
                    Problem(f"the print folder, as its slips failed: {cause.message}", cause.advice)
                )
                return []
            for bundle in bundles:
                orders = self._orders[bundle.sets[0]]
                shares = {o.material.file: len(p.pdf) for o in orders for p in self._printed[o].values()}
                with bindings.pop(bundle) as binding:
                    for file, (done, slip) in zip(bundle.files, pages, strict=False):
                        title = tidy(in_unicode(f"{file.label}: handouts to print"))
                        contents.add_bound(Handout(file.path, binding.behind(slip, title)), shares)
                        batch.on_progress("Binding for the print room", done, len(slips))
        report.warnings += _unprintable_names(bundles)
        return bundles

    def _handouts(self, print_set: PrintSet) -> dict[str, "Printed"]:
        return {name: pdf for order in self._orders[print_set] for name, pdf in self._printed[order].items()}

    def _bundles(self) -> list[Bundle]:
        sets = [print_set for print_set in self._orders if self._handouts(print_set)]
        standard = [s for s in sets if self._is_standard(s)]
        # One whose PDFs did not all come out as the others' did cannot share their file.
        shared = [s for s in standard if self._missing(s) == self._missing(standard[0])]
        bundles = [Bundle(shared)] * bool(shared) + [Bundle([s]) for s in sets if s not in shared]
        if shared:
            copies = sum(len(print_set.members) for print_set in shared)
            bundles[0].files.append(BoundFile(f"{_FOLDER}/{_CLASS_SET}.pdf", "Class set", copies))
        own = [(b, member) for b in bundles if not b.files for member in b.sets[0].members]
        _, *names = distinct([_CLASS_SET, *(member.folder.rpartition("/")[2] for _, member in own)])
        for (bundle, member), name in zip(own, names, strict=True):
            bundle.files.append(BoundFile(f"{_FOLDER}/{name}.pdf", member.label, row=member.row))
        for bundle in bundles:
            bundle.missing = self._missing(bundle.sets[0])
            bundle.stems = {PurePath(name).stem for s in bundle.sets for name in self._handouts(s)}
        return bundles

    def _missing(self, print_set: PrintSet) -> list[str]:
        return [order.material.name for order in self._orders[print_set] if not self._printed[order]]

    def _is_standard(self, print_set: PrintSet) -> bool:
        is_usual_paper = (print_set.paper, print_set.paper_colour) == (self._usual_paper, WHITE_PAPER)
        return is_usual_paper and is_same_look(print_set.variant, look())


def _slip(file: BoundFile, bundle: Bundle) -> "Slip":
    from handoutkit.handouts.slips import Slip

    print_set = bundle.sets[0]
    whose = (
        f"Row {file.row} of the class list" if file.row else f"Copies: {file.copies}, one for each learner"
    )
    lines = [
        *[whose] * (file.label != f"Row {file.row}"),
        f"Paper: {print_set.paper.name}, {print_set.paper_colour}",
        f"Sheets: {bundle.sheets}, counting this slip",
        f"Print {'in colour, ' * bundle.needs_colour}on both sides, at 100%. Keep the blank pages.",
        *[f"Missing: {listed(bundle.missing, _MOST_MISSING)}"] * bool(bundle.missing),
    ]
    return Slip(file.label, tuple(lines), print_set.paper)


def _unprintable_names(bundles: Sequence[Bundle]) -> Iterator[Problem]:
    from handoutkit.typography.glyphs import is_drawable

    files = (file for bundle in bundles for file in bundle.files)
    if rows := sorted(f.row for f in files if not all(map(is_drawable, filter(str.isalpha, f.label)))):
        message = (
            f"this computer seems to have no font for the name in row {', '.join(map(str, rows))} "
            "of the class list, so its slip may show only the row"
        )
        yield Problem(message, "write the name on the slip")
