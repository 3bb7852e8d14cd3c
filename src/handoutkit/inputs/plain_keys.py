"""How much of what stands under a heading such as "Answers" is plainly a key, and so nobody's task."""

import re
from collections.abc import Iterator, Sequence

from handoutkit.content import nodes
from handoutkit.content.cues import HEADS_ANSWERS, label_of
from handoutkit.inputs.spelling import WORD
from handoutkit.typography.lines import BLANK
from handoutkit.words import pattern

Blocks = Sequence[nodes.ContentBlock]

_NUMBER = re.compile(r"\d+")
_BETWEEN_QUESTIONS = re.compile(r"(?<=[^\d.)])(?:\t|\s\s)\s*")  # that share a line or a row
_LEFT_OPEN = ("=", ":", "…", "...")
_STEM = 4  # letters, by which "hunts" is known for "hunt"


def plain_end(questions: Blocks, rest: Blocks, is_named_a_key: bool) -> int:
    """How many blocks of the rest are numbered answers to these questions. 0 if it is in doubt.

    A key ends with its last answer. Whatever follows may be a task that someone has added.
    """
    asked = [line for block in questions for line in lines_in(block)]
    if not is_named_a_key and (is_to_match(questions, rest) or _speaks_of_cutting(asked)):
        return 0
    by_number: dict[int, list[str]] = {}
    for question in (part for line in asked for part in _BETWEEN_QUESTIONS.split(line)):
        by_number.setdefault(_number_of(question), []).append(question)
    known = set(map(_letters, asked))
    answers: list[str] = []
    end, last, is_apart = 0, 0, False
    for at, block in enumerate(rest):
        lines = list(lines_in(block))
        numbers = [number for number in map(_number_of, lines) if number]
        if isinstance(block, nodes.Heading | nodes.PageMark):
            is_apart = bool(answers)
            if lines and _letters(lines[0]) in known:
                last = 0  # under a heading that the questions have too, the numbers may start afresh
            continue
        if lines and all(_letters(line) in known for line in lines) and not numbers:
            continue  # an instruction that the key repeats
        if numbers and (numbers[0] < last + (at > end) or not by_number.keys() >= set(numbers)):
            if at == end and not lines[-1].endswith((".", "?", "!")):
                return 0  # it reads like one more answer, though no question has its number
            break
        if any(_is_a_task(line, by_number.get(_number_of(line), ())) for line in lines):
            if numbers and not is_apart:
                return 0  # half a key must not pass for the whole
            break
        if numbers:
            answers += lines
            end, last, is_apart = at + 1, numbers[-1], False
        elif is_apart or not (answers or is_named_a_key):
            break
        elif end == at and answers and lines and label_of(lines[0]) == "letter":
            end += 1
    starters = [line for line in answers if _starts_a_sentence(line, by_number.get(_number_of(line), ()))]
    return 0 if not is_named_a_key and 2 * len(starters) >= len(answers) else end


def is_a_page_of_answers(part: Blocks) -> bool:
    """For what a heading such as "Answer key" has a page for, whether it has numbers or not."""
    lines = (line for block in part for line in lines_in(block))
    has_more = any(isinstance(block, nodes.PageMark | nodes.WritingLines) for block in part)
    return not (has_more or any(_is_a_task(line, ()) for line in lines))


def is_to_match(questions: Blocks, rest: Blocks) -> bool:
    """Whether the answers are lettered, or the learner is told to match them."""
    first = next((line for block in rest for line in lines_in(block)), "")
    lines = (line.lower() for block in questions for line in lines_in(block))
    asks = pattern("matching", r"\b<asks>")
    return label_of(first) == "letter" or any(asks.search(s) and HEADS_ANSWERS.search(s) for s in lines)


def lines_in(block: nodes.ContentBlock) -> Iterator[str]:
    """With the numbers of a real list. A row is one line, in which an empty cell is a blank."""
    match block:
        case nodes.ItemList():
            for index, item in enumerate(block.items):
                first, *others = [line for part in item for line in lines_in(part)] or [""]
                yield from (f"{block.marker(index)} {first}", *others)
        case nodes.DataTable():
            for row in filter(any, (block.header, *block.rows)):
                yield "\t".join(nodes.plain_text(cell).strip() or "___" for cell in row)
        case _:
            text = nodes.plain_text(nodes.inlines_in([block]))
            yield from filter(None, map(str.strip, text.splitlines()))


def _speaks_of_cutting(lines: Sequence[str]) -> bool:
    return any(pattern("cutting", r"\b<asks>").search(line.lower()) for line in lines)


def _number_of(line: str) -> int:
    """0 if it has none."""
    found = _NUMBER.search(line) if label_of(line) == "number" else None
    return int(found[0]) if found else 0


def _letters(line: str) -> str:
    return "".join(filter(str.isalnum, line.casefold()))


def _is_a_task(line: str, questions: Sequence[str]) -> bool:
    """A key may repeat a question, but then says more after it."""
    if line.endswith(("?", *_LEFT_OPEN)) or BLANK.search(line) or "__" in line:
        return True
    own, theirs = _letters(line), tuple(filter(None, map(_letters, questions)))
    return own in theirs or ("?" in line and not own.startswith(theirs))


def _starts_a_sentence(line: str, questions: Sequence[str]) -> bool:
    """As "It hunts" does for "When does it hunt?": it takes up the question's words, and has no end."""
    words = WORD.findall(line)[1:]
    if len(words) <= 1 or not (words[0].istitle() and line[-1].isalpha()) or "?" in line:
        return False
    own, its = (
        {w[:_STEM] for w in WORD.findall(s.casefold()) if len(w) >= _STEM}
        for s in (line, " ".join(questions))
    )
    return bool(own & its)
