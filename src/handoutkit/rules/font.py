"""font: plain type without serifs. Code stays monospaced, and symbols keep their own font."""

import re
from collections import defaultdict
from functools import cache

from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.fonts import is_monospace

RULE = Rule("font", Priority.READING)
_HARD_FONT = RULE.fail("{font} is serif, thin or decorative type", Remedy("use {wanted}", by_adapting=True))
_UNKNOWN_FONT = RULE.review("{font} may be hard to read", Remedy("if in doubt, use {wanted}"))

_SYMBOLS = re.compile(
    r"symbol|dings|dingbat|math|marlett|mt extra|emoji|braille|music|barcode|awesome|icons", re.IGNORECASE
)
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
_PLAIN = re.compile(
    r"sans|arial|arimo|helvetica|verdana|tahoma|calibri|carlito|aptos|segoe ui|trebuchet|gothic|roboto|lato|"
    r"aphont|atkinson|lexend|andika|dyslexi|sassoon|tiresias|luciole|ubuntu|nunito|candara|corbel|yahei|meiryo",
    re.IGNORECASE,
)
_HARD = re.compile(
    r"(?<!sans.)serif|times|georgia|cambria|garamond|palatino|antiqua|bookman|century(?! gothic)|"
    r"baskerville|bodoni|didot|libertine|"
    r"rockwell|constantia|script|brush|hand|chancery|corsiva|papyrus|impact|algerian|jokerman|curlz|chiller|"
    r"narrow|condensed|light|thin",
    re.IGNORECASE,
)


def check(scope: Scope) -> Faults:
    others: dict[str, list[Paragraph]] = defaultdict(list)
    for paragraph, run in scope.printed:
        if has_other_font(run, scope):
            others[run.format.font].append(paragraph)
    for font, places in others.items():
        if _HARD.search(font):
            yield from _HARD_FONT.at(places, font=font, wanted=scope.variant.font)
        elif not _PLAIN.search(font):
            yield from _UNKNOWN_FONT.at(places, font=font, wanted=scope.variant.font)


def has_other_font(run: Run, scope: Scope) -> bool:
    """Whether it lacks the look's font, and would mean the same in it."""
    font = run.format.font
    if font == scope.variant.font or run.is_equation or _is_special(font):
        return False
    return not (font in scope.document.symbol_fonts or _PRIVATE_USE.search(run.text))


@cache
def _is_special(font: str) -> bool:
    return is_monospace(font) or bool(_SYMBOLS.search(font))
