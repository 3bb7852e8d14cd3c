"""Setting text in the look's font."""

from functools import cache

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Run
from handoutkit.rules.font import RULE, has_other_font

_CHANGED = RULE.fixed("changed the font to {font}")


def set_font(draft: Draft) -> Changes:
    font = draft.variant.font

    @cache
    def in_the_font(format: TextFormat) -> TextFormat:
        return format._replace(font=font)

    def in_plain_type(run: Run) -> TextFormat:
        return in_the_font(run.format) if has_other_font(run, draft) else run.format

    return _CHANGED.at(draft.restyle(lambda _: in_plain_type), font=font)
