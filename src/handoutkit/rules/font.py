"""font: plain type without serifs. Code stays monospaced, and symbols keep their own font."""

import re
from collections import defaultdict
from functools import cache

from handoutkit.office.formats import UNKNOWN_FONT
from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.fonts import is_monospace
from handoutkit.typography.scripts import ARABIC, HEBREW, INDIC, KANA, count_letters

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

# For other scripts: the fonts that are plain, and the plain one that Windows has for each script.
_PLAIN_IN_OTHER_SCRIPTS = re.compile(
    r"hei|ゴシック|黑|メイリオ|고딕|돋움|굴림|dotum|gulim|dengxian|等线|pingfang|nirmala|leelawadee|mangal|gisha|miriam|dubai",
    re.IGNORECASE,
)
_SERIF_IN_OTHER_SCRIPTS = re.compile(
    r"david|frank|narkisim|arabic|amiri|scheherazade|mincho|明朝|song|宋|sun$|ming|明體|kai|楷|batang|바탕|angsana",
    re.IGNORECASE,
)
_FONTS_FOR_SCRIPTS = {
    HEBREW + ARABIC: "Arial",
    r"\p{Thai}": "Tahoma",
    INDIC: "Nirmala UI",
    r"\p{Hangul}": "Malgun Gothic",
    KANA: "Yu Gothic",
    r"\p{Han}": "Microsoft YaHei",
}


def check(scope: Scope) -> Faults:
    others: dict[str, list[Paragraph]] = defaultdict(list)
    for paragraph, run in scope.printed:
        if has_other_font(run, scope):
            others[run.format.font].append(paragraph)
        if (font := script_font(run)) and _is_hard_in_other_scripts(font):
            yield from _HARD_FONT.at(
                [paragraph], font=font, wanted=plain_font_for(run.text) or "a plain font"
            )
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


def script_font(run: Run) -> str:
    """The font of its Hebrew, Chinese or other letters that have one of their own, unless that is plain."""
    if run.family == "western" and not run.format.font_complex:
        return ""
    font = run.format.font_complex or run.format.font_asian or UNKNOWN_FONT
    is_plain = _PLAIN.search(font) or _PLAIN_IN_OTHER_SCRIPTS.search(font) or _is_special(font)
    return "" if is_plain or run.is_equation else font


def plain_font_for(text: str) -> str:
    """Empty for a script in which no plain font is sure to be found."""
    return next((font for script, font in _FONTS_FOR_SCRIPTS.items() if count_letters(script, text)), "")


def _is_hard_in_other_scripts(font: str) -> bool:
    return bool(_HARD.search(font) or _SERIF_IN_OTHER_SCRIPTS.search(font))


@cache
def _is_special(font: str) -> bool:
    return is_monospace(font) or bool(_SYMBOLS.search(font))
