"""Which words of a paragraph stand out from the rest, and by what."""

import re
from functools import lru_cache
from typing import TypeAlias

from handoutkit.content.markings import LINES
from handoutkit.office.formats import TextFormat
from handoutkit.office.markings import marking_of
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import is_heading

Traits: TypeAlias = frozenset[str]
"""A kind of emphasis: the parts of a marking, and any of "italic", "capitals" and "effects"."""

_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_TYPED_LABEL = re.compile(r"\s*\(?(?:\d+|\w)[.)]\s*")
_ENDS_A_SENTENCE = re.compile(r"[.!?…][\W_]*$")
_LEAST_ITALIC_SHARE = 0.6  # of its characters, in a passage that has upright words


@lru_cache(maxsize=1024)
def traits_of(format: TextFormat) -> Traits:
    return marking_of(format) | {name for name in ("italic", "capitals", "effects") if getattr(format, name)}


def emphasis_of(run: Run) -> Traits:
    """The line under a link or a blank is not emphasis."""
    traits = traits_of(run.format)
    return traits - LINES if run.format.underline and (run.link is not None or not is_word(run)) else traits


def is_word(run: Run) -> bool:
    """Whether it shows a letter or digit, outside an equation."""
    return not (run.format.hidden or run.is_equation) and bool(_LETTER_OR_DIGIT.search(run.text))


def has_bold_words(paragraph: Paragraph) -> bool:
    """Whether bold sets some of its words apart from the others."""
    if not any(run.format.bold for run in paragraph.runs) or paragraph.flow.is_running:
        return False
    return len({run.format.bold for run in paragraph.runs if is_word(run)}) > 1 and not is_heading(paragraph)


def is_italic_passage(paragraph: Paragraph) -> bool:
    """Whether italics are its ordinary type. Its typed number may be upright, and so may a few words."""
    words = list(filter(is_word, paragraph.runs))
    if len(words) > 1 and _TYPED_LABEL.fullmatch(words[0].text):
        del words[0]
    slanted = sum(len(run.text) for run in words if run.format.italic)
    whole = sum(len(run.text) for run in words)
    if not slanted or slanted < whole * _LEAST_ITALIC_SHARE:
        return False
    is_enclosed = words[0].format.italic and words[-1].format.italic
    is_sentence = is_enclosed and bool(_ENDS_A_SENTENCE.search(paragraph.text))
    return slanted == whole or is_sentence or paragraph.mark.format.italic
