"""emphasis: no italics, capitals or effects. Emphasis is bold, or underlined where all text is bold."""

import re
from collections.abc import Callable

from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import ADAPT_IT, Fault, Faults, fail, fixed, review
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import is_code, is_heading, is_readable

_TYPED_CAPITALS = re.compile(r"(?:\b[A-ZÀ-ÞΑ-ΩА-Я]{2,}\b[ ,]+){3}[A-ZÀ-ÞΑ-ΩА-Я]{2,}\b")


def check(scope: Scope) -> Faults:
    advice = f"use bold instead; {ADAPT_IT}"
    yield from fail(
        scope.where(lambda run: run.format.italic and not run.is_equation), "text is in italics", advice
    )
    yield from fail(scope.where(lambda run: run.format.capitals), "text is set in capitals", advice)
    yield from fail(scope.where(lambda run: run.format.effects), "text is outlined or shadowed", advice)
    if scope.variant.bold:
        light = (p for p, run in scope.printed if not (run.format.bold or run.is_equation or run is p.marker))
        yield from fail(light, "text is not bold", f"make it bold; {ADAPT_IT}")
    else:
        underlined = dict.fromkeys(scope.where(_is_underlined_word))
        yield from fail((p for p in underlined if not _is_all(p, _is_bold)), "text is underlined", advice)
    typed = (p for p in scope.paragraphs if _TYPED_CAPITALS.search(p.text) and not is_code(p))
    yield from review(typed, "several words in a row are typed in capitals", "type them in small letters")


def fix(scope: Scope) -> Faults:
    all_bold = scope.variant.bold

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        was_bold = _is_all(paragraph, _is_bold)
        is_uniform = _is_all(paragraph, _is_marked)
        loses_weight = all_bold and not scope.body_is_bold and not _stands_out(paragraph, was_bold, scope)

        def plain(run: Run) -> TextFormat:
            old = run.format
            if run.is_equation:
                return old
            marked = _is_marked(run)
            if all_bold:  # bold no longer stands out, so whatever did is underlined
                is_emphasis = (marked and not is_heading(paragraph)) or (old.bold and loses_weight)
                underline = old.underline or (
                    is_emphasis and is_readable(run) and run is not paragraph.marker
                )
            elif was_bold and marked and not is_uniform:
                underline = True
            else:
                underline = old.underline and not _is_underlined_word(run) and not paragraph.is_style
            bold = old.bold or marked or all_bold
            if not marked and (bold, underline) == (old.bold, old.underline):
                return old
            return old._replace(bold=bold, underline=underline, italic=False, capitals=False, effects=False)

        return plain

    places = scope.restyle(looks)
    if all_bold and places:
        yield Fault("fixed", "made all text bold, and underlined what was emphasised")
    else:
        yield from fixed(places, "changed italics, capitals and underlining to bold")


def _is_bold(run: Run) -> bool:
    return run.format.bold


def _is_marked(run: Run) -> bool:
    return run.format.italic or run.format.capitals or run.format.effects or _is_underlined_word(run)


def _is_underlined_word(run: Run) -> bool:
    """An underline also makes a link, a blank to write on, or the foot of a 6 or 9."""
    return run.format.underline and run.link is None and sum(map(str.isalpha, run.text)) > 1


def _is_all(paragraph: Paragraph, has_trait: Callable[[Run], bool]) -> bool:
    return all(has_trait(run) for run in paragraph.runs if is_readable(run))


def _stands_out(paragraph: Paragraph, is_bold: bool, scope: Scope) -> bool:
    """Whether a bold paragraph has its size or its place to mark it as well."""
    if not is_bold or paragraph.is_style:
        return is_bold
    is_larger = all(run.format.size > scope.variant.size for run in paragraph.runs if is_readable(run))
    return is_larger or is_heading(paragraph) or paragraph.flow.kind != "body"
