"""The changes of structure that each format makes in its own XML. `OfficeDocument` updates the model."""

from collections.abc import Sequence
from typing import Protocol

from handoutkit.office.model import Block, Cell, Drawing, Flow, PageField, Paragraph, Run, Table
from handoutkit.set_picture import SetPicture


class Editor(Protocol):
    def new_paragraph(self, flow: Flow, after: Block | None) -> Paragraph: ...

    def copy_paragraph(self, paragraph: Paragraph, flow: Flow, after: Block | None) -> Paragraph:
        """A copy as it was read, without what may stand only once: bookmarks, notes and comments."""

    def new_run(self, paragraph: Paragraph) -> Run: ...

    def runs_after(self, paragraph: Paragraph, run: Run, count: int) -> list[Run]:
        """Empty runs in the look that this one was read with, straight after it."""

    def hide(self, drawing: Drawing) -> None:
        """Keep it in the file, but out of sight in every program. Only a reopened model shows this."""

    def hand_link_to_text(self, box: Drawing) -> bool:
        """Make its words the link that a box was. Tells if any changed, which only a reopened model shows."""

    def new_field(self, paragraph: Paragraph, field: PageField) -> Run: ...

    def new_table(
        self, flow: Flow, after: Block | None, columns: Sequence[float], rows: int, ruled: bool
    ) -> Table: ...

    def copy_cells(self, table: Table, rows: Sequence[Sequence[Cell | None]], after: Block) -> Table: ...

    def move_contents(self, source: Flow, flow: Flow, after: Block | None) -> None: ...

    def move(self, block: Block, flow: Flow, after: Block | None) -> None: ...

    def crop(self, picture: Drawing, start: float, stop: float) -> bool:
        """Show only the part between these shares of its width. Tells whether that can be done."""

    def remove(self, block: Block) -> None: ...

    def move_drawing(self, drawing: Drawing, paragraph: Paragraph, at_start: bool) -> None: ...

    def remove_drawing(self, drawing: Drawing) -> None: ...

    def put_picture(self, paragraph: Paragraph, old: Run | Drawing | None, picture: SetPicture) -> None:
        """Put a PNG in place of a run or drawing, or else at the end. It shows only in the saved file."""

    def put_text(self, paragraph: Paragraph, old: Drawing | None, text: str, style: str = "") -> None:
        """Put text in place of a drawing, or else at the end. `style` names a character style."""
