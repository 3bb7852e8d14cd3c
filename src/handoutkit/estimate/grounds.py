"""What is really behind some text, and so how well it stands out."""

from handoutkit.colours import BLACK, WHITE, contrast
from handoutkit.office.model import Cell, Flow, Paragraph, Run


def fill_behind(paragraph: Paragraph) -> str | None:
    """The nearest shading: its own, or that of a cell or box around it. None if the page shows through."""
    return paragraph.format.fill or fill_around(paragraph.flow)


def fill_around(inner: Flow) -> str | None:
    for flow in inner.outwards():
        owner = flow.owner
        if fill := owner and (owner.format.fill if isinstance(owner, Cell) else owner.format):
            return fill
    return None


def ground_of(run: Run, paragraph: Paragraph) -> str:
    return run.format.fill or fill_behind(paragraph) or paragraph.flow.page.format.colour or WHITE


def contrast_of(run: Run, paragraph: Paragraph) -> float:
    ground = ground_of(run, paragraph)
    if run.format.colour or run.format.fill:
        return contrast(run.format.colour or BLACK, ground)
    return best_contrast_on(ground)  # text with no colour of its own turns white on dark shading


def best_contrast_on(ground: str) -> float:
    return max(contrast(BLACK, ground), contrast(WHITE, ground))
