"""Finding the words to choose from, which must stay in sight of their gaps or grid."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile

from handoutkit.content import nodes
from handoutkit.content.cues import Cue, label_of

_FEWEST_WORDS, _LONGEST_ENTRY = 4, 3  # entries in a bank, and words in one
_MOST_ROWS, _FEWEST_COLUMNS = 4, 3  # a longer or narrower table may hold pairs
_SMALLEST_SEARCH = 6  # letters each way
_GAPS_PER_WORD = (0.5, 2)  # at the least and the most
_BETWEEN_ENTRIES = re.compile(r"\s*[\u2003•·|]\s*|\s+[-–/]\s+|,\s+")

_Bank = tuple[nodes.Inlines, ...]


def with_banks(blocks: Sequence[nodes.Prose]) -> list[nodes.Prose]:
    """A bank that followed its text or grid then stands above it, with its label."""
    done: list[nodes.Prose] = []
    waiting = list(reversed(blocks))
    while waiting:
        block = waiting.pop()
        bank = _words_in(block)
        exercise = bank and _exercise(bank, waiting)
        if bank and not exercise:
            label = [done.pop()] if done and _is_label(done[-1]) else []
            exercise = _exercise(bank, done, is_behind=True)
            done += label
        done.append(exercise or block)
    return done


def _exercise(bank: _Bank, stack: list[nodes.Prose], is_behind: bool = False) -> nodes.Exercise | None:
    """It takes its blocks off the stack, whose last one is next to the bank."""
    if stack and (letters := _letters_in(stack[-1])):
        stack.pop()
        return nodes.WordSearch(letters, bank)
    text = list(takewhile(_gaps_in, reversed(stack)))
    least, most = _GAPS_PER_WORD
    if not least <= sum(map(_gaps_in, text)) / len(bank) <= most:
        return None
    del stack[-len(text) :]
    return nodes.Cloze(bank, tuple(reversed(text) if is_behind else text))


def _words_in(block: nodes.Prose) -> _Bank:
    """Nothing unless each entry is a few words, and none stands out as a heading."""
    entries = _entries_of(block)
    words = [inline for inline in chain(*entries) if isinstance(inline, nodes.Words)]
    texts = list(map(nodes.plain_text, entries))
    is_bank = (
        len(entries) >= _FEWEST_WORDS
        and len(words) == sum(map(len, entries))
        and len({each.emphasis for each in words}) == 1
        and all(len(text.split()) <= _LONGEST_ENTRY and not label_of(text) for text in texts)
        and all(any(map(str.isalpha, text)) for text in texts)
        and any(len(text) > 1 for text in texts)
    )
    return entries if is_bank else ()


def _entries_of(block: nodes.Prose) -> _Bank:
    """The cells of a low table, or the parts of a line that has wide spaces or signs between them."""
    match block:
        case nodes.Passage([nodes.Words(text) as words], "text") if not text.endswith((".", "?", ":")):
            return tuple((replace(words, text=part),) for part in _BETWEEN_ENTRIES.split(text))
        case nodes.DataTable(header, rows) if len(rows) <= _MOST_ROWS and len(header) >= _FEWEST_COLUMNS:
            cells = list(chain(*rows))
            entries = tuple(takewhile(bool, cells))
            is_full = len(entries) >= max(sum(map(bool, cells)), len(cells) - len(header) + 1)
            return entries if is_full and not any(header) else ()
    return ()


def _letters_in(block: nodes.Prose) -> tuple[tuple[str, ...], ...]:
    """Those of a word search in which none is marked."""
    if not isinstance(block, nodes.DataTable) or any(block.header):
        return ()
    rows = tuple(tuple(map(nodes.plain_text, row)) for row in block.rows)
    looks = {replace(i, text="") if isinstance(i, nodes.Words) else i for i in nodes.inlines_in([block])}
    is_search = min(len(rows), len(rows[0])) >= _SMALLEST_SEARCH and len(looks) == 1
    return rows if is_search and all(len(cell) == 1 and cell.isalpha() for cell in chain(*rows)) else ()


def _gaps_in(block: nodes.Prose) -> int:
    """Those within sentences, unlike that after "Name:"."""
    if not isinstance(block, nodes.Passage | nodes.ItemList):
        return 0
    inlines = list(nodes.inlines_in([block]))
    is_text = not Cue("text", nodes.plain_text(inlines)).is_answer_line
    return sum(isinstance(inline, nodes.Gap) for inline in inlines) * is_text


def _is_label(block: nodes.Prose) -> bool:
    cue = Cue("text", nodes.plain_text(block.inlines) if isinstance(block, nodes.Passage) else "")
    return cue.announces and cue.is_short
