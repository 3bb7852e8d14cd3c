"""Setting text in the look's font."""

from functools import cache

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Run
from handoutkit.rules.font import RULE, has_other_font, plain_font_for, script_font

_CHANGED = RULE.fixed("changed the font to {font}")


def set_font(draft: Draft) -> Changes:
    font = draft.variant.font

    @cache
    def in_the_font(format: TextFormat) -> TextFormat:
        return format._replace(font=font)

    def in_plain_type(run: Run) -> TextFormat:
        return in_the_font(run.format) if has_other_font(run, draft) else run.format

    return _CHANGED.at(draft.restyle(lambda _: in_plain_type), font=font)


def set_script_fonts(draft: Draft) -> Changes:
    """Other scripts have fonts of their own. Only the rest of the text tells whose Han letters are meant."""
    runs = [(paragraph, run) for paragraph in draft.paragraphs for run in paragraph.runs if script_font(run)]
    if not runs:
        return
    asian = (run.text for paragraph in draft.paragraphs for run in paragraph.runs if run.family == "asian")
    for_asian = plain_font_for("".join(asian))
    for paragraph, run in runs:
        if run.format.font_complex or run.family == "complex":
            font = plain_font_for(run.text) or plain_font_for(paragraph.text)
            run.format = run.format._replace(font_complex=font or run.format.font_complex)
        else:
            run.format = run.format._replace(font_asian=(font := for_asian) or run.format.font_asian)
        yield from _CHANGED.at([paragraph] if font and run.text.strip() else [], font=font)
