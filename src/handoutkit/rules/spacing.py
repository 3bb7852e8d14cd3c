"""spacing: lines and letters have air, and lines are neither justified nor hyphenated."""

from handoutkit.fonts import LINE_HEIGHT
from handoutkit.office.formats import LineSpacing, TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import ADAPT_IT, Faults, fail, fixed
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, largest_size

_TOLERANCE = 0.02
_DISPLAY_TYPE = 2  # times the variant's size; such text is a label or a card, not lines to follow
_OWN_SINGLE_SPACED = ("Figure", "Stacked Label")


def check(scope: Scope) -> Faults:
    variant = scope.variant
    written = [paragraph for paragraph in scope.paragraphs if has_text(paragraph)]
    tight = (p for p in written if _present_spacing(p) < _wanted_spacing(p, scope) - _TOLERANCE)
    yield from fail(
        tight, "lines are too close", f"use a line spacing of {variant.line_spacing:g}; {ADAPT_IT}"
    )
    justified = (paragraph for paragraph in written if paragraph.format.align == "justify")
    yield from fail(justified, "lines are justified", f"align them left; {ADAPT_IT}")
    hyphenated = (paragraph for paragraph in written if paragraph.format.hyphenate)
    yield from fail(hyphenated, "words are hyphenated at line ends", f"turn that off; {ADAPT_IT}")
    squeezed = scope.where(lambda run: _with_air(run, scope) != run.format)
    yield from fail(squeezed, "letters are too close", f"widen the character spacing; {ADAPT_IT}")


def fix(scope: Scope) -> Faults:
    changed = scope.restyle(lambda _: lambda run: _with_air(run, scope))
    for paragraph in (*scope.document.styles, *scope.document.paragraphs):
        old, wanted = paragraph.format, _wanted_spacing(paragraph, scope)
        new = old._replace(align="start" if old.align == "justify" else old.align, hyphenate=False)
        if (present := _present_spacing(paragraph)) < wanted - _TOLERANCE:
            new = new._replace(line=LineSpacing("multiple", wanted))
        elif old.line.rule == "exact" and present > 1:
            new = new._replace(line=old.line._replace(rule="least"))
        paragraph.format = new
        if new != old and has_text(paragraph):
            changed.append(paragraph)
    scope.needs_room |= bool(changed)
    yield from fixed(changed, "opened up tight or justified lines")


def _present_spacing(paragraph: Paragraph) -> float:
    rule, amount = paragraph.format.line
    if rule == "multiple":
        return amount
    share = amount / (largest_size(paragraph) * LINE_HEIGHT)
    return max(share, 1) if rule == "least" else share


def _wanted_spacing(paragraph: Paragraph, scope: Scope) -> float:
    if paragraph.is_style:
        is_single = paragraph.style.casefold() in ("header", "footer") or scope.in_piece(paragraph)
    else:
        is_picture = bool(paragraph.drawings) and not has_text(paragraph)
        is_single = is_picture or paragraph.flow.is_running or scope.in_piece(paragraph)
    is_single = is_single or (scope.is_own and paragraph.style in _OWN_SINGLE_SPACED)
    is_label = not paragraph.is_style and paragraph.flow.kind == "label"
    is_display = largest_size(paragraph) >= scope.variant.size * _DISPLAY_TYPE
    return (
        1 if is_single or is_label or is_display or scope.is_spacer(paragraph) else scope.variant.line_spacing
    )


def _with_air(run: Run, scope: Scope) -> TextFormat:
    old, wanted = run.format, 0 if run.is_equation else scope.variant.letter_spacing
    if old.spacing >= wanted - 0.06 and old.stretch >= 1:
        return old
    return old._replace(spacing=max(old.spacing, wanted), stretch=max(old.stretch, 1))
