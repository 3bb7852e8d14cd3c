"""Both formats keep a separate size, weight and slant for Asian and for right-to-left or Indic text."""

import re
from typing import Literal

from handoutkit.office.formats import Stated, TextFormat

Script = Literal["", "asian", "complex"]

_COMPLEX = re.compile("[\u0590-\u0eff\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ASIAN = re.compile("[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef]")


def script_of(text: str) -> Script:
    if text.isascii():
        return ""
    return "complex" if _COMPLEX.search(text) else "asian" if _ASIAN.search(text) else ""


def text_format(stated: Stated, script: Script) -> TextFormat:
    """The format in effect. Text that mixes scripts counts as small as its smallest part."""
    usual = TextFormat(**{name: value for name, value in stated.items() if name in TextFormat._fields})
    if not script:
        return usual
    return usual._replace(
        size=min(usual.size, stated.get(f"size_{script}", usual.size)),
        bold=stated.get(f"bold_{script}", usual.bold),
        italic=stated.get(f"italic_{script}", usual.italic),
    )
