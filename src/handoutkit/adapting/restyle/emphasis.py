"""Turning italics, capitals and effects into bold, lines or boxes, with a key where it matters."""

import re
from collections.abc import Callable

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import plain_look, replace_text
from handoutkit.adapting.restyle.emphasis_plan import EmphasisPlan
from handoutkit.adapting.restyle.keys import add_key, in_words
from handoutkit.content.markings import BOLD, LINES, PLAIN, UNDERLINED, Marking
from handoutkit.estimate.emphasis import is_word, traits_of
from handoutkit.office.formats import TextFormat
from handoutkit.office.markings import marked, marking_of
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import is_heading
from handoutkit.rules.emphasis import RULE
from handoutkit.rules.faults import Priority, Remedy

_ALL_BOLD = RULE.fixed("made all text bold, and underlined what was emphasised")
_MADE_BOLD = RULE.fixed("changed italics, capitals and underlining to bold, or to lines where bold was taken")
_EXPLAINED = RULE.fixed("added a line that says how emphasis now looks")
_UNEXPLAINED = RULE.review(
    "emphasis looks different now, and no line in this language says so",
    Remedy("if a question speaks of italics, bold or underlining, reword it"),
    Priority.TASK,
)
_ALIKE = RULE.review(
    "there are too many kinds of emphasis to keep apart, so two now look alike",
    Remedy("if the task needs the difference, add a word or sign for it"),
    Priority.TASK,
)

_ROOM_TO_WRITE = re.compile(r"[ \xa0]*\t[ \t\xa0]*|[ \xa0]{3,}")


def set_emphasis(draft: Draft) -> Changes:
    for paragraph in draft.paragraphs:
        _part_lines_from_words(paragraph, draft)
    plan = EmphasisPlan(draft)
    is_bold = draft.variant.bold

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        markings = _markings(paragraph, plan, is_bold) if paragraph in plan.paragraphs else {}

        def plain(run: Run) -> TextFormat:
            old = run.format
            if run.is_alike_in_libreoffice and is_bold:
                return old._replace(bold=True)
            if run.is_equation or not (is_bold or run in markings or traits_of(old)):
                return old
            marking = markings[run] if run in markings else _of_the_rest(run, paragraph, is_bold)
            new = marked(old, marking | BOLD if is_bold else marking)
            return new._replace(italic=False, capitals=False, effects=False)

        return plain

    for formula in (drawing for drawing in draft.document.drawings if drawing.ink):
        formula.wants_bold = is_bold
    places = draft.restyle(looks)
    if not places:
        return
    yield from [_ALL_BOLD.throughout()] if is_bold else _MADE_BOLD.at(places)
    yield from _ALIKE.at(
        p for p, e in plan.paragraphs.items() if any(t - e.shared in plan.alike for t in e.words.values())
    )
    _correct_keys(plan, draft)
    yield from _explain(plan, draft)


def _part_lines_from_words(paragraph: Paragraph, draft: Draft) -> None:
    """Spaces that were underlined along with their label are a line to write on, and must keep it."""
    for run in [run for run in paragraph.runs if run.format.underline and run.editable and run.text.strip()]:
        edges = (edge for blank in _ROOM_TO_WRITE.finditer(run.text) for edge in blank.span())
        if offsets := [edge for edge in edges if 0 < edge < len(run.text)]:
            draft.document.split_run(paragraph, run, offsets)


def _markings(paragraph: Paragraph, plan: EmphasisPlan, is_bold: bool) -> dict[Run, Marking]:
    """For its words, and for the spaces and signs that belong to them."""
    found, markings = plan.paragraphs[paragraph], {}
    shared = plan.marking(found.shared)
    if is_heading(paragraph):  # it stands out as it is
        shared = (found.shared & LINES if is_bold else PLAIN) | (BOLD if found.shared else PLAIN)
        shared |= found.shared & {"boxed"}
    for run, traits in found.words.items():
        own = plan.marking(traits - found.shared)
        markings[run] = shared | (UNDERLINED if own == BOLD and found.hides_bold else own)
        if run.format.underline and not traits & LINES:  # the line was not emphasis, so it stays
            markings[run] |= marking_of(run.format) & LINES
        if run.was.italic and is_heading(paragraph):
            markings[run] |= BOLD
    return markings | _of_signs(paragraph, markings)


def _of_signs(paragraph: Paragraph, of_words: dict[Run, Marking]) -> dict[Run, Marking]:
    """A space or sign in a run of its own is marked like the words on both sides, if it was before."""
    markings: dict[Run, Marking] = {}
    waiting: list[Run] = []
    last: Run | None = None
    for run in paragraph.runs:
        if run not in of_words:
            waiting.append(run)
            continue
        if last and waiting and of_words[last] == of_words[run]:
            is_blank = any(sign in between.text for between in waiting for sign in ("\t", "_", "  "))
            alike = (between for between in waiting if traits_of(between.format) == traits_of(run.format))
            markings |= {} if is_blank else dict.fromkeys(alike, of_words[run])
        last, waiting = run, []
    return markings


def _of_the_rest(run: Run, paragraph: Paragraph, is_bold: bool) -> Marking:
    """For a style, a list marker, or a run without words. Its line may be a blank, so that stays."""
    old = run.format
    marking = marking_of(old)
    if old.capitals or old.effects or (old.italic and is_heading(paragraph)):
        marking |= BOLD
    is_punctuation = bool(run.text) and not run.text.strip(":,;!?")  # it was underlined with its word
    return marking - LINES if (paragraph.is_style or is_punctuation) and not is_bold else marking


def _correct_keys(plan: EmphasisPlan, draft: Draft) -> None:
    """An earlier key has been restyled like the words that it explains, so it must name its new marking."""
    for key in plan.keys:
        for run in key.paragraph.runs:
            old, new = marking_of(run.was), marking_of(run.format) - marking_of(plain_look(draft))
            if old and new and new != old - marking_of(key.paragraph.runs[0].was):
                replace_text(key.paragraph, [(key.start, key.stop, in_words(new, key.words, draft))])
                break


def _explain(plan: EmphasisPlan, draft: Draft) -> Changes:
    """Say how each kind now looks, if the sheet names it, or names what it could now be taken for."""
    words, plain = draft.words, plain_look(draft)
    if not (words.phrase("emphasis", "changed") and plan.mentions.is_understood):
        yield from _UNEXPLAINED.at(p for p in plan.mentions.paragraphs if _has_changed_words(p, plan))
    if not words.phrase("emphasis", "changed"):
        return
    for trait, marking in plan.markings.items():
        asking = plan.named.get(trait) or (plan.named.get("underlined", []) if marking & LINES else [])
        old = words.phrase("emphasis", trait)
        is_keyed = trait in plan.keyed or (trait == "bold" and trait not in plan.named and plan.is_bold_keyed)
        if not asking or not old or marking == {trait} or is_keyed:
            continue
        before, _, after = words.say("emphasis", "changed", old=old, new="\0").partition("\0")
        sample = in_words(marking, words, draft), marked(plain, marking_of(plain) | marking)
        question = next((p for p in asking if not is_heading(p)), asking[0])
        yield from _EXPLAINED.at([add_key(draft, question, [(before, plain), sample, (after, plain)])])


def _has_changed_words(paragraph: Paragraph, plan: EmphasisPlan) -> bool:
    """Whether a question could point to words here by a look that they no longer have."""
    if not (found := plan.paragraphs.get(paragraph)) or is_heading(paragraph):
        return False
    if found.hides_bold and all(t == found.shared for t in found.words.values()):
        return False  # a heading in all but name
    return any(
        run.was.italic or (run.was.underline and not run.format.underline) or _was_bold_word(run, kind)
        for run, kind in ((run, traits - found.shared) for run, traits in found.words.items())
        if is_word(run) and sum(map(str.isalpha, run.text)) > 1
    )


def _was_bold_word(run: Run, kind: frozenset[str]) -> bool:
    return "bold" in kind and marking_of(run.format) != marking_of(run.was)
