"""The fence `gaps`: a text with words left out, and a bank of words to fill them from."""

import re
from collections.abc import Sequence
from math import ceil

from handoutkit.content.nodes import Cloze, Inlines, Keyed, Prose, plain_text
from handoutkit.games.shuffling import out_of_step, seeded
from handoutkit.problems import excerpt
from handoutkit.readers.activity.dollars import outside_maths
from handoutkit.readers.activity.fences.markers import without_markers
from handoutkit.readers.activity.fences.typed import Line, TypedFence, identity, split_at
from handoutkit.readers.activity.inlines import ANSWER_END, ANSWER_START, read_inlines
from handoutkit.readers.activity.limits import MOST_IN_A_BANK

ANSWER = re.compile(r"\[\[([^\[\]]*)\]\]")

_DIVIDER = re.compile(r"\s*+(-{2,}+|[—–]++-*+)\s*")
_BETWEEN_WORDS = r"[;\t،、，]|,(?!\d)|(?<!\d),"
_SENTENCE_END = re.compile(r"[.?!。？！][\"'”’»)]?\Z")
_WHOLE_EQUATION = re.compile(r"\$\[\[([^\[\]$]*+)\]\]\$(?!\[)")
_IN_SINGLE_BRACKETS = re.compile(r"(?<![!\\])\[[^\W\d_]{2,}+\](?!\()")
_HANDWRITING = 1.3  # times as wide as print
_SPARE_LETTERS, _NARROWEST_GAP = 2, 6


def read(fence: TypedFence) -> Keyed | None:
    end = next((n for n, line in enumerate(fence.content) if _DIVIDER.fullmatch(line)), len(fence.content))
    text = [_WHOLE_EQUATION.sub(r"[[$\1$]]", line.rstrip()) for line in fence.content[:end]]
    answers = _answers([Line(number, line) for number, line in enumerate(text, fence.start + 1)], fence)
    extras = _extras([line for line in fence.lines if line.number > fence.start + 1 + end], fence)
    if not answers and not fence.is_wrong:
        fence.error(fence.start, "this text has no gap", "put two square brackets round each word: [[frog]]")
    if fence.is_wrong or not fence.holds(len(answers) + len(extras), 1, MOST_IN_A_BANK, "words for its bank"):
        return None
    words = [read_inlines(line.text, fence.source, line.number) for line in (*answers, *extras)]
    needed = set(map(identity, words[: len(answers)]))
    words[len(answers) :] = [word for word in words[len(answers) :] if identity(word) not in needed]

    # One sentence to a line is the usual way to type these, however long the lines are.
    fence.source.ended_lines |= {line.number for line in fence.lines if _SENTENCE_END.search(line.text)}
    longest = max(len(plain_text(word)) for word in words)
    gap = "_" * max(ceil(longest * _HANDWRITING) + _SPARE_LETTERS, _NARROWEST_GAP)
    with_gaps = _as_prose([ANSWER.sub(gap, line) for line in text], fence)
    filled = _as_prose([_filled(line) for line in text], fence)
    return Keyed(Cloze(_in_no_order(words, len(words) - len(answers)), with_gaps), filled, name="Gaps")


def _answers(lines: Sequence[Line], fence: TypedFence) -> list[Line]:
    answers = []
    for number, line in lines:
        masked = _with_maths_masked(line)
        for found in ANSWER.finditer(line):
            word = found[1].strip()
            answers.append(Line(number, word if masked[found.start()] == "_" else f"${word}$"))
            if not word:
                fence.error(number, "this gap has no word in it", "write the word between [[ and ]]")
            elif "|" in outside_maths(answers[-1].text):
                fence.error(
                    number, f'the gap "{excerpt(word)}" has several answers', "keep one, for the word bank"
                )
        if single := _IN_SINGLE_BRACKETS.search(ANSWER.sub("", line)):
            fence.source.warn(number, f'the players will see "{single[0]}"', "for a gap, double its brackets")
        if re.search(r"\[\[|\]\]", outside_maths(ANSWER.sub("", line))):
            advice = "put [[ before its word and ]] after it, on the same line"
            fence.error(number, "a gap on this line is not closed, so its word would be printed", advice)
    return answers


def _with_maths_masked(line: str) -> str:
    """As players get it, which decides what is maths. A gap outside maths is underscores."""
    return outside_maths(ANSWER.sub(lambda gap: "_" * len(gap[0]), line))


def _extras(lines: Sequence[Line], fence: TypedFence) -> list[Line]:
    """One to a line, or with commas between them."""
    words = (
        Line(number, word)
        for number, text in without_markers(lines, fence)
        for word in split_at(_BETWEEN_WORDS, text)
    )
    extras = []
    for number, word in words:
        if bracketed := ANSWER.fullmatch(word):
            word = bracketed[1].strip()
        if ANSWER.search(word):
            fence.error(
                number, "this gap stands under the line of ---", "keep only the extra words below that line"
            )
        extras += [Line(number, word)] if word else []
    return extras


def _filled(line: str) -> str:
    masked = _with_maths_masked(line)

    def shown(found: re.Match[str]) -> str:
        word = found[1].strip()
        return f"{ANSWER_START}{word}{ANSWER_END}" if masked[found.start()] == "_" else f"{{{word}}}"

    return ANSWER.sub(shown, line)


def _as_prose(lines: Sequence[str], fence: TypedFence) -> tuple[Prose, ...]:
    blocks = fence.read_text(lines)
    prose = tuple(block for block in blocks if isinstance(block, Prose))
    if len(prose) < len(blocks):
        fence.error(fence.start, "a text with gaps cannot hold another fence", "move that one out of it")
    return prose


def _in_no_order(words: Sequence[Inlines], extras: int) -> tuple[Inlines, ...]:
    texts = list(map(identity, words))
    return tuple(words[index] for index in out_of_step(texts, seeded(sorted(texts)), extras))
