"""Goes through a player page, and warns of each line that gives something away."""

import re
from collections.abc import Iterator, Sequence

from handoutkit.problems import excerpt
from handoutkit.readers.activity.fence_lines import OpenFence, fence_after, fence_name
from handoutkit.readers.activity.fences.catalogue import FENCES
from handoutkit.readers.activity.fences.gaps import ANSWER
from handoutkit.readers.activity.giveaways.answer_columns import heads_filled_column, heads_table
from handoutkit.readers.activity.giveaways.asides import is_aside
from handoutkit.readers.activity.giveaways.labels import has_telling_label
from handoutkit.readers.activity.giveaways.line import Line
from handoutkit.readers.activity.giveaways.marked_options import MAY_BE_MARKED, is_marked_option
from handoutkit.readers.activity.giveaways.short_answers import SHORT_LABEL, has_short_answer
from handoutkit.readers.activity.giveaways.word_lists import is_in_word_list
from handoutkit.readers.activity.page_headings import PageLines
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.readers.activity.teacher_words import pattern, plain

_ADVICE = 'if it is meant for the teacher, put it under "# Teacher page: …"'
_OF_LOOSE_WORDS = ("match", "word-search", "bingo", "dominoes")
_MARK_OF_A_CHOICE = re.compile(r"\*|\[[xX]\]")
_WORD_FOR_A_GAP = re.compile(r"\[\[[^\W\d_][\w '’-]*+\]\]")
_FALSE_FENCE = re.compile(r"\s*+[‘’'´\"“”]{3}\s*+([\w -]+)")
_ANY_CUE = (  # or a fence
    r"(?<![^\W_])(?=\w\w)(?:<answer>|<key>|<bare_key>|<adult>|<helper>|<teaching>|<correct>|<aside>|<marking>"
    rf"|<to_self>)|{SHORT_LABEL}|```|~~~"
)


def warn_of_answers(part: PageLines, source: ActivityFile) -> None:
    typed = [f"# {part.title}", *_as_players_see(part.lines)]
    _warn_of_missing_fences(typed, part.line, source)
    lines = plain("\n".join(typed)).split("\n")
    has_cue = pattern(_ANY_CUE).search
    fence: OpenFence | None = None
    for index, line in enumerate(lines):
        if len(line) < len("key") or not (has_cue(line) or MAY_BE_MARKED.search(typed[index])):
            continue
        # In a program, "answer = 42" is part of the lesson.
        is_program = fence and fence.name not in FENCES and not typed[index].lstrip(" #/")[:1].isupper()
        if not is_program and _gives_away(Line(typed, lines, index, is_code=bool(fence))):
            _warn(typed[index], part.line + index, source)
        fence = fence_after(typed[index], fence)


def _as_players_see(lines: Sequence[str]) -> Iterator[str]:
    """Without what a fence keeps for its key. A word to search for or to match is no remark either."""
    fence: OpenFence | None = None
    for line in lines:
        name, fence = fence and fence.name, fence_after(line, fence)
        if not (name and fence):
            yield line
        elif name == "choices":
            yield _MARK_OF_A_CHOICE.sub("", line)
        elif name == "gaps":
            yield ANSWER.sub("______", line)
        else:
            yield "" if name in _OF_LOOSE_WORDS else line


def _warn_of_missing_fences(typed: Sequence[str], first: int, source: ActivityFile) -> None:
    for number, line in enumerate(typed, first):
        if "[[" in line and (gap := _WORD_FOR_A_GAP.search(line)):
            advice = "for a gap, put the text in a fence called gaps"
            source.warn(number, f'the players will see "{excerpt(gap[0])}"', advice)
        elif (quoted := _FALSE_FENCE.fullmatch(line)) and fence_name(quoted[1]) in FENCES:
            message = "this opens no fence, so the players will see the lines below it as they were typed"
            source.warn(number, message, "type three backticks, ```, and not quotation marks")


def warn_of_title(title: str, line: int, source: ActivityFile) -> None:
    if _gives_away(Line([f"# {title}"], [plain(f"# {title}")], 0)):
        _warn(title, line, source)


def _gives_away(line: Line) -> bool:
    if is_aside(line) or has_short_answer(line) or is_marked_option(line):
        return True
    if heads_table(line):
        is_telling = heads_filled_column(line) or (": " in line.text and has_telling_label(line))
    else:
        is_telling = has_telling_label(line)
    return is_telling and not is_in_word_list(line)


def _warn(typed: str, line: int, source: ActivityFile) -> None:
    words = typed.replace("**", "").lstrip("#>* ")
    words = words.removesuffix("*") if typed.lstrip("> ").startswith("*") else words
    source.warn(line, f'the players will see "{excerpt(words)}"', _ADVICE)
