"""emphasis: no italics, capitals or effects. Emphasis is bold, or underlined where bold is taken."""

import regex

from handoutkit.estimate.emphasis import has_bold_words
from handoutkit.estimate.mentions import Mentions
from handoutkit.office.model import Run
from handoutkit.office.text import is_all_bold, is_code
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.scripts import CAPITALS

RULE = Rule("emphasis", Priority.READING)
_USE_BOLD = Remedy("use bold instead", by_adapting=True)
_ITALICS = RULE.fail("text is in italics", _USE_BOLD)
_SET_IN_CAPITALS = RULE.fail("text is set in capitals", _USE_BOLD)
_EFFECTS = RULE.fail("text is outlined or shadowed", _USE_BOLD)
_UNDERLINED = RULE.fail("text is underlined", _USE_BOLD)
_NOT_BOLD = RULE.fail("text is not bold", Remedy("make it bold", by_adapting=True))
_TYPED_IN_CAPITALS = RULE.review(
    "several words in a row are typed in capitals", Remedy("type them in small letters")
)

_FOUR_WORDS_IN_CAPITALS = regex.compile(rf"\b(?:[{CAPITALS}]{{2,}}[ ,]+){{3}}[{CAPITALS}]{{2,}}\b")


def check(scope: Scope) -> Faults:
    yield from _ITALICS.at(scope.where(lambda run: run.format.italic and not run.is_equation))
    yield from _SET_IN_CAPITALS.at(scope.where(lambda run: run.format.capitals))
    yield from _EFFECTS.at(scope.where(lambda run: run.format.effects))
    if scope.variant.bold:
        yield from _NOT_BOLD.at(
            p for p, run in scope.printed if not (run.format.bold or run.is_equation or run is p.marker)
        )
    else:
        underlined = dict.fromkeys(scope.where(is_underlined_word))
        underlined = {paragraph: None for paragraph in underlined if not is_all_bold(paragraph)}
        if underlined and not may_underline(scope, Mentions(scope.document)):
            yield from _UNDERLINED.at(underlined)
    yield from _TYPED_IN_CAPITALS.at(
        p for p in scope.paragraphs if _FOUR_WORDS_IN_CAPITALS.search(p.text) and not is_code(p)
    )


def may_underline(scope: Scope, mentions: Mentions) -> bool:
    """Whether bold could not stand in for underlining: it is taken, or the sheet names such looks."""
    if scope.variant.bold or scope.body_is_bold or any(map(has_bold_words, scope.paragraphs)):
        return True
    is_named = any(map(mentions.of_emphasis, ("underlined", "bold", "italic")))
    return is_named or bool(mentions.emphasis_keys or mentions.colour_keys)


def is_underlined_word(run: Run) -> bool:
    """An underline may also make a link, a blank to write on, or the foot of a 6 or 9. Those don't count."""
    return run.format.underline and run.link is None and sum(map(str.isalpha, run.text)) > 1
