"""Patterns built from what the words files list under [teacher], in all their languages at once."""

import re
import unicodedata

from handoutkit import words

_ACCENT = re.compile("[\u0300-\u036f]")
_STRESS = re.compile(r"\*+|(?<![\w])_{1,2}(?=[^\W_])|(?<=[^\s_])_{1,2}(?!\w)")


def pattern(template: str) -> re.Pattern[str]:
    """It is compiled when first needed, since most lines get nowhere near most patterns."""
    return words.pattern("teacher", template)


def plain(line: str) -> str:
    """In the form that the words have: in small letters, and without accents or emphasis."""
    if not line.isascii():
        line = _ACCENT.sub("", unicodedata.normalize("NFKD", line)).replace("’", "'")
    return _STRESS.sub("", line).lower()
