"""A line's words as Content: their spaces, emphasis, raised and lowered parts, and typed gaps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from handoutkit.colours import is_vivid
from handoutkit.content.nodes import Emphasis, Gap, Inline, Inlines, Words, plain_text
from handoutkit.readers.pages.marks import Word
from handoutkit.readers.pages.text.directions import direction_of, in_typed_order

WIDE_SPACE = "\u2003"
LETTER_WIDTH = 0.5  # ems, by which a gap is counted in letters

# In ems.
NARROWEST_SPACE = 0.15
_LEAST_RISE, _LEAST_DROP = 0.18, 0.09
_LEAST_DROP_IF_TINY = 0.03
_MONOSPACED_WIDTH = 0.6
_WIDE_SPACE, _ALWAYS_WIDE = 1.0, 1.3

LARGEST_SCRIPT, _TINY = 0.92, 0.75  # of the line's size
# The full stop of a question's number is no part of the dots after it.
_TYPED_GAP = re.compile(r"(?<!^\d)(?<!^\d\d)(\.{4,}[.…]*|[.…]*…[.…]+|\.{2,}…|\.(?: \.){3,}|…(?: …)+)|(_{3,})")
# Dots that lead to a price or a page's number are no place to write.
_LEADER = re.compile(r"(?<=[^\W\d_]) ?\.{20,}(?=[£$€]?\d[\d.,]* ?[£$€p]?\Z)")
_MIRRORED_MARKER = re.compile(r"[().]\d{1,3}")
_SHORTEST_GAP, _DOT_WIDTH = 3, 0.55  # letters
_LEVELS = Emphasis.RAISED | Emphasis.LOWERED
_RAISED_ALREADY = {"◦": "°", "∘": "°", "′": "′", "′′": "″"}
_ON_THE_AXIS = "●•"
_SPACE = Words(" ")


def inlines_of(
    words: Sequence[Word], baseline: float, size: float, is_mirrored: bool, finds_gaps: bool = True
) -> Inlines:
    """The words are in the order of their places on the page, mirrored or not."""
    seen: list[Inline] = []
    before = None
    # Justified text has wide spaces all along. Others part things that must not be taken for one.
    spaces = [
        gap for one, other in pairwise(words) if (gap := (other.left - one.right) / size) > NARROWEST_SPACE
    ]
    wide = min(max(_WIDE_SPACE, 2 * min(spaces)), _ALWAYS_WIDE) if len(spaces) > 3 else _WIDE_SPACE
    has_italics = any(Emphasis.STRESS in word.emphasis and word.is_prose for word in words)
    for word in reversed(words) if is_mirrored else words:
        if before:
            seen += _between(before, word, size, wide)
        seen.append(word.inline or _words(word, baseline, size, has_italics))
        before = word
    if "R" in (kinds := [direction_of(word.text) for word in words if not word.text.isascii()]):
        seen = in_typed_order(seen, is_mirrored or 2 * kinds.count("R") > len(words))
    elif is_mirrored and _MIRRORED_MARKER.fullmatch(plain_text(seen)):
        seen = in_typed_order(seen, runs_left=True)
    return (
        tuple(part for inline in merged(seen) for part in _with_gaps(inline)) if finds_gaps else merged(seen)
    )


def merged(inlines: Iterable[Inline]) -> Inlines:
    """Neighbours that look alike become one. A space looks like its neighbours, where they agree."""
    parts = list(inlines)
    looks = [_look(part) for part in parts]
    for index in range(1, len(parts) - 1):
        if parts[index] == _SPACE and looks[index - 1] == looks[index + 1] is not None:
            looks[index] = looks[index - 1]
    done: list[Inline] = []
    for look, group in groupby(zip(looks, parts, strict=True), lambda pair: pair[0]):
        alike = [part for _, part in group]
        if look is None:
            done += alike
        else:
            emphasis, link, colour, highlight = look
            text = "".join(part.text for part in alike if isinstance(part, Words))
            done.append(Words(text, emphasis, link, colour=colour, highlight=highlight))
    return tuple(done)


def with_spaces_between(parts: Iterable[Inlines]) -> Inlines:
    return merged([inline for part in parts for inline in (_SPACE, *part)][1:])


def without_emphasis(inlines: Inlines, kinds: Emphasis) -> Inlines:
    return merged(replace(i, emphasis=i.emphasis & ~kinds) if isinstance(i, Words) else i for i in inlines)


def without_start(inlines: Inlines, count: int) -> Inlines:
    """Less its first characters, which must be words."""
    for index, inline in enumerate(inlines):
        if not isinstance(inline, Words) or count <= 0:
            return inlines[index:]
        if len(inline.text) > count:
            return (replace(inline, text=inline.text[count:]), *inlines[index + 1 :])
        count -= len(inline.text)
    return ()


def gap_of(width: float, size: float) -> Gap:
    return Gap(max(round(width / (size * LETTER_WIDTH)), _SHORTEST_GAP))


def _look(inline: Inline) -> tuple[Emphasis, str, str, str] | None:
    return (
        (inline.emphasis, inline.link, inline.colour, inline.highlight) if isinstance(inline, Words) else None
    )


def _between(before: Word, word: Word, size: float, wide: float) -> list[Inline]:
    gap = max(word.left - before.right, before.left - word.right) / size
    if gap > _MONOSPACED_WIDTH * 1.5 and Emphasis.CODE in before.emphasis & word.emphasis:
        return [Words(" " * round(gap / _MONOSPACED_WIDTH), Emphasis.CODE)]
    if gap > wide:
        return [Words(WIDE_SPACE)]
    return [_SPACE] if (word.is_spaced and gap > -NARROWEST_SPACE) or gap > NARROWEST_SPACE else []


def _words(word: Word, baseline: float, size: float, has_italics: bool) -> Words:
    emphasis, rise = word.emphasis, (baseline - word.baseline) / size
    if len(word.text) == 1 and emphasis and not has_italics:  # a variable, which is not stressed
        emphasis &= ~Emphasis.STRESS
    if word.size < size * LARGEST_SCRIPT and not word.is_turned and word.text not in _ON_THE_AXIS:
        if rise > _LEAST_RISE and word.text in _RAISED_ALREADY:
            return Words(_RAISED_ALREADY[word.text], emphasis)
        if rise > _LEAST_RISE:
            emphasis |= Emphasis.RAISED
        elif rise < -(_LEAST_DROP_IF_TINY if word.size < size * _TINY else _LEAST_DROP):
            emphasis |= Emphasis.LOWERED
    if word.link:
        return Words(word.text, emphasis & _LEVELS, word.link)
    return Words(
        word.text, emphasis, colour=word.colour if is_vivid(word.colour) else "", highlight=word.highlight
    )


def _with_gaps(inline: Inline) -> Iterator[Inline]:
    if not isinstance(inline, Words) or inline.link:
        yield inline
        return
    if "...." in inline.text:
        inline = replace(inline, text=_LEADER.sub(WIDE_SPACE, inline.text))
    done = 0
    for found in _TYPED_GAP.finditer(inline.text):
        yield from [replace(inline, text=inline.text[done : found.start()])] if found.start() > done else []
        typed, done = found[0], found.end()
        dots = len(typed.replace("…", "..."))
        yield Gap(len(typed) if "_" in typed else max(round(dots * _DOT_WIDTH), _SHORTEST_GAP))
    if done < len(inline.text):
        yield replace(inline, text=inline.text[done:]) if done else inline
