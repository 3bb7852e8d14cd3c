"""contrast: text has 7:1 against what is really behind it. Colours keep their hue, and swatches stay."""

from handoutkit.colours import BLACK, LEAST_CONTRAST, WHITE, Colours, contrast, is_vivid, shifted
from handoutkit.office.formats import Pen
from handoutkit.office.model import Cell, Paragraph, Run, Table
from handoutkit.rules.faults import ADAPT_IT, Fault, Faults, fail, fixed, review
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, holds_text, is_heading, is_readable

_AIM = LEAST_CONTRAST + 0.3  # programs round colours
_FOR_A_FILL = 11  # a fill leaves some contrast in hand for coloured text
_INVISIBLE = 1.15
_OTHER_HIGHLIGHT = "B0FFFF"


def check(scope: Scope) -> Faults:
    ratios = [(p, _ratio(run, p)) for p, run in scope.printed if run.text.strip("_. …")]
    faint = [(paragraph, ratio) for paragraph, ratio in ratios if ratio < LEAST_CONTRAST]
    lowest = int(min((ratio for _, ratio in faint), default=1) * 10) / 10
    message = f"text has less contrast than 7:1, down to {lowest:g}:1"
    yield from fail((p for p, _ in faint), message, f"use darker text on a lighter ground; {ADAPT_IT}")
    colours = scope.variant.colours
    if colours != Colours() and any(
        (p.format.colour or WHITE) != colours.paper for p in scope.document.pages
    ):
        yield Fault("fail", f"the pages are not {colours.name.replace('-', ' ')}", ADAPT_IT)


def fix(scope: Scope) -> Faults:
    document, colours = scope.document, scope.variant.colours
    invisible = [p for p in scope.paragraphs if any(_was_invisible(run, p) for run in p.runs)]
    recolourer = _Recolourer(colours)
    if recolourer.is_scheme and any(page.format.colour != colours.paper for page in document.pages):
        for page in document.pages:
            page.format = page.format._replace(colour=colours.paper)
        yield Fault("fixed", f"made the pages {colours.name.replace('-', ' ')}")
    for table in document.tables:
        recolourer.table(table)
    for label in (label for drawing in document.drawings for label in drawing.labels):
        if holds_text(label.flow):
            label.format = recolourer.fill(label.format)
    for style in document.styles if recolourer.is_scheme else ():
        style.mark.format = style.mark.format._replace(colour=colours.ink)
    yield from fixed(
        [p for p in scope.paragraphs if recolourer.paragraph(p)], "gave text a contrast of 7:1 or more"
    )
    paper = document.pages[0].format.colour or WHITE
    if document.restyle_lines(Pen(scope.variant.line_weight, recolourer.plain_ink(paper), paper)):
        yield Fault("fixed", "made faint or thin borders easy to see")
    yield from review(
        invisible, "text that had the colour of its ground can now be seen", "remove it if it is an answer"
    )


class _Recolourer:
    """With black on white, whatever can be read stays. Any other scheme is what the learner asked for."""

    def __init__(self, colours: Colours) -> None:
        self.colours, self.is_scheme = colours, colours != Colours()

    def table(self, table: Table) -> None:
        empty = dict.fromkeys(cell for cell in table.cells if not holds_text(cell.flow))
        has_swatches = any(cell.format.fill not in (None, WHITE) for cell in empty)
        for cell in table.cells:
            if cell not in empty or not has_swatches:
                cell.format = cell.format._replace(fill=self.fill(cell.format.fill))

    def fill(self, fill: str | None) -> str | None:
        ink, paper = self.colours.ink, self.colours.paper
        if fill is None:
            return None
        if not self.is_scheme:
            return fill if _can_bear_text(fill) else shifted(fill, ink, _FOR_A_FILL)
        fill = fill if contrast(ink, fill) >= _AIM else shifted(fill, ink, _FOR_A_FILL)
        return fill if is_vivid(fill) else paper

    def _highlight(self, fill: str) -> str | None:
        """It marks words, so it must still differ from the paper. The ink gives way instead."""
        if not self.is_scheme:
            return self.fill(fill)
        if not is_vivid(fill):
            return None
        if fill == self.colours.paper:
            return _OTHER_HIGHLIGHT
        return fill if _can_bear_text(fill) else shifted(fill, BLACK, _FOR_A_FILL)

    def paragraph(self, paragraph: Paragraph) -> bool:
        """Whether a reader will see a change."""
        if has_text(paragraph):
            fill = self.fill(paragraph.format.fill)
            if self.colours.is_dark and any(run.is_equation for run in paragraph.runs):
                fill = self.colours.ink  # LibreOffice prints equations in black, whatever they state
            elif self.colours.is_dark and _fill_behind(paragraph) is None:
                fill = self.colours.paper  # Word doesn't print the page colour
            paragraph.format = paragraph.format._replace(fill=fill)
        is_seen = False
        for run in paragraph.all_runs:
            old = run.format
            if is_readable(run) and old.fill:
                run.format = old._replace(fill=self._highlight(old.fill))
            if (ink := self._ink(run, paragraph)) != run.format.colour:
                run.format = run.format._replace(colour=ink)
            is_seen = is_seen or (run.format != old and is_readable(run) and not self.is_scheme)
        return is_seen

    def plain_ink(self, ground: str) -> str:
        return max((self.colours.ink, BLACK, WHITE), key=lambda ink: min(contrast(ink, ground), _AIM))

    def _ink(self, run: Run, paragraph: Paragraph) -> str | None:
        colour, ground = run.format.colour, _ground(run, paragraph)
        may_mean_something = colour and is_vivid(colour) and run.link is None and not is_heading(paragraph)
        if self.is_scheme and not (may_mean_something and is_readable(run)):
            return self.plain_ink(ground)
        if contrast(colour or BLACK, ground) >= LEAST_CONTRAST + 0.1:
            return colour
        return shifted(colour, ground, _AIM) if colour and is_vivid(colour) else self.plain_ink(ground)


def _can_bear_text(fill: str) -> bool:
    return max(contrast(BLACK, fill), contrast(WHITE, fill)) >= _AIM


def _fill_behind(paragraph: Paragraph) -> str | None:
    if paragraph.format.fill:
        return paragraph.format.fill
    for flow in paragraph.flow.outwards():
        owner = flow.owner
        if fill := owner and (owner.format.fill if isinstance(owner, Cell) else owner.format):
            return fill
    return None


def _ground(run: Run, paragraph: Paragraph) -> str:
    return run.format.fill or _fill_behind(paragraph) or paragraph.flow.page.format.colour or WHITE


def _ratio(run: Run, paragraph: Paragraph) -> float:
    ground = _ground(run, paragraph)
    if run.format.colour or run.format.fill:
        return contrast(run.format.colour or BLACK, ground)
    return max(contrast(BLACK, ground), contrast(WHITE, ground))  # automatic text turns white on dark shading


def _was_invisible(run: Run, paragraph: Paragraph) -> bool:
    return any(map(str.isalnum, run.text)) and not run.format.hidden and _ratio(run, paragraph) < _INVISIBLE
