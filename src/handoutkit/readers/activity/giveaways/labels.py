"""Labels that announce an answer, or a note for the teacher.

A word such as "answer" counts only at the start of a line or clause, and only if something follows that
could be an answer.
"""

import re
from typing import NamedTuple

from handoutkit.readers.activity.forms import is_blank, is_field
from handoutkit.readers.activity.giveaways.line import REACH, Line
from handoutkit.readers.activity.line_starts import is_room_to_write
from handoutkit.readers.activity.teacher_words import (
    first_sentence,
    has_filled_gap,
    has_gap,
    is_an_answer,
    is_told_outright,
    pattern,
)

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
LABEL = rf"(?<![\w'])(?:{_ANSWERS}|{_NOTES})(?![^\W_]|')"

_LINE_OPENING = re.compile(r"[\W_]*(?:\w{1,3}[.)]\W+)?")
_CLAUSE_OPENING = re.compile(
    r"(?:[(\[{|]|[.?!:;=)\]_/]\s|\s[-–—]+\s|[→>—]|\s\s|\t|//|%%|<!--|^\W*\w+,\s)[\s\"“]*\Z"
)
_SEPARATOR = re.compile(r"(?:\.(?= ?[:=]))?\s*(?:\([^()]*\)\s*|[)\]]\s*)?(?:[:=|→]+[->]?|[-–—]+>?\s|—)\s*")
_REMARK = re.compile(r"^\s*\([^()]*\)")
_NUMBERED_ANSWER = re.compile(r"\(?1\W{0,2}[a-z]\b.*2")
_SPEAKER = re.compile(r"\W*([^\W\d_]+(?: [^\W\d_]+)?) ?: +\w.*[.?!]")
_NUMBERED_ANSWERS = re.compile(r"[).]? *[^\W_].*\b(?:2|b)[).] *[^\W_]")  # after the first one's number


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


def has_telling_label(line: Line) -> bool:
    return any(_gives_away(line, label) for label in pattern(LABEL).finditer(line.text))


def _gives_away(line: Line, label: re.Match[str]) -> bool:
    before = label.string[max(label.start() - REACH, 0) : label.start()]
    after = label.string[label.end() : label.end() + REACH]
    opens_line = label.start() < REACH and bool(_LINE_OPENING.fullmatch(before))
    if (opens_line and line.is_wrapped) or not (opens_line or _CLAUSE_OPENING.search(before)):
        return bool(label["key"]) and _ends_heading(line, label)
    separator = _SEPARATOR.match(after)
    said = after[separator.end() :] if separator else _REMARK.sub("", after, count=1)
    clause = _Clause(label, before, bool(separator), said, opens_line)
    if label["notes"]:
        return _is_note(clause)
    if label["adult"]:  # in a table it is a word like any other
        return not after.lstrip().startswith("|") and _is_said_to_teacher(line, clause)
    if label["bare_key"] and after.lstrip().startswith("|"):
        return False
    if _is_a_liquid(label, after) or (label["answer"] and line.is_in_example(before)):
        return False
    return _announces_answers(line, clause) if clause.is_alone else _gives_answer(line, clause)


def _ends_heading(line: Line, label: re.Match[str]) -> bool:
    """As in "Fractions answers", but not in "Check your answers"."""
    text, typed = label.string, line.as_typed.rstrip("* ")
    if label.end() < len(text) or not line.is_heading or _has_room_to_write(line, label):
        return False
    if typed[-len(label["key"]) :].isupper() and not typed.isupper():
        return True
    is_ordinary = pattern(r"\b(?:<instruction>|<ordinary>)\b").search(text)
    return not is_ordinary and bool(pattern(r"\b<last_words>$").search(text))


def _is_note(clause: _Clause) -> bool:
    if clause.is_alone and clause.opens_line:
        return not (is_blank(clause.said) or clause.ends_sentence)
    return (clause.has_separator or clause.is_bracketed) and not is_blank(clause.said)


def _is_said_to_teacher(line: Line, clause: _Clause) -> bool:
    """After "Teacher:". It may also be a field to fill in, a name, or a part in a play."""
    said = clause.said
    if clause.is_alone:
        is_in_play = any(map(pattern(r"\W*<pupil> ?:").match, (*line.above, *line.below)))
        heads_text = (line.is_heading or clause.has_separator) and not is_field(line.lines, line.index)
        return clause.opens_line and heads_text and not is_in_play and _is_note(clause)
    if not clause.has_separator or is_blank(said) or pattern(r"<who>\b\.? \w").match(said):
        return False
    speakers = (_SPEAKER.match(other[:REACH]) for other in (*line.above[:1], *line.below[:1]))
    is_speech = said.rstrip('"” ').endswith((".", "?", "!")) and not pattern(r"\b<answer>").search(said)
    return not any(
        pattern("<pupil>").fullmatch(found[1])
        or (is_speech and not pattern("<label>|<adult>").fullmatch(found[1]))
        for found in filter(None, speakers)
    )


def _announces_answers(line: Line, clause: _Clause) -> bool:
    """Of a label with nothing after it on its line."""
    label = clause.label
    has_room = _has_room_to_write(line, label) or has_gap(clause.said)
    if not clause.has_separator and pattern(r"<answer>\.? ?(?:\d+| [a-h])").fullmatch(
        label[0]
    ):  # as in "Ans 56"
        return clause.is_bracketed or not (clause.said or has_room)
    if has_room or clause.ends_sentence or "|" in label.string:
        return False
    if line.is_heading:
        return clause.opens_line or not label["bare_key"]
    if not line.below or line.below[0].startswith("#"):
        return False
    if label["key"]:
        return clause.opens_line or clause.has_separator
    if label["bare_key"]:
        return clause.opens_line and bool(_NUMBERED_ANSWER.match(" ".join(line.below)[:REACH]))
    return clause.has_separator and _is_answered_below(line)


def _is_answered_below(line: Line) -> bool:
    below = line.below[0][:REACH]
    if pattern(r"\W*(?:\w{1,3}[.)] |<part> ?\d|<label> ?:|<answer>\b|```|\|)").match(below):
        return False  # the next task
    is_phrase = len(below.split()) <= _LONGEST_ANSWER and not below.endswith((".", "!", ":"))
    return (is_phrase or bool(line.lines[line.index + 1])) and is_an_answer(below)


def _gives_answer(line: Line, clause: _Clause) -> bool:
    label, said = clause.label, clause.said
    if label["bare_key"]:
        is_one_word = len(said.split()) == 1 and is_an_answer(said)
        return clause.has_separator and (is_one_word or bool(_NUMBERED_ANSWER.match(said)))
    if clause.has_separator:
        return is_an_answer(first_sentence(said)) or has_filled_gap(said)
    if verb := pattern(r" <verb>\b:?").match(said):  # as in "The answer is 8"
        needs_value = bool(label["key"] or pattern("<mixture>").fullmatch(label["answer"]))
        is_hint = pattern(r"\b<hint>\W*$").search(clause.before)
        return not is_hint and is_told_outright(said[verb.end() :].strip(), needs_value)
    if pattern(r" <joining>\b").match(said):  # as in "Answers to the quiz"
        return is_an_answer(said.partition(":")[2]) or (
            line.is_heading and not _has_room_to_write(line, label)
        )
    if re.search(r"\b(?:1|a|1a)$", label[0]) and _NUMBERED_ANSWERS.match(said):  # as in "Answers 1) 4 2) 9"
        return is_an_answer(said)
    is_shortened = said.startswith(". ") and len(label[0]) <= len("resp")  # as in "Ans. 8"
    is_bracketed = clause.before.endswith(("(", "[")) and re.match(r" \S+ ?[)\]]", said)
    return bool(is_shortened or is_bracketed) and is_an_answer(said.lstrip(". "))


def _has_room_to_write(line: Line, label: re.Match[str]) -> bool:
    """Under "Answers", gaps that have words beside them are the questions again, with their answers."""
    below = line.paragraph_below
    if not below or not is_room_to_write(below[0]) or has_filled_gap(below[0]):
        return False
    return not label["key"] or below[0].lstrip().startswith(("`", "~")) or all(map(is_blank, below))


def _is_a_liquid(label: re.Match[str], after: str) -> bool:
    is_mixture = pattern("<mixture>").fullmatch(label["answer"] or label["key"] or "")
    return bool(is_mixture and pattern("<liquid>").search(after))
