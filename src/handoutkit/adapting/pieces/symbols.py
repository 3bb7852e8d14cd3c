"""Between digits and shapes. Only what stood in braces changes, which the Symbol style and alt text mark."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.pieces.editing import add_body_paragraph
from handoutkit.adapting.reflow.editing import SEPARATOR_SIZE, replace_text
from handoutkit.colours import BLACK
from handoutkit.layout.piece_measures import (
    DIGIT_IN_CELL,
    SHAPE_IN_CELL,
    SHAPE_IN_SLOT,
    SINGLE_SHAPE_GROWTH,
    type_size_on_cut_outs,
)
from handoutkit.marks import CUT_OUT_STYLES, GRID_CELL, LEGEND, SYMBOL
from handoutkit.office.formats import ParagraphFormat
from handoutkit.office.model import Cell, Drawing, Paragraph, Run
from handoutkit.office.text import has_text, largest_size
from handoutkit.paper import MM_PER_POINT
from handoutkit.rules.type_size import RULE
from handoutkit.set_picture import SetPicture
from handoutkit.shapes import SHAPE_SIZE, row_of_shapes, shape_digits
from handoutkit.typography.fonts import text_width
from handoutkit.words import all_words, word_for_digits, word_for_shapes

_TO_SHAPES = RULE.fixed("changed digits to shapes")
_TO_DIGITS = RULE.fixed("changed shapes to digits")

_SHAPES_IN_LEGEND = 2.1  # ems that its two shapes take
_SAME_HEIGHT = 0.3  # mm


def swap_symbols(draft: Draft) -> Changes:
    swapper = _Swapper(draft)
    paragraphs = draft.paragraphs
    legend_texts = _legend_texts()
    legends = [p for p in paragraphs if p.text.strip() in legend_texts and p.style != LEGEND]
    others = (paragraph for paragraph in paragraphs if paragraph not in legends)
    changed = [paragraph for paragraph in others if swapper.swap(paragraph)]
    is_legend_spare = bool(changed) and not (draft.variant.shapes or swapper.has_fixed_shapes)
    for legend in legends:
        if is_legend_spare:
            _clear(legend, draft)
        else:
            swapper.swap(legend)
    _size_grid_cells([paragraph for paragraph in changed if paragraph.style == GRID_CELL], draft)
    if draft.variant.shapes:
        if changed and not any(legend.flow.is_running for legend in legends):
            swapper.add_legend()
        yield from _TO_SHAPES.at(changed)
    else:
        yield from _TO_DIGITS.at(changed)


def _legend_texts() -> set[str]:
    """In every language, since the export may have been made in another."""
    legends = ("".join(wording).strip() for words in all_words() for wording in words.legends())
    return {*legends, *(words.say("shapes", "explained") for words in all_words())} - {""}


def _size_grid_cells(changed: list[Paragraph], draft: Draft) -> None:
    """A digit fills its cell. Under a shape, large type would only push it off centre."""
    if not changed:
        return
    side = min(draft.ruler.room(paragraph.flow) for paragraph in changed)
    size = draft.variant.size if draft.variant.shapes else max(int(side * DIGIT_IN_CELL), draft.variant.size)
    for paragraph in (*draft.document.styles, *draft.paragraphs):
        if paragraph.style == GRID_CELL:
            paragraph.mark.format = paragraph.mark.format._replace(size=size)


class _Swapper:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.document, self.variant = draft, draft.document, draft.variant
        self.has_fixed_shapes = False

    def swap(self, paragraph: Paragraph) -> bool:
        """Whether any symbol changed its form. Shapes that stay are drawn again in the new size and ink."""
        if paragraph.style in CUT_OUT_STYLES and has_text(paragraph):
            return self._swap_on_card(paragraph)
        changes = [self._swap_drawing(drawing) for drawing in list(paragraph.drawings)]
        changes += [self._swap_run(run, paragraph) for run in reversed(_symbols(paragraph))]
        return any(changes)

    def add_legend(self) -> None:
        """It goes in the footer, which is on every page."""
        size = self.variant.size
        room = (
            min(self.draft.ruler.room(section) for section in self.document.sections)
            - _SHAPES_IN_LEGEND * size
        )
        legends = self.draft.words.legends()
        wording = next((w for w in legends if text_width("".join(w), size, True) < room), legends[-1])
        for footer in (flow for flow in self.document.flows if flow.kind == "footer" and flow.first):
            legend = add_body_paragraph(self.draft, footer, None)
            for digit, words in zip("01", wording, strict=True):
                self.document.editor.put_picture(legend, None, self._in_text(digit, legend, fixed=True))
                self.document.editor.put_text(legend, None, words)

    def _swap_run(self, run: Run, paragraph: Paragraph) -> bool:
        if not _is_digits(run.text):
            run.text = (word_for_shapes if self.variant.shapes else word_for_digits)(run.text)
            return run.text != run.old_text
        if self.variant.shapes:
            self.document.editor.put_picture(paragraph, run, self._in_text(run.text, paragraph))
        return self.variant.shapes

    def _swap_drawing(self, drawing: Drawing) -> bool:
        paragraph, digits = drawing.paragraph, shape_digits(drawing.description)
        if not digits:
            return False
        is_fixed = "(" not in drawing.description
        self.has_fixed_shapes |= is_fixed
        card = _words_under(paragraph)
        if not (is_fixed or self.variant.shapes):
            if card:
                self.document.remove_drawing(drawing)
                if not paragraph.drawings:
                    self.document.remove(paragraph)
            else:
                self.document.editor.put_text(paragraph, drawing, digits, SYMBOL)
            return True
        width, height = (side * MM_PER_POINT for side in drawing.format)
        wanted = self._on_card(digits, card) if card else self._in_text(digits, paragraph, is_fixed)
        if wanted.height < height + _SAME_HEIGHT:  # nothing shrinks
            if (paragraph.mark.was.colour or BLACK) == self.variant.colours.ink:
                return False
            wanted = row_of_shapes(digits, height, width / len(digits), self.variant.colours.ink, is_fixed)
        self.document.editor.put_picture(paragraph, drawing, wanted)
        return False

    def _swap_on_card(self, words: Paragraph) -> bool:
        """A card keeps its digits as text, with the shapes above them."""
        labels = [run.text for run in _symbols(words) if _is_digits(run.text)]
        above = words.previous
        has_shapes = isinstance(above, Paragraph) and any(shape_digits(d.description) for d in above.drawings)
        if not labels or has_shapes or not self.variant.shapes:
            return False
        shapes = add_body_paragraph(self.draft, words.flow, above)
        shapes.format = ParagraphFormat(align="centre", keep_with_next=words.format.keep_with_next)
        shapes.mark.format = shapes.mark.format._replace(size=SEPARATOR_SIZE)
        for digits in labels:
            self.document.editor.put_picture(shapes, None, self._on_card(digits, words))
        return True

    def _on_card(self, digits: str, words: Paragraph) -> SetPicture:
        size = max(largest_size(words), type_size_on_cut_outs([words.text.strip()], self.variant.size))
        pitch = text_width("0", size, True, spacing=words.mark.was.spacing) * MM_PER_POINT
        pitch *= SINGLE_SHAPE_GROWTH if len(digits) == 1 else 1
        return row_of_shapes(digits, pitch * SHAPE_IN_SLOT, pitch, self.variant.colours.ink)

    def _in_text(self, digits: str, paragraph: Paragraph, fixed: bool = False) -> SetPicture:
        if paragraph.style == GRID_CELL and isinstance(cell := paragraph.flow.owner, Cell):
            present = [drawing.format.height for drawing in paragraph.drawings]
            usual = cell.table.format.columns[cell.column] * SHAPE_IN_CELL
            diameter = max(*(present or [usual]), self.variant.size * SHAPE_SIZE)
            return row_of_shapes(
                digits, diameter * MM_PER_POINT, diameter * MM_PER_POINT, self.variant.colours.ink
            )
        diameter = max(largest_size(paragraph), self.variant.size) * SHAPE_SIZE * MM_PER_POINT
        return row_of_shapes(digits, diameter, 0, self.variant.colours.ink, fixed)


def _symbols(paragraph: Paragraph) -> list[Run]:
    return [run for run in paragraph.runs if run.style.startswith(SYMBOL) and run.editable and run.text]


def _is_digits(text: str) -> bool:
    return not text.strip("01")


def _words_under(paragraph: Paragraph) -> Paragraph | None:
    below = paragraph.next
    return (
        below if isinstance(below, Paragraph) and below.style in CUT_OUT_STYLES and has_text(below) else None
    )


def _clear(legend: Paragraph, draft: Draft) -> None:
    if legend.previous or legend.next:
        draft.document.remove(legend)
        return
    replace_text(legend, [(0, len(legend.text), "")])  # a header must keep one paragraph
    for drawing in list(legend.drawings):
        draft.document.remove_drawing(drawing)
