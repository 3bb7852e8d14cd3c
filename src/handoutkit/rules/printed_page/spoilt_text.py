"""Text that is printed small, is cut off, is covered, or has no font."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import regex

from handoutkit.office.formats import Box
from handoutkit.office.model import Label, Paragraph
from handoutkit.printing.pages import Letter, PrintedPage
from handoutkit.printing.printout import Printout, letters_of
from handoutkit.rules.faults import Faults, Priority, Remedy
from handoutkit.rules.printed_page import RULE
from handoutkit.rules.scope import Scope
from handoutkit.typography.glyphs import is_drawable

_SMALL = RULE.review(
    "text is printed below {size:g} pt, down to {smallest:g} pt",
    Remedy("make it larger", by_adapting=True),
    Priority.READING,
)
_AT_THE_EDGE = RULE.review("text is cut off by the edge of the paper", Remedy("move it in", by_a3=True))
_UNSEEN = RULE.review(
    "text is cut off, covered or too faint to see",
    Remedy("give it more room, move what lies over it, or change its colour"),
)
_OVERPRINTED = RULE.review("text is covered by other text", Remedy("move them apart"))
_NO_FONT = RULE.review(
    "letters may print as empty boxes, because this computer has no font with them",
    Remedy("look at the page, and install a font for this script if so"),
)

_TOLERANCE = 0.3  # points; a formula or drawing is scaled to its frame, which is seldom exact
_UNPRINTABLE_EDGE = 12  # points of the paper that an office printer leaves blank
_OVERLAP = 0.4  # of the smaller letter's width and height; kerned letters share less
_FEWEST_OVERPRINTED = 2  # pairs of letters on a page
_CELL = 24  # points; only letters that touch one square of this size are compared
# In other scripts, a PDF may give back other characters than were typed, or give them in another order.
_WORD = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}]{3,}")


def check(scope: Scope, printout: Printout) -> Faults:
    size = scope.variant.size
    smallest = min((letter.size for page in printout.pages for letter in page.letters), default=size)
    for page in printout.pages:
        if small := [letter for letter in page.letters if letter.size < size - _TOLERANCE]:
            yield _SMALL.on(page.number, _words_at(small[0], page), size=size, smallest=round(smallest, 1))
        if boxes := [letter for letter in page.letters if not is_drawable(letter.character)]:
            yield _NO_FONT.on(page.number, _words_at(boxes[0], page))
        inside = [letter for letter in page.letters if _is_printable(letter.box, page)]
        if outside := [letter for letter in page.letters if not _is_printable(letter.box, page)]:
            yield _AT_THE_EDGE.on(page.number, _words_at(outside[0], page))
        if unseen := [letter for letter in inside if not letter.is_seen]:
            yield _UNSEEN.on(page.number, _words_at(unseen[0], page))
        if len(pairs := list(dict.fromkeys(_overprinted(inside)))) >= _FEWEST_OVERPRINTED:
            yield _OVERPRINTED.on(page.number, _words_at(min(pairs, key=lambda p: p[0].position)[0], page))
    yield from _left_out(scope, printout)


def _words_at(letter: Letter, page: PrintedPage) -> str:
    """From the start of its word to the end of its line."""
    start = max(page.text.rfind(gap, 0, letter.position) for gap in " \n") + 1
    return "".join(filter(str.isprintable, page.text[start:].partition("\n")[0].replace("\xa0", " ")))


def _is_printable(box: Box, page: PrintedPage) -> bool:
    width, height = page.paper
    return min(box.left, box.top, width - box.right, height - box.bottom) >= _UNPRINTABLE_EDGE


def _overprinted(letters: Sequence[Letter]) -> Iterator[tuple[Letter, Letter]]:
    """A letter over itself is no fault: that is how a shadow or a missing bold font is drawn."""
    squares: dict[tuple[int, int], list[Letter]] = defaultdict(list)
    for letter in letters:
        left, top, right, bottom = (int(edge // _CELL) for edge in letter.box)
        for square in product(range(left, right + 1), range(top, bottom + 1)):
            yield from ((other, letter) for other in squares[square] if _overlap(other, letter))
            squares[square].append(letter)


def _overlap(one: Letter, other: Letter) -> bool:
    """The letters of a ligature share one box, and follow one another in the text."""
    if one.character == other.character or one.box == other.box or abs(one.position - other.position) == 1:
        return False
    across, down = one.box.overlap(other.box)
    return (
        across > min(one.box.width, other.box.width) * _OVERLAP
        and down > min(one.box.height, other.box.height) * _OVERLAP
    )


def _left_out(scope: Scope, printout: Printout) -> Faults:
    """Lines that overflow a row or box of fixed height never reach the PDF, so their words are sought."""
    printed = {page.number: letters_of(page.text) for page in printout.pages}
    for paragraph in scope.paragraphs:
        if paragraph.flow.kind == "body" or not (pages := printout.pages_of([_in_body(paragraph)])):
            continue
        # The next page too, since a box may be pushed there.
        near = "".join(printed.get(number, "") for number in range(pages[0], pages[-1] + 2))
        typed = (run.text if run.editable and not run.format.hidden else " " for run in paragraph.runs)
        if any(letters_of(word) not in near for word in _WORD.findall("".join(typed))):
            yield _UNSEEN.on(pages[0], paragraph)


def _in_body(paragraph: Paragraph) -> Paragraph:
    """The paragraph itself, or the one that its box hangs on."""
    labels = [flow.owner for flow in paragraph.flow.outwards() if isinstance(flow.owner, Label)]
    return labels[-1].drawing.paragraph if labels else paragraph
