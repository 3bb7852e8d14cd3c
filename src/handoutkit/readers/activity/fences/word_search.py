"""The fence `word-search`: words hidden in a square of letters, in any alphabet."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from unicodedata import category

import regex

from handoutkit.content.nodes import DataTable, Emphasis, ItemList, Keyed, Passage, Prose, Words, WordSearch
from handoutkit.content.symbols import our_passage, our_words
from handoutkit.games.shuffling import seeded
from handoutkit.games.word_search import Filling, Square, Word, hide_words, outermost, starts_within
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.board import SIZE
from handoutkit.readers.activity.fences.markers import without_markers
from handoutkit.readers.activity.fences.typed import Line, TypedFence, split_at
from handoutkit.readers.activity.limits import LONGEST_SEARCH_SIDE, MOST_SEARCH_WORDS, MOST_WORD_SEARCHES
from handoutkit.typography.scripts import runs_right_to_left
from handoutkit.words import all_words

_LEFT_OUT = regex.compile(r"[\s\-‐–'’.·]")  # of the square, as in "sea-horse"
_NO_LETTER = regex.compile(r"[^\p{Letter}\p{Mark}\p{Number}\u200c\u200d]")
_LONGEST_PHRASE = 3  # words
_NEIGHBOURS = 3  # of a letter, on each side in Unicode
_DOTTED_I = ("tr", "az")  # languages in which the capital of i is İ


def read(fence: TypedFence) -> Keyed | None:
    fence.source.word_searches += 1
    if fence.source.word_searches > MOST_WORD_SEARCHES:
        message = f"this is over the limit of {MOST_WORD_SEARCHES} word searches"
        fence.error(fence.start, message, "split them into several files")
        return None
    typed = without_markers(fence.lines, fence)
    lines = [Line(n, word) for n, text in typed for word in split_at("[,;\t，、،]", text) if word]
    if not fence.holds(len(lines), 1, MOST_SEARCH_WORDS, "words"):
        return None
    words = [_letters(line.text, fence.source.language) for line in lines]
    hosts = outermost(words)  # a word within a word within a third is found in one place
    for line, word in zip(lines, words, strict=True):
        _check(line, word, words.count(word) > 1, [host for host in hosts if host != word], fence)
    if fence.is_wrong:
        return None
    square = hide_words(words, _filling(words), LONGEST_SEARCH_SIDE, seeded(map("".join, words)))
    if not square:
        limit = f"{LONGEST_SEARCH_SIDE} x {LONGEST_SEARCH_SIDE}"
        message = f"these words cannot each be hidden once in the largest square, {limit}"
        fence.error(fence.start, message, "use fewer or shorter words")
        return None
    question = WordSearch(tuple(map(tuple, square.rows)), tuple((Words(line.text),) for line in lines))
    return Keyed(question, tuple(_key(lines, words, square)), name="Word search")


def _letters(text: str, language: str) -> Word:
    """In capitals, or the first letter of a name would stand out."""
    text = _LEFT_OUT.sub("", text).replace("ß", "ẞ")
    text = text.replace("i", "İ") if language.partition("-")[0] in _DOTTED_I else text
    return tuple(regex.findall(r"\X", text.upper()))


def _check(line: Line, word: Word, is_repeated: bool, hosts: Sequence[Word], fence: TypedFence) -> None:
    name = f'"{excerpt(line.text)}"'
    times = sum(len(starts_within(word, host)) for host in hosts) if len(word) <= LONGEST_SEARCH_SIDE else 0
    if SIZE.fullmatch(line.text):
        fence.error(
            line.number, f"{name} is no word", "remove it, since the words decide the size of the square"
        )
    elif len(line.text.split()) > _LONGEST_PHRASE:
        fence.error(
            line.number, f"{name} would be hidden as one word", "write each word on a line of its own"
        )
    elif stray := _NO_LETTER.search("".join(word)):
        fence.error(
            line.number, f'{name} has "{stray[0]}", which is no letter', "write one plain word on each line"
        )
    elif len(word) < 2:
        fence.error(line.number, f"{name} is too short to search for", "use words of two letters or more")
    elif len(word) > LONGEST_SEARCH_SIDE:
        message = f"{name} has {len(word)} letters, and the limit is {LONGEST_SEARCH_SIDE}"
        fence.error(line.number, message, "use a shorter word")
    elif is_repeated:
        fence.error(line.number, f"{name} is in this fence twice", "remove one of the two")
    elif times > 1:
        fence.error(
            line.number,
            f"{name} is part of other words here, so it would be found {times} times",
            "remove it",
        )
    elif times:
        message = f"{name} is part of a longer word here, so players will find it within that one"
        fence.source.warn(line.number, message, "remove it if that is too hard")


def _filling(words: Sequence[Word]) -> Filling:
    """The words' own letters, so that none stands out by its script or its accent."""
    own = [letter for word in words for letter in word]
    latin = ascii_uppercase if any(letter in ascii_uppercase for letter in own) else ""
    near = (
        (letter[0], chr(ord(letter[0]) + n)) for letter in own for n in range(-_NEIGHBOURS, _NEIGHBOURS + 1)
    )
    alike = {other for letter, other in near if category(other) == category(letter)}
    rude = {tuple(word.upper()) for words in all_words() for word in words.phrase("search", "never").split()}
    return Filling([*own, *latin], sorted(alike), rude)


def _key(lines: Sequence[Line], words: Sequence[Word], square: Square) -> Iterator[Prose]:
    if runs_right_to_left(lines[0].text):
        yield our_passage("Columns are counted from the right.")
    places = []
    for line, word in zip(lines, words, strict=True):
        row, column, goes_down = square.places[word]
        where = f": row {row + 1}, column {column + 1}, {'down' if goes_down else 'across'}"
        places.append((Passage((Words(line.text, Emphasis.STRONG), *our_words(where))),))
    yield ItemList(None, tuple(places))
    used = {cell for word, place in square.places.items() for cell in place.cells(len(word))}
    rows = tuple(
        tuple((Words(letter),) if (row, column) in used else () for column, letter in enumerate(letters))
        for row, letters in enumerate(square.rows)
    )
    yield DataTable(((),) * len(rows), rows)
