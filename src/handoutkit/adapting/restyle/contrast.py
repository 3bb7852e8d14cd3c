"""Giving text and lines their contrast. Colours keep their hue, and swatches stay as they are."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.colours import (
    AIMED_CONTRAST,
    BLACK,
    LEAST_CONTRAST,
    WHITE,
    Colours,
    contrast,
    is_near,
    is_vivid,
    next_to,
    shifted,
)
from handoutkit.estimate.grounds import best_contrast_on, contrast_of, fill_around, fill_behind, ground_of
from handoutkit.estimate.invisible import INVISIBLE, SPECK
from handoutkit.estimate.mentions import Mentions
from handoutkit.estimate.shading import shadings
from handoutkit.office.formats import Pen
from handoutkit.office.model import Cell, Paragraph, Run, Table
from handoutkit.office.text import has_text, holds_text, is_heading, is_readable
from handoutkit.rules.contrast import RULE
from handoutkit.rules.faults import Priority, Remedy

_NEW_PAPER = RULE.fixed("made the pages {colours}")
_RECOLOURED = RULE.fixed("gave text a contrast of 7:1 or more")
_STRONGER_LINES = RULE.fixed("made faint or thin borders easy to see")
_REVEALED = RULE.review(
    "text that had the colour of its ground, unless it stood on a picture or shape, can now be seen",
    Remedy("remove it if it is an answer"),
    Priority.TASK,
)

# Contrast ratios. Programs round colours, so exactly the least is not safe.
_ENOUGH = LEAST_CONTRAST + 0.1  # to be left as it is
_FOR_A_FILL = 11  # more, so that coloured text can still stand on it
_TELLS_APART = 3  # between the fills of two cells
_OTHER_HIGHLIGHT = "B0FFFF"  # for a highlight that has the colour of the new paper


def set_colours(draft: Draft) -> Changes:
    document, colours = draft.document, draft.variant.colours
    invisible = [p for p in draft.paragraphs if any(_is_invisible(run, p) for run in p.runs)]
    recolourer = _Recolourer(colours)
    is_done = document.stamp is not None and document.stamp.look == draft.variant.name
    kept = recolourer.cells_to_keep(draft)  # while the pages have their old colour
    if recolourer.is_scheme and any(page.format.colour != colours.paper for page in document.pages):
        for page in document.pages:
            page.format = page.format._replace(colour=colours.paper)
        yield _NEW_PAPER.throughout(colours=colours.in_words)
    for table in document.tables:
        if is_done and recolourer.is_scheme and all(_is_settled(cell, colours) for cell in table.cells):
            continue
        recolourer.table(table, kept)
        if colours.is_dark and table.ruled:
            _part_light_cells(table, Pen(draft.variant.line_weight, colours.ink, colours.paper))
    for label in (label for drawing in document.drawings for label in drawing.labels):
        if holds_text(label.flow):
            label.format = recolourer.fill(label.format)
    for style in document.styles if recolourer.is_scheme else ():
        style.mark.format = style.mark.format._replace(colour=colours.ink)
    yield from _RECOLOURED.at([p for p in draft.paragraphs if recolourer.paragraph(p)])
    paper = document.pages[0].format.colour or WHITE
    if document.restyle_lines(Pen(draft.variant.line_weight, recolourer.plain_ink(paper), paper)):
        yield _STRONGER_LINES.throughout()
    yield from _REVEALED.at(invisible)


def _is_settled(cell: Cell, colours: Colours) -> bool:
    """In a copy that has the look already, a fill that works was kept on purpose."""
    fill = cell.format.fill
    if not fill:
        return not colours.is_dark or bool(fill_around(cell.table.flow))
    return _can_bear_text(fill) or not holds_text(cell.flow)


def _part_light_cells(table: Table, pen: Pen) -> None:
    """Light lines vanish between light cells, which could then not be counted."""
    for cell in table.cells:
        if cell.format.fill and contrast(cell.format.fill, pen.ink) < _TELLS_APART:
            cell.gap_pen = pen


class _Recolourer:
    """In black on white, readable colours are kept. In any other scheme, the learner's replace them."""

    def __init__(self, colours: Colours) -> None:
        self.colours, self.is_scheme = colours, colours != Colours()

    def cells_to_keep(self, draft: Draft) -> set[Cell]:
        """Those that the sheet speaks of, and those that stood out and would now pass for the paper."""
        paper = self.colours.paper
        return {
            cell
            for shading in (shadings(Mentions(draft.document)) if self.is_scheme else ())
            for cell in shading.cells
            if shading.mentions or is_near(self.fill(cell.format.fill) or paper, paper)
        }

    def table(self, table: Table, kept: set[Cell]) -> None:
        """Where a table has coloured cells with no text, they are swatches, and keep their colours."""
        empty = dict.fromkeys(cell for cell in table.cells if not holds_text(cell.flow))
        is_dark, paper = self.colours.is_dark, self.colours.paper
        # A crossword's black squares must still differ from its open ones, which are about to turn dark.
        is_inverted = is_dark and any(cell.format.fill in (None, WHITE) for cell in empty)
        blocked = {
            c
            for c in empty
            if is_inverted and c.format.fill and contrast(c.format.fill, paper) < _TELLS_APART
        }
        has_swatches = any(cell.format.fill not in (None, WHITE, paper) for cell in empty)
        own = {cell: cell.format.fill or paper for cell in table.cells if cell in kept}
        lost = {cell for cell, fill in own.items() if is_near(fill, paper)}
        can_invert = is_dark and not any(is_near(fill, self.colours.ink) for fill in own.values())
        # Where some cells look like the paper, the plain ones are white, as they were.
        is_on_white = any(is_vivid(own[cell]) or not can_invert for cell in lost)
        inverted = set() if is_on_white else lost | blocked
        for cell in table.cells:
            fill = cell.format.fill
            if is_on_white and fill in (None, WHITE):
                fill = WHITE
            elif cell in inverted and not is_vivid(fill or paper):
                fill = self.colours.ink
            elif cell in own:
                fill = own[cell] if cell in empty else _bearing_text(own[cell])
            elif cell not in empty or not has_swatches or (blocked and fill == WHITE):
                fill = self.fill(fill)
            if is_dark and not fill and not fill_around(table.flow):
                fill = paper
            if fill != cell.format.fill:
                cell.format = cell.format._replace(fill=fill)

    def fill(self, fill: str | None) -> str | None:
        ink, paper = self.colours.ink, self.colours.paper
        if fill is None:
            return None
        if not self.is_scheme:
            return fill if _can_bear_text(fill) else shifted(fill, ink, _FOR_A_FILL)
        fill = fill if contrast(ink, fill) >= AIMED_CONTRAST else shifted(fill, ink, _FOR_A_FILL)
        return fill if is_vivid(fill) else paper

    def _highlight(self, fill: str) -> str | None:
        """A highlight must still differ from the paper, so it stays and the text on it changes colour."""
        if not self.is_scheme:
            return self.fill(fill)
        if not is_vivid(fill):
            return None
        if fill == self.colours.paper:
            return _OTHER_HIGHLIGHT
        return _bearing_text(fill)

    def paragraph(self, paragraph: Paragraph) -> bool:
        """Whether a reader will see a change."""
        if (fill := self._shading(paragraph)) != paragraph.format.fill:
            paragraph.format = paragraph.format._replace(fill=fill)
        is_seen = False
        for formula in (drawing for drawing in paragraph.drawings if drawing.ink):
            ground = ground_of(paragraph.mark, paragraph)
            if self.is_scheme or contrast(formula.ink or BLACK, ground) < _ENOUGH:
                formula.wanted_ink = self.plain_ink(ground)
        for run in paragraph.all_runs:
            old = run.format
            if old.hidden and paragraph.flow.kind == "label":  # LibreOffice prints hidden text in some shapes
                ground = fill_behind(paragraph) or self.colours.paper
                run.format = old._replace(size=SPECK, colour=ground, fill=None, underline=False)
                continue
            if is_readable(run) and old.fill:
                run.format = old._replace(fill=self._highlight(old.fill))
            if run.is_tick_box and self.colours.is_dark:  # LibreOffice draws it in black
                run.format = run.format._replace(fill=self.colours.ink)
            ink = self._ink(run, paragraph)
            if run.format.boxed and ink == self.colours.ink != BLACK:
                ink = next_to(ink)  # a run must state it, and its box can take only a stated colour
            if ink != run.format.colour:
                run.format = run.format._replace(colour=ink)
            is_seen = is_seen or (run.format != old and is_readable(run) and not self.is_scheme)
        return is_seen

    def _shading(self, paragraph: Paragraph) -> str | None:
        """Word doesn't print the page colour, so on dark paper even an empty line needs its own."""
        equations = (run for run in paragraph.runs if run.is_equation and run.text)
        if self.colours.is_dark and not all(run.is_alike_in_libreoffice for run in equations):
            return self.colours.ink  # LibreOffice prints equations in black, whatever they state
        has_words = has_text(paragraph)
        if self.colours.is_dark and fill_behind(paragraph) is None:
            return self.colours.paper if has_words or not _shows_what_is_behind(paragraph) else None
        is_swatch = not has_words and paragraph.format.fill != WHITE
        return paragraph.format.fill if is_swatch else self.fill(paragraph.format.fill)

    def plain_ink(self, ground: str) -> str:
        """The look's ink if that can be read on this ground, and otherwise black or white."""
        return max(
            (self.colours.ink, BLACK, WHITE), key=lambda ink: min(contrast(ink, ground), AIMED_CONTRAST)
        )

    def _ink(self, run: Run, paragraph: Paragraph) -> str | None:
        colour, ground = run.format.colour, ground_of(run, paragraph)
        may_mean_something = colour and is_vivid(colour) and run.link is None and not is_heading(paragraph)
        if self.is_scheme and not (may_mean_something and is_readable(run)):
            return self.plain_ink(ground)
        if contrast(colour or BLACK, ground) >= _ENOUGH:
            return colour
        return (
            shifted(colour, ground, AIMED_CONTRAST) if colour and is_vivid(colour) else self.plain_ink(ground)
        )


def _shows_what_is_behind(paragraph: Paragraph) -> bool:
    """Shading would cover a diagram's picture, or whatever an empty shape lies on."""
    has_backdrop = any(drawing.position and drawing.position.behind for drawing in paragraph.drawings)
    return has_backdrop or any(flow.kind == "label" for flow in paragraph.flow.outwards())


def _bearing_text(fill: str) -> str:
    return fill if _can_bear_text(fill) else shifted(fill, BLACK, _FOR_A_FILL)


def _can_bear_text(fill: str) -> bool:
    return best_contrast_on(fill) >= AIMED_CONTRAST


def _is_invisible(run: Run, paragraph: Paragraph) -> bool:
    turns_light = run.format.turns_light and not run.format.colour
    return any(map(str.isalnum, run.text)) and not turns_light and contrast_of(run, paragraph) < INVISIBLE
