"""The fences by name, and what to say of a name that is nearly one of them."""

from collections.abc import Callable, Collection
from functools import partial

from handoutkit.content.nodes import ContentBlock
from handoutkit.names import slug
from handoutkit.readers.activity.fences import (
    binary_puzzle,
    bingo,
    board,
    choices,
    cut_outs,
    dominoes,
    gaps,
    line_of_cards,
    match,
    sums,
    word_search,
    writing_lines,
)
from handoutkit.readers.activity.fences.typed import TypedFence
from handoutkit.readers.activity.source import ActivityFile

FenceReader = Callable[[TypedFence], ContentBlock | None]

_NEAR_MISS = 0.75  # how alike, from 0 to 1, a name must be to a fence's to count as a slip

_OF_FIRST_RELEASE: dict[str, FenceReader] = {
    "cards": partial(cut_outs.read, "cards"),
    "counters": partial(cut_outs.read, "counters"),
    "board": board.read,
    "binary-puzzle": binary_puzzle.read,
    "line-check": line_of_cards.read_judged,
    "line-question": line_of_cards.read_question,
    "lines": writing_lines.read,
}
FENCES: dict[str, FenceReader] = _OF_FIRST_RELEASE | {
    "choices": choices.read,
    "gaps": gaps.read,
    "match": match.read,
    "sums": sums.read,
    "word-search": word_search.read,
    "bingo": bingo.read,
    "dominoes": dominoes.read,
}
_OTHER_NAMES = {
    **dict.fromkeys(
        ("multiple-choice", "quiz", "mcq", "options", "auswahl", "ankreuzen", "qcm", "opciones"), "choices"
    ),
    **dict.fromkeys(
        ("cloze", "blanks", "fill-in", "gap-fill", slug("Lückentext"), "trous", "huecos"), "gaps"
    ),
    **dict.fromkeys(("matching", "pairs", "zuordnen", "zuordnung", "relier", "unir"), "match"),
    **dict.fromkeys(("suchsel", slug("mots cachés"), "sopa-de-letras"), "word-search"),
}


def report_near_miss(name: str, line: int, source: ActivityFile) -> bool:
    """Only a warning if the fence that it is near is newer than some files, which must go on exporting."""
    if meant := _meant(name, _OF_FIRST_RELEASE):
        source.error(line, f'there is no fence called "{name}"', _did_you_mean(meant))
    elif meant := _OTHER_NAMES.get(name) or _meant(name, FENCES):
        message = f'there is no fence called "{name}", so this is printed as it was typed, with any answers'
        source.warn(line, message, _did_you_mean(meant))
    return bool(meant)


def _meant(name: str, names: Collection[str]) -> str:
    from difflib import get_close_matches

    longer = (known for known in names if name.startswith(f"{known}-"))
    return next(iter(get_close_matches(name, names, 1, _NEAR_MISS) or longer), "")


def _did_you_mean(name: str) -> str:
    return f'did you mean "{name}", with its content on the lines below?'
