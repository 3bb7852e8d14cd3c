"""Keeping a template from putting its small type back when the copy is opened."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.rules.type_size import RULE

_UNLINKED = RULE.fixed("stopped a template from putting its own styles back")


def leave_template(draft: Draft) -> Changes:
    return [_UNLINKED.throughout()] if draft.document.leave_template() else []
