"""What could not be seen becomes hidden, so that no change of size, colour or place brings it into view."""

from itertools import accumulate

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.prepare.stand_ins import Concealed, concealed_stretches, is_all
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.office_document import OfficeDocument
from handoutkit.rules.faults import Remedy
from handoutkit.rules.hidden_content import RULE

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


def keep_concealed(draft: Draft) -> Changes:
    document, found = draft.document, draft.concealment
    yield from _ESTIMATED.at(found.covers.words)
    yield from _MAY_SHOW.at(found.covers.doubtful)
    yield from _WAS_CUT_OFF.at(p for p in found.cut_off() if p not in found.letters)
    for paragraph, letters in found.letters.items():
        if found.has_unseen_marker(paragraph) and is_all(paragraph.text, letters):
            for run in paragraph.all_runs:  # its number goes too
                run.format = run.format._replace(hidden=True)
        else:
            _hide(paragraph, list(concealed_stretches(paragraph, letters, found.page_map.ruler)), document)
    drawings = [*found.drawings, *found.covers.spent]
    for drawing in (*document.hidden_drawings, *drawings):
        document.editor.hide(drawing)
    yield from _HIDDEN.at([*found.letters, *(drawing.paragraph for drawing in drawings)])


def _hide(paragraph: Paragraph, stretches: list[Concealed], document: OfficeDocument) -> None:
    """From the end backwards, so that no cut moves what is still to come."""
    starts = accumulate((len(run.text) for run in paragraph.runs), initial=0)
    waiting = [(run, start) for run, start in zip(paragraph.runs, starts, strict=False) if run.text]
    for stretch in reversed(stretches):
        first, last, stand_in = stretch
        while waiting and waiting[-1][1] >= last:
            waiting.pop()
        while waiting and waiting[-1][1] + len(waiting[-1][0].text) > first:
            run, start = waiting[-1]
            hidden = _cut_out(run, max(first - start, 0), last - start, paragraph, document)
            if stand_in and not hidden.is_equation:
                _put_after(hidden, stand_in, paragraph, document)
                stand_in = ""
            hidden.format = hidden.format._replace(hidden=True)
            if hidden is run:
                waiting.pop()


def _cut_out(run: Run, first: int, last: int, paragraph: Paragraph, document: OfficeDocument) -> Run:
    """A field or sign cannot be cut, so all of it is taken."""
    if run.editable and last < len(run.text):
        document.split_run(paragraph, run, [last])
    return document.split_run(paragraph, run, [first])[1] if run.editable and first else run


def _put_after(run: Run, text: str, paragraph: Paragraph, document: OfficeDocument) -> None:
    new = document.split_run(paragraph, run, [len(run.text)])[1]
    new.text, new.format = text, run.format._replace(colour=None, fill=None, underline=False, boxed=False)
