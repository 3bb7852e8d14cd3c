"""A document, the look that it is held to, and the facts about it that several rules need."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from handoutkit import marks
from handoutkit.estimate.clusters import is_watermark
from handoutkit.estimate.concealment import Concealment
from handoutkit.estimate.needs import Needs
from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.tables import is_square_grid
from handoutkit.office.model import Paragraph, Run, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.own_parts import OwnParts
from handoutkit.office.text import readable_runs
from handoutkit.variant import Variant

_SPACER = 0.6  # of the body's size; an empty paragraph in smaller type was made small on purpose
_USUAL_SIZE = 12  # points; the body counts as no larger, so a plain empty line in large print is no spacer


class Scope:
    """`body_size` and `body_is_bold` tell how most letters were set when the file was opened."""

    def __init__(self, document: OfficeDocument, variant: Variant) -> None:
        self.document, self.variant = document, variant
        self.own = OwnParts(document)
        self.ruler = Ruler(document.tab_interval)
        self.needs = Needs(document, variant, self.ruler)
        self._all: list[Paragraph] = []  # the document makes a new list whenever one is added or removed
        self._read: list[Paragraph] = []
        self._grids: dict[Table, bool] = {}
        running = (
            d for flow in document.flows if flow.is_running for p in flow.paragraphs for d in p.drawings
        )
        self._unread = {label.flow for drawing in filter(is_watermark, running) for label in drawing.labels}
        self._unread |= {flow for flow in document.flows if flow.kind == "comment"}
        sizes: Counter[float] = Counter()
        boldness = 0
        for paragraph in self.paragraphs:
            for run in () if self.own.in_piece(paragraph) else paragraph.runs:
                letters = sum(map(str.isalnum, run.text))
                sizes[run.was.size] += letters
                boldness += letters if run.was.bold else -letters
        self.body_size = max(sorted(+sizes), key=sizes.__getitem__, default=variant.size)
        self.body_is_bold = boldness > 0

    @property
    def paragraphs(self) -> list[Paragraph]:
        """Those that are to be read on the page, so not the comments or a watermark."""
        paragraphs = self.document.paragraphs
        if not self._unread:
            return paragraphs
        if self._all is not paragraphs:
            self._all, unread = paragraphs, self._unread
            self._read = [p for p in paragraphs if p.flow not in unread and p.flow.root not in unread]
        return self._read

    @cached_property
    def printed(self) -> list[tuple[Paragraph, Run]]:
        """Every run that a reader sees. It is listed once, so it is for checks alone: steps add runs."""
        return [(paragraph, run) for paragraph in self.paragraphs for run in readable_runs(paragraph)]

    @cached_property
    def concealment(self) -> Concealment:
        """It goes by the file as it was read, so ask before anything is changed."""
        return Concealment(self.document, self.paragraphs, self.body_size)

    def where(self, is_faulty: Callable[[Run], object]) -> list[Paragraph]:
        return [paragraph for paragraph, run in self.printed if is_faulty(run)]

    def is_square_grid(self, table: Table) -> bool:
        if table not in self._grids:
            self._grids[table] = not self.own.is_piece(table) and is_square_grid(table)
        return self._grids[table]

    def is_spacer(self, paragraph: Paragraph) -> bool:
        """Whether it has no text, and was made small so as to take no room."""
        if paragraph.marker or paragraph.text.strip():
            return False
        if self.own.has_style(paragraph, marks.TABLE_GAP, marks.CARD_SHAPES, marks.CARD_PICTURE):
            return True
        is_small = paragraph.mark.format.size < min(self.body_size, _USUAL_SIZE) * _SPACER
        return is_small and not paragraph.is_style
