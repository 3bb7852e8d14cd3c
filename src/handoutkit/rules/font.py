"""font: plain type without serifs. Code stays monospaced, and symbols keep their own font."""

import re
from collections import defaultdict
from functools import cache

from handoutkit.fonts import is_monospace
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import ADAPT_IT, Faults, fail, fixed, review
from handoutkit.rules.scope import Scope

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
    wanted = scope.variant.font
    others: dict[str, list[Paragraph]] = defaultdict(list)
    for paragraph, run in scope.printed:
        if run.format.font != wanted and _may_change(run, scope):
            others[run.format.font].append(paragraph)
    for font, places in others.items():
        if _HARD.search(font):
            yield from fail(places, f"{font} is serif, thin or decorative type", f"use {wanted}; {ADAPT_IT}")
        elif not _PLAIN.search(font):
            yield from review(places, f"{font} may be hard to read", f"if in doubt, use {wanted}")


def fix(scope: Scope) -> Faults:
    wanted = scope.variant.font

    def in_plain_type(run: Run) -> TextFormat:
        is_wrong = run.format.font != wanted and _may_change(run, scope)
        return run.format._replace(font=wanted) if is_wrong else run.format

    yield from fixed(scope.restyle(lambda _: in_plain_type), f"changed the font to {wanted}")


def _may_change(run: Run, scope: Scope) -> bool:
    font = run.format.font
    is_symbols = font in scope.document.symbol_fonts or _PRIVATE_USE.search(run.text)
    return not (is_symbols or run.is_equation or _is_special(font))


@cache
def _is_special(font: str) -> bool:
    return is_monospace(font) or bool(_SYMBOLS.search(font))
