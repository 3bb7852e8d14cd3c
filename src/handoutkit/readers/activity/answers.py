"""Lines on a player page that seem to be meant for the teacher. They stay where they are, and get a warning.

A word such as "answer" counts only as a label, at the start of a line or clause, and only if something
follows that could be an answer.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from handoutkit.problems import excerpt
from handoutkit.readers.activity.fence_lines import OpenFence, fence_after
from handoutkit.readers.activity.fences import FENCES
from handoutkit.readers.activity.line_breaks import LONG_LINE
from handoutkit.readers.activity.line_starts import is_room_to_write, is_underline
from handoutkit.readers.activity.page_headings import PageLines
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.readers.activity.teacher_words import (
    first_sentence,
    has_gap,
    is_an_answer,
    is_told_outright,
    pattern,
    plain,
)

_ADVICE = 'if it is meant for the teacher, put it under "# Teacher page: …"'
_REACH = 120  # characters on each side of a label that are looked at
_NEARBY = 4  # lines above and below it
_LONGEST_ANSWER = 6  # words, in a line that has no label of its own

_NUMBER = r"(?:(?:<part>\.? ?)?(?:\d{1,3}[a-z]?(?:[-–]\d{1,3})?|(?<= )[a-h])\b)"
_ANSWERS = (
    rf"(?:{_NUMBER} )?(?:<qualifier> ){{0,3}}(?:(?P<key><key>)|(?P<answer><answer>)"
    r"|(?P<bare_key><bare_key>|<correct>(?= ?:)))"
    rf"(?: <afterword>)?(?: ?{_NUMBER}| <joining> ?{_NUMBER})?"
)
_NOTES = (
    r"(?P<notes><teaching>|<adult>(?:'s|s'?)?[ -]<notes>"
    r"|(?:<notes> )?<to_adult> ?(?:<adult>|<helper>)s?(?: <notes>)?"
    r"|<notes> <adult>)|(?P<adult>(?:<qualifier> |l')?<adult>s?)"
)
_LABEL = rf"(?<![\w'])(?:{_ANSWERS}|{_NOTES})(?![^\W_]|')"
_ANY_CUE = (  # or a fence
    r"(?<![^\W_])(?=\w\w)(?:<answer>|<key>|<bare_key>|<adult>|<helper>|<teaching>|<correct>|<aside>|<marking>)"
    r"|^\W*[ar]\d* ?:|[✓✔✅☑☒]|\[x\]|```|~~~"
)
_ASIDE = r"\b<aside>\b|(?:^\W*|[(\[]|[.?!] )<marking>"
_MARKED_OPTION = r"^\W*\w[.)] .*\w.*(?:[(\[]<correct>!?[)\]]|[-–—←=]+ ?<correct>!?|[✓✔✅])\W{0,3}$"

_LINE_OPENING = re.compile(r"[\W_]*(?:\w{1,3}[.)]\W+)?")
_CLAUSE_OPENING = re.compile(
    r"(?:[(\[{|]|[.?!:;=)\]_/]\s|\s[-–—]+\s|[→>—]|\s\s|\t|//|%%|<!--|^\W*\w+,\s)[\s\"“]*\Z"
)
_SEPARATOR = re.compile(r"\s*(?:\([^()]*\)\s*|[)\]]\s*)?(?:[:=|→]+[->]?|[-–—]+>?\s|—)\s*")
_REMARK = re.compile(r"^\s*\([^()]*\)")
_TICKED, _UNTICKED = re.compile(r"\W*(?:\[x\]|[☑☒])"), re.compile(r"[-*+\s]*(?:\[ \]|☐)")
_NUMBERED_ANSWER = re.compile(r"\(?1\W{0,2}[a-z]\b.*2")
_SPEAKER = re.compile(r"\W*([^\W\d_]+(?: [^\W\d_]+)?) ?: +\w.*[.?!]")
_TABLE_RULE = re.compile(r"[\s>|:]*-[\s|:-]*")
_SHORT_QUESTION, _SHORT_ANSWER = re.compile(r"\W*[qfp]\d* ?[:.]"), re.compile(r"\W*[ar]\d* ?: *(.+)")


def warn_of_answers(part: PageLines, source: ActivityFile) -> None:
    typed = [f"# {part.title}", *part.lines]
    lines = plain("\n".join(typed)).split("\n")
    has_cue = pattern(_ANY_CUE).search
    fence: OpenFence | None = None
    for index, line in enumerate(lines):
        if len(line) < len("key") or not has_cue(line):
            continue
        # In a program, "answer = 42" is part of the lesson.
        is_program = fence and fence.name not in FENCES and not typed[index].lstrip(" #/")[:1].isupper()
        if not is_program and _Line(typed, lines, index).is_for_teacher():
            _warn(typed[index], part.line + index, source)
        fence = fence_after(typed[index], fence)


def warn_of_title(title: str, line: int, source: ActivityFile) -> None:
    if _Line([f"# {title}"], [plain(f"# {title}")], 0).is_for_teacher():
        _warn(title, line, source)


def _warn(typed: str, line: int, source: ActivityFile) -> None:
    words = typed.replace("**", "").strip("#>* ")
    source.warn(line, f'the players will see "{excerpt(words)}"', _ADVICE)


class _Clause(NamedTuple):
    """A label, and what stands on each side of it."""

    label: re.Match[str]
    before: str
    has_separator: bool  # such as a colon
    said: str  # after that
    opens_line: bool

    @property
    def is_alone(self) -> bool:
        return not re.search(r"[\w<>]", self.said)

    @property
    def is_bracketed(self) -> bool:
        return self.before.rstrip().endswith(("(", "[")) and self.said.startswith((")", "]"))

    @property
    def ends_sentence(self) -> bool:
        return self.said.rstrip().endswith((".", "?", "!", ","))


@dataclass
class _Line:
    """One line among those of its page, which are there both as typed and in plain form."""

    typed: Sequence[str]
    lines: Sequence[str]
    index: int

    def is_for_teacher(self) -> bool:
        text = self.lines[self.index]
        if pattern(_ASIDE).search(text) or self._answers_question_above(text):
            return True
        if _TICKED.match(text[:_REACH]) and any(map(_UNTICKED.match, (*self.above[:1], *self.below[:1]))):
            return not self._is_in_example(text)
        if len(text) < _REACH and pattern(_MARKED_OPTION).match(text):
            return not pattern(r"\b<instruction>\b|\?").search(text)
        if "|" in text and self.below and _TABLE_RULE.fullmatch(self.below[0]):
            return self._heads_filled_column(text)
        return any(map(self._gives_away, pattern(_LABEL).finditer(text)))

    @cached_property
    def above(self) -> list[str]:
        """The lines that hold something, nearest first."""
        return [line for line in self.lines[max(self.index - _NEARBY, 0) : self.index][::-1] if line]

    @cached_property
    def below(self) -> list[str]:
        return [line for line in self.lines[self.index + 1 : self.index + 1 + _NEARBY] if line]

    @cached_property
    def is_heading(self) -> bool:
        typed = self.typed[self.index].strip()
        is_underlined = any(is_underline(line, typed) for line in self.lines[self.index + 1 : self.index + 2])
        return typed.startswith("#") or typed[:2] == typed[-2:] == "**" or is_underlined

    def _gives_away(self, label: re.Match[str]) -> bool:
        before = label.string[max(label.start() - _REACH, 0) : label.start()]
        after = label.string[label.end() : label.end() + _REACH]
        opens_line = label.start() < _REACH and bool(_LINE_OPENING.fullmatch(before))
        if (opens_line and self._is_wrapped()) or not (opens_line or _CLAUSE_OPENING.search(before)):
            return bool(label["key"]) and self._ends_heading(label)
        separator = _SEPARATOR.match(after)
        said = after[separator.end() :] if separator else _REMARK.sub("", after, count=1)
        clause = _Clause(label, before, bool(separator), said, opens_line)
        if label["notes"]:
            return self._is_note(clause)
        if label["adult"]:  # in a table it is a word like any other
            return not after.lstrip().startswith("|") and self._is_said_to_teacher(clause)
        if label["bare_key"] and after.lstrip().startswith("|"):
            return False
        if _is_a_liquid(label, after) or (label["answer"] and self._is_in_example(before)):
            return False
        return self._announces_answers(clause) if clause.is_alone else self._gives_answer(clause)

    def _is_wrapped(self) -> bool:
        """Whether it carries on a sentence from the line above."""
        above = self.lines[self.index - 1] if self.index else ""
        is_unfinished = len(above) >= LONG_LINE and (above[-1].isalpha() or above[-1] == ",")
        return is_unfinished and self.typed[self.index].lstrip("> ")[:1].islower()

    def _ends_heading(self, label: re.Match[str]) -> bool:
        """As in "Fractions answers", but not in "Check your answers"."""
        text, typed = label.string, self.typed[self.index].rstrip("* ")
        if label.end() < len(text) or not self.is_heading or self._has_room_to_write():
            return False
        if typed[-len(label["key"]) :].isupper() and not typed.isupper():
            return True
        is_ordinary = pattern(r"\b(?:<instruction>|<ordinary>)\b").search(text)
        return not is_ordinary and bool(pattern(r"\b<last_words>$").search(text))

    def _is_note(self, clause: _Clause) -> bool:
        if clause.is_alone and clause.opens_line:
            return not (self._has_room_to_write() or clause.ends_sentence)
        return (clause.has_separator or clause.is_bracketed) and not is_room_to_write(clause.said)

    def _is_said_to_teacher(self, clause: _Clause) -> bool:
        """After "Teacher:". It may also be a field to fill in, a name, or a part in a play."""
        said = clause.said
        if clause.is_alone:
            return clause.opens_line and self.is_heading and self._is_note(clause)
        if not clause.has_separator or is_room_to_write(said) or pattern(r"<who>\b\.? \w").match(said):
            return False
        speakers = (_SPEAKER.match(line[:_REACH]) for line in (*self.above[:1], *self.below[:1]))
        is_speech = said.rstrip('"” ').endswith((".", "?", "!")) and not pattern(r"\b<answer>").search(said)
        return not any(
            pattern("<pupil>").fullmatch(found[1])
            or (is_speech and not pattern("<label>|<adult>").fullmatch(found[1]))
            for found in filter(None, speakers)
        )

    def _is_in_example(self, before: str) -> bool:
        """A worked example reaches as far as its first answer, or the next question."""
        for distance, line in enumerate((before, *self.above)):
            if example := pattern(r"\W*<example>(?: \d+)?(?:\s*[:.,)-]|\W*$)").match(line):
                has_own_question = bool(line[example.end() :].strip())
                return not has_own_question or distance == 0 or (distance == 1 and "?" not in before)
            if pattern(r"\W*(?:\d+[.)] |<answer>\b|<part> ?\d)|#").match(line):
                break
        return False

    def _announces_answers(self, clause: _Clause) -> bool:
        """Of a label with nothing after it on its line."""
        label = clause.label
        has_room = self._has_room_to_write() or has_gap(clause.said)
        if not clause.has_separator and pattern(r"<answer>\.? ?\d+").fullmatch(label[0]):  # as in "Ans 56"
            is_whole_line = clause.opens_line and not (clause.said or has_room)
            return clause.is_bracketed or is_whole_line
        if has_room or clause.ends_sentence or "|" in label.string:
            return False
        if self.is_heading:
            return clause.opens_line or not label["bare_key"]
        if not self.below or self.below[0].startswith("#"):
            return False
        if label["key"]:
            return clause.opens_line or clause.has_separator
        if label["bare_key"]:
            return clause.opens_line and bool(_NUMBERED_ANSWER.match(" ".join(self.below)[:_REACH]))
        return clause.has_separator and self._is_answered_below()

    def _is_answered_below(self) -> bool:
        below = self.below[0][:_REACH]
        if pattern(r"\W*(?:\w{1,3}[.)] |<part> ?\d|<label> ?:|<answer>\b|```|\|)").match(below):
            return False  # the next task
        is_phrase = len(below.split()) <= _LONGEST_ANSWER and not below.endswith((".", "!", ":"))
        return (is_phrase or bool(self.lines[self.index + 1])) and is_an_answer(below)

    def _gives_answer(self, clause: _Clause) -> bool:
        label, said = clause.label, clause.said
        if label["bare_key"]:
            is_one_word = len(said.split()) == 1 and is_an_answer(said)
            return clause.has_separator and (is_one_word or bool(_NUMBERED_ANSWER.match(said)))
        if clause.has_separator:
            return is_an_answer(first_sentence(said))
        if verb := pattern(r" <verb>\b:?").match(said):  # as in "The answer is 8"
            needs_value = bool(label["key"] or pattern("<mixture>").fullmatch(label["answer"]))
            is_hint = pattern(r"\b<hint>\W*$").search(clause.before)
            return not is_hint and is_told_outright(said[verb.end() :].strip(), needs_value)
        if pattern(r" <joining>\b").match(said):  # as in "Answers to the quiz"
            return is_an_answer(said.partition(":")[2]) or (self.is_heading and not self._has_room_to_write())
        is_shortened = said.startswith(". ") and len(label[0]) <= len("resp")  # as in "Ans. 8"
        is_bracketed = clause.before.endswith(("(", "[")) and re.match(r" \S+ ?[)\]]", said)
        return bool(is_shortened or is_bracketed) and is_an_answer(said.lstrip(". "))

    def _has_room_to_write(self) -> bool:
        return any(map(is_room_to_write, islice((b for b in self.below if b.strip("-=")), 1)))

    def _answers_question_above(self, text: str) -> bool:
        """As in "Q: Why?" and "A: Because"."""
        answer = _SHORT_ANSWER.match(text[:_REACH])
        is_after_question = answer and self.above and _SHORT_QUESTION.match(self.above[0])
        is_option = is_after_question and any(re.match(r"\W*b ?:", line) for line in self.below[:1])
        return bool(answer and is_after_question and not is_option and is_an_answer(answer[1]))

    def _heads_filled_column(self, header: str) -> bool:
        """One filled cell among empty ones is an example."""
        names = (pattern(_LABEL).fullmatch(cell) for cell in _cells(header))
        columns = {n for n, name in enumerate(names) if name and not (name["adult"] or name["bare_key"])}
        following = (self.lines[index] for index in range(self.index + 2, len(self.lines)))
        rows = takewhile(lambda line: "|" in line and not _TABLE_RULE.fullmatch(line), following)
        cells = [cell for row in rows for n, cell in enumerate(_cells(row)) if n in columns]
        return 2 * sum(map(is_an_answer, cells)) > len(cells)


def _cells(row: str) -> Iterator[str]:
    return (cell.strip() for cell in row.strip("> ").removeprefix("|").split("|"))


def _is_a_liquid(label: re.Match[str], after: str) -> bool:
    is_mixture = pattern("<mixture>").fullmatch(label["answer"] or label["key"] or "")
    return bool(is_mixture and pattern("<liquid>").search(after))
