"""spacing: lines and letters have air, and lines are neither justified nor hyphenated."""

from handoutkit import marks
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Cell, Paragraph, Run
from handoutkit.office.text import has_text, largest_size
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.fonts import LINE_HEIGHT

RULE = Rule("spacing", Priority.READING)
_TIGHT_LINES = RULE.fail("lines are too close", Remedy("use a line spacing of {spacing:g}", by_adapting=True))
_JUSTIFIED = RULE.fail("lines are justified", Remedy("align them left", by_adapting=True))
_HYPHENATED = RULE.fail("words are hyphenated at line ends", Remedy("turn that off", by_adapting=True))
_TIGHT_LETTERS = RULE.fail("letters are too close", Remedy("widen the character spacing", by_adapting=True))

# Programs round what they store, so this much less is near enough.
_LINE_TOLERANCE = 0.02  # lines
_LETTER_TOLERANCE = 0.06  # points
_DISPLAY_TYPE = 2  # times the look's size; such text is a label or a card, not lines to follow


def check(scope: Scope) -> Faults:
    written = [paragraph for paragraph in scope.paragraphs if has_text(paragraph)]
    yield from _TIGHT_LINES.at((p for p in written if is_tight(p, scope)), spacing=scope.variant.line_spacing)
    yield from _JUSTIFIED.at(paragraph for paragraph in written if paragraph.format.align == "justify")
    yield from _HYPHENATED.at(paragraph for paragraph in written if paragraph.format.hyphenate)
    yield from _TIGHT_LETTERS.at(scope.where(lambda run: with_air(run, scope) != run.format))


def is_tight(paragraph: Paragraph, scope: Scope) -> bool:
    present = present_spacing(paragraph) + _LINE_TOLERANCE
    return present < scope.variant.line_spacing and present < wanted_spacing(paragraph, scope)


def present_spacing(paragraph: Paragraph) -> float:
    """In lines, whichever way the paragraph states it."""
    rule, amount = paragraph.format.line
    if rule == "multiple":
        return amount
    share = amount / (largest_size(paragraph) * LINE_HEIGHT)
    return max(share, 1) if rule == "least" else share


def wanted_spacing(paragraph: Paragraph, scope: Scope) -> float:
    """Only running text needs the look's spacing. Anywhere else it would just take room."""
    if paragraph.is_style:
        is_aside = paragraph.style.casefold() in ("header", "footer")
    else:
        is_picture = bool(paragraph.drawings) and not has_text(paragraph)
        is_in_grid = isinstance(cell := paragraph.flow.owner, Cell) and scope.is_square_grid(cell.table)
        is_aside = is_picture or is_in_grid or paragraph.flow.is_running or paragraph.flow.kind == "label"
    is_single = (
        is_aside
        or scope.own.in_piece(paragraph)
        or scope.own.has_style(paragraph, marks.FIGURE, marks.STACKED_LABEL, marks.TABLE_SQUARE)
        or largest_size(paragraph) >= scope.variant.size * _DISPLAY_TYPE
        or scope.is_spacer(paragraph)
    )
    return 1 if is_single else scope.variant.line_spacing


def with_air(run: Run, scope: Scope) -> TextFormat:
    """Its format, with the letters at least as far apart as the look wants, and not squeezed."""
    old, wanted = run.format, 0 if run.is_equation or run.style == marks.GAP else scope.variant.letter_spacing
    if old.spacing >= wanted - _LETTER_TOLERANCE and old.stretch >= 1:
        return old
    return old._replace(spacing=max(old.spacing, wanted), stretch=max(old.stretch, 1))
