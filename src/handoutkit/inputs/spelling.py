"""The words of a file's name, a title or a person's name, however they were typed."""

import regex

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]"
_SMALL = rf"[[\p{{L}}\p{{M}}]--\p{{Lu}}--{_UNSPACED}]"
# "sumsKEY_v2" has four words. Where a script puts no space between words, each sign counts as one.
WORD = regex.compile(
    rf"{_UNSPACED}\p{{M}}*|\d+|(?:\p{{Lu}}\p{{M}}*+)+(?!{_SMALL})|\p{{Lu}}?{_SMALL}+", regex.VERSION1
)
