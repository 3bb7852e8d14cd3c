"""The words of a file's name, a title or a person's name, however they were typed."""

import unicodedata
from functools import lru_cache

import regex

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]"
_SMALL = rf"[[\p{{L}}\p{{M}}]--\p{{Lu}}--{_UNSPACED}]"
# "sumsKEY_v2" has four words. Where a script puts no space between words, each sign counts as one.
WORD = regex.compile(
    rf"{_UNSPACED}\p{{M}}*|\d+|(?:\p{{Lu}}\p{{M}}*+)+(?!{_SMALL})|\p{{Lu}}?{_SMALL}+", regex.VERSION1
)
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_WORDS_REMEMBERED = 4096


@lru_cache(maxsize=_WORDS_REMEMBERED)
def folded(word: str) -> str:
    """In small letters, without accents."""
    letters = unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
