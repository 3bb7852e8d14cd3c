"""What may not be parted, but is longer than its line: a typed gap, or words that were glued together."""

import re
from dataclasses import replace
from itertools import islice

from handoutkit.document import SetParagraph, SetText
from handoutkit.layout import measure

_GAP = re.compile(r"_{4,}|\.{6,}|…{3,}|-{8,}")
_SHORTEST_GAP = 4  # characters
_NO_BREAK_SPACE = "\u00a0"


def fitted_to_line(paragraph: SetParagraph, width: float) -> SetParagraph:
    """A gap is cut down to one line. Glue comes off only where a word would otherwise break."""
    texts = [inline.text for inline in paragraph.inlines if isinstance(inline, SetText)]
    if not any(_NO_BREAK_SPACE in text or _GAP.search(text) for text in texts):
        return paragraph
    for word, excess in measure.overlong_words(paragraph, width):
        if gap := max(_GAP.findall(word), key=len, default=""):
            step = measure.width_of(SetText(gap[0]), paragraph.style)
            length = len(gap) - int(excess / step) - 1
            if length >= _SHORTEST_GAP or _NO_BREAK_SPACE not in word:
                shorter = gap[: max(length, _SHORTEST_GAP)]
                paragraph = _replaced(paragraph, word, word.replace(gap, shorter))
                continue
        paragraph = _replaced(paragraph, word, word.replace(_NO_BREAK_SPACE, " "))
    return paragraph


def _replaced(paragraph: SetParagraph, old: str, new: str) -> SetParagraph:
    """`new` is no longer than `old`, which may run over several inlines."""
    whole = "".join(inline.text for inline in paragraph.inlines if isinstance(inline, SetText))
    if (start := whole.find(old)) < 0:
        return paragraph
    letters = list(whole)
    cut = next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(new))
    letters[start : start + len(old)] = [*new[:cut], *[""] * (len(old) - len(new)), *new[cut:]]
    remaining = iter(letters)
    inlines = (
        replace(i, text="".join(islice(remaining, len(i.text)))) if isinstance(i, SetText) else i
        for i in paragraph.inlines
    )
    return replace(paragraph, inlines=tuple(inlines))
