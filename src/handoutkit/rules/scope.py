"""A document, the variant that it is held to, and the facts about it that several rules need."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

from handoutkit.office.document import Document
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Cell, Drawing, Paragraph, Run, Table
from handoutkit.paper import Paper
from handoutkit.rules.text import readable_runs
from handoutkit.variant import Variant

_OWN_STYLE = "Table Gap"  # every file that handoutkit exports has it
_SPACER = 0.6  # of the body size
_PIECE_STYLES = {"Card", "Card Shapes", "Card Picture", "Counter", "Grid Cell", "Grid Label"}


class Scope:
    def __init__(self, document: Document, variant: Variant, paper: Paper | None = None) -> None:
        self.document, self.variant, self.paper = document, variant, paper
        self.is_own = _OWN_STYLE in document.style_names
        self.unwrappable: set[Paragraph] = set()  # because something is drawn over them
        self.needs_room = False  # whether any text has changed its size or its place
        self.over_text: set[Drawing] = set()
        self._has_comments = any(flow.kind == "comment" for flow in document.flows)
        self._pieces: dict[Table, bool] = {}
        sizes: Counter[float] = Counter()
        boldness = 0
        for paragraph in self.paragraphs:
            for run in () if self.in_piece(paragraph) else paragraph.runs:
                letters = sum(map(str.isalnum, run.text))
                sizes[run.was.size] += letters
                boldness += letters if run.was.bold else -letters
        self.body_size = max(sorted(+sizes), key=sizes.__getitem__, default=variant.size)
        self.body_is_bold = boldness > 0

    @cached_property
    def growth(self) -> float:
        """It comes from the size that the body has now, so it is 1 for a file that has been adapted."""
        return max(1, self.variant.size / self.body_size)

    @property
    def paragraphs(self) -> list[Paragraph]:
        """Those that are printed, so not the comments."""
        paragraphs = self.document.paragraphs
        return [p for p in paragraphs if p.flow.root.kind != "comment"] if self._has_comments else paragraphs

    @cached_property
    def printed(self) -> list[tuple[Paragraph, Run]]:
        """Every run that a reader sees. Only checks may use this, since fixes change it."""
        return [(paragraph, run) for paragraph in self.paragraphs for run in readable_runs(paragraph)]

    def where(self, is_faulty: Callable[[Run], object]) -> list[Paragraph]:
        return [paragraph for paragraph, run in self.printed if is_faulty(run)]

    def is_piece(self, table: Table) -> bool:
        """Whether this is a board, a grid or a set of cards that handoutkit made."""
        if self.is_own and table not in self._pieces:
            styles = (p.style for cell in table.cells for p in cell.flow.paragraphs)
            self._pieces[table] = not _PIECE_STYLES.isdisjoint(styles)
        return self.is_own and self._pieces[table]

    def in_piece(self, paragraph: Paragraph) -> bool:
        if paragraph.is_style:
            return self.is_own and paragraph.style in _PIECE_STYLES
        return isinstance(cell := paragraph.flow.owner, Cell) and self.is_piece(cell.table)

    def is_spacer(self, paragraph: Paragraph) -> bool:
        """Whether it has no text, and was made small so as to take no room."""
        if paragraph.marker or paragraph.text.strip():
            return False
        if self.is_own and paragraph.style in (_OWN_STYLE, "Card Shapes", "Card Picture"):
            return True
        return not paragraph.is_style and paragraph.mark.format.size < min(self.body_size, 12) * _SPACER

    def restyle(self, looks: Callable[[Paragraph], Callable[[Run], TextFormat]]) -> list[Paragraph]:
        """Give each run the format that `looks` chooses, and tell where a reader will see a change.

        The named styles change too, so that whatever a helper types later matches.
        """
        for style in self.document.styles:
            _restyle(style.all_runs, looks(style))
        changed = [p for p in self.document.paragraphs if _restyle(p.all_runs, looks(p))]
        self.needs_room |= bool(changed)
        return changed


def _restyle(runs: Iterable[Run], look: Callable[[Run], TextFormat]) -> bool:
    is_seen = False
    for run in runs:
        if (new := look(run)) != run.format:
            run.format = new
            is_seen = is_seen or bool(run.text.strip())
    return is_seen
