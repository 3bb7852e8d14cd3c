"""Finding the tables that only hold words to choose from, which must stay in sight of their gaps or grid."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile

from handoutkit.content import nodes
from handoutkit.content.cues import Cue, label_of

_FEWEST_WORDS, _LONGEST_ENTRY = 4, 3  # entries in a bank, and words in one
_MOST_ROWS, _FEWEST_COLUMNS = 4, 3  # a longer or narrower table may hold pairs
_SMALLEST_SEARCH = 6  # letters each way
_GAPS_PER_WORD = (0.5, 2)  # at the least and the most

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
    """Nothing unless it is a low table of a few words to a cell, none of which stands out as a heading."""
    if not isinstance(block, nodes.DataTable) or any(block.header):
        return ()
    cells = list(chain(*block.rows))
    entries = tuple(takewhile(bool, cells))
    words = [inline for inline in chain(*entries) if isinstance(inline, nodes.Words)]
    texts = list(map(nodes.plain_text, entries))
    is_bank = (
        len(block.rows) <= _MOST_ROWS
        and len(block.header) >= _FEWEST_COLUMNS
        and len(entries) >= max(_FEWEST_WORDS, sum(map(bool, cells)), len(cells) - len(block.header) + 1)
        and len(words) == sum(map(len, entries))
        and len({each.emphasis for each in words}) == 1
        and all(len(text.split()) <= _LONGEST_ENTRY and not label_of(text) for text in texts)
        and all(any(map(str.isalpha, text)) for text in texts)
        and any(len(text) > 1 for text in texts)
    )
    return entries if is_bank else ()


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
