"""What could not be seen becomes hidden, so that no change of size, colour or place brings it into view."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.content.cues import label_of
from handoutkit.estimate.concealment import Trace
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import FILLER, Paragraph, Run
from handoutkit.rules.faults import Remedy
from handoutkit.rules.hidden_content import RULE
from handoutkit.typography.glue import NO_BREAK_SPACE

_HIDDEN = RULE.fixed("kept out of sight what could not be seen")
_ESTIMATED = RULE.review(
    "words that lay under a shape are now hidden text, and which they are is an estimate",
    Remedy("compare this place with the original"),
)
_MAY_SHOW = RULE.review(
    "a shape may have covered words that can now be seen", Remedy("remove them if they are an answer")
)
_WAS_CUT_OFF = RULE.review(
    "words that a row or box had no room for can now be seen", Remedy("remove them if they are an answer")
)

_SHORTEST_GAP = 4  # underscores; fewer are not taken for a blank
_LONGEST_SPACE = 20  # no-break spaces, which must fit a line of large print
_WORDS_IN_A_SENTENCE = 5
_SENTENCE_GOES_ON = re.compile(r" ?(?:[.,;:?!)=+×÷−]|[^\W_])")


class _Stretch(NamedTuple):
    start: int
    stop: int
    trace: Trace


def keep_concealed(draft: Draft) -> Changes:
    document, found = draft.document, draft.concealment
    yield from _ESTIMATED.at(found.covers.words)
    yield from _MAY_SHOW.at(found.covers.doubtful)
    yield from _WAS_CUT_OFF.at(p for p in found.cut_off() if p not in found.letters)
    # Stand-ins are measured first, since cutting up a run changes what the ruler sees.
    ruler = found.page_map.ruler
    stand_ins = {
        paragraph: {s: _stand_in(paragraph, s, letters, ruler) for s in _stretches(paragraph.text, letters)}
        for paragraph, letters in found.letters.items()
    }
    for paragraph, stretches in stand_ins.items():
        goes_whole = found.has_unseen_marker(paragraph) and _is_all(paragraph.text, found.letters[paragraph])
        for stretch, stand_in in reversed(stretches.items()):
            _hide(paragraph, stretch, "" if goes_whole else stand_in, draft)
        for run in paragraph.all_runs if goes_whole else ():
            run.format = run.format._replace(hidden=True)
    drawings = [*found.drawings, *found.covers.spent]
    for drawing in (*document.hidden_drawings, *drawings):
        document.editor.hide(drawing)
    yield from _HIDDEN.at([*stand_ins, *(drawing.paragraph for drawing in drawings)])


def _stretches(text: str, letters: dict[int, Trace]) -> Iterator[_Stretch]:
    """Concealed words with only spaces between them make one. Tabs and breaks stay, to place the rest."""
    marked = "".join(
        "x" if offset in letters and not character.isspace() else character if character == " " else "-"
        for offset, character in enumerate(text)
    )
    for words in re.finditer("x(?: *x)*", marked):
        yield _Stretch(*words.span(), max(letters.get(i, Trace.NOTHING) for i in range(*words.span())))


def _is_all(text: str, letters: dict[int, Trace]) -> bool:
    return all(offset in letters or character.isspace() for offset, character in enumerate(text))


def _stand_in(paragraph: Paragraph, stretch: _Stretch, letters: dict[int, Trace], ruler: Ruler) -> str:
    """It tells no more than the original did: a line beside the right option would give that away."""
    text, (start, stop, trace) = paragraph.text, stretch
    if trace == Trace.NOTHING:
        return ""
    look = _run_at(paragraph, start).was
    width = ruler.width(text[start:stop], look)
    before, after = text[:start].rpartition("\n")[2], text[stop:].partition("\n")[0]
    says_something = bool(text[start:stop].strip(FILLER))
    if trace == Trace.MARK or (says_something and _is_a_gap(paragraph, before, after)):
        return "_" * max(round(width / ruler.width("_", look)), _SHORTEST_GAP)
    if after.strip() and not _is_all(text, letters):
        return NO_BREAK_SPACE * min(round(width / ruler.width(" ", look)), _LONGEST_SPACE)
    lines = int(width / ruler.room(paragraph.flow))  # were room to write
    return "\n" * lines + NO_BREAK_SPACE * (not before.strip())


def _is_a_gap(paragraph: Paragraph, before: str, after: str) -> bool:
    """Whether words are plainly missing from a sentence or a sum."""
    if before.rstrip().endswith((":", "=", "→")):
        return True
    if after.strip():
        return bool(_SENTENCE_GOES_ON.match(after)) and not label_of(after.lstrip())
    is_option = paragraph.marker or label_of(before) or paragraph.flow.kind == "cell"
    return not is_option and len(before.split()) >= _WORDS_IN_A_SENTENCE and before.rstrip()[-1].isalnum()


def _run_at(paragraph: Paragraph, offset: int) -> Run:
    return next(run for run, start in _with_starts(paragraph) if start + len(run.text) > offset)


def _with_starts(paragraph: Paragraph) -> Iterator[tuple[Run, int]]:
    start = 0
    for run in paragraph.runs:
        yield run, start
        start += len(run.text)


def _hide(paragraph: Paragraph, stretch: _Stretch, stand_in: str, draft: Draft) -> None:
    document = draft.document
    runs = [
        (r, s) for r, s in _with_starts(paragraph) if s < stretch.stop and s + len(r.text) > stretch.start
    ]
    for run, start in reversed([(run, start) for run, start in runs if run.text]):
        first, last = max(stretch.start - start, 0), min(stretch.stop - start, len(run.text))
        if run.editable and last < len(run.text):
            document.split_run(paragraph, run, [last])
        hidden = document.split_run(paragraph, run, [first])[1] if run.editable and first else run
        if stand_in and not hidden.is_equation:
            new = document.split_run(paragraph, hidden, [len(hidden.text)])[1]
            new.text, new.format, stand_in = stand_in, _plain(hidden.format), ""
        hidden.format = hidden.format._replace(hidden=True)


def _plain(look: TextFormat) -> TextFormat:
    return look._replace(colour=None, fill=None, underline=False, boxed=False)
