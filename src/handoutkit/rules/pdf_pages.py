"""Holding someone's PDF to the rules that its pages can answer: size, contrast, tags and pictured text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from handoutkit import colours
from handoutkit.problems import Finding, Priority
from handoutkit.readers.pages.marks import Page, Word
from handoutkit.rules import contrast, headings, type_size
from handoutkit.rules.faults import Remedy
from handoutkit.rules.findings import finding_of
from handoutkit.rules.places import quoted
from handoutkit.variant import Variant

if TYPE_CHECKING:
    from handoutkit.readers.pdf.reader import Survey

_UNTAGGED = headings.RULE.fail(
    "the PDF has no tags, so a screen reader finds no headings, lists or tables in it",
    Remedy("make it again with tags", by_adapting=True),
)
_ONLY_A_PICTURE = type_size.RULE.review(
    "the page is only a picture, such as a scan, so its text cannot be measured or set larger",
    Remedy("use the original if there is one, or have its text read and set again", by_adapting=True),
    Priority.TASK,
)
_UNMEASURED = type_size.RULE.review(
    "the size and contrast of the text on slides were not measured",
    Remedy("check the printed pages too, which measures them"),
)

_WHOLE = "the whole document"
_ratio = cache(colours.contrast)


def check_pdf(survey: "Survey", variant: Variant, file: str) -> Iterator[Finding]:
    yield from check_pages(survey, variant, file)
    if not survey.is_tagged:
        yield finding_of(_UNTAGGED.throughout(), file, _WHOLE)
    yield from survey.findings


def check_picture(file: str) -> Finding:
    return finding_of(_ONLY_A_PICTURE.throughout(), file, _WHOLE)


def unmeasured_slides(file: str) -> Finding:
    return finding_of(_UNMEASURED.throughout(), file, _WHOLE)


def check_pages(survey: "Survey", variant: Variant, file: str) -> Iterator[Finding]:
    """The sizes and colours of a scan's invisible words say nothing of what is printed."""
    if survey.picture_pages:
        yield finding_of(_ONLY_A_PICTURE.throughout(), file, _pages(survey.picture_pages))
    typed = [page for page in survey.pages if page.number not in survey.picture_pages]
    for where, size in _below(variant.size - type_size.TOLERANCE, lambda word: word.size, typed):
        fault = type_size.SMALL_TEXT.throughout(size=variant.size, smallest=round(size, 1))
        yield finding_of(fault, file, where)
    for where, ratio in _below(colours.LEAST_CONTRAST, lambda word: _ratio(word.colour, word.ground), typed):
        yield finding_of(contrast.FAINT.throughout(lowest=colours.ratio_in_words(ratio)), file, where)
    grounds = {word.ground for page in typed for word in page.words}
    if variant.colours != colours.Colours() and grounds and variant.colours.paper not in grounds:
        yield finding_of(contrast.OTHER_PAPER.throughout(colours=variant.colours.in_words), file, _WHOLE)


def _below(
    least: float, measure: Callable[[Word], float], pages: Sequence[Page]
) -> Iterator[tuple[str, float]]:
    """Where words measure less, and the lowest of their measures; or nothing."""
    found = {
        page: words
        for page in pages
        if (words := [word for word in page.words if word.text.strip("_. …") and measure(word) < least])
    }
    if found:
        page, (first, *_) = next(iter(found.items()))
        line = (
            word for word in page.words[page.words.index(first) :] if word.box.shared_height(first.box) > 0
        )
        lowest = min(measure(word) for words in found.values() for word in words)
        start = quoted(" ".join(word.text for word in line))
        yield f"{_pages([page.number for page in found])}, first at {start}", lowest


def _pages(numbers: Sequence[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
