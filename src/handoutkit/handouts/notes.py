"""Building the notes that go with handouts. What is passed in stays text, never Markdown."""

from collections.abc import Iterable, Sequence

from handoutkit.content.nodes import ContentBlock, DataTable, Heading, ItemList, Passage, TitledPage, Words
from handoutkit.layout.handout import lay_out_note
from handoutkit.marks import NOTE_TITLE
from handoutkit.names import in_unicode
from handoutkit.paper import Paper
from handoutkit.textfile import tidy
from handoutkit.variant import look
from handoutkit.writers.formats import write_document

# An export's note and a pack's say the same of these.
ON_SCREENS = (
    "Open an .html file in a web browser. It needs no internet. A preview, as in a mail program, may show "
    "the sheet and yet not keep the answers.",
    "The learner types the answers, chooses Save my answers, and hands in the copy that it gives.",
)
ON_BOOKS = "Open an .epub file in a program for e-books. It is for reading: answers are written elsewhere."
ON_BRAILLE = (
    "A .brf file is braille already. Send it to the embosser or braille display as it is: do not translate "
    "or reformat it, and do not print it in ink."
)
ON_SWELL_PAPER = (
    "Print each tactile .png sheet on swell paper, at 100% or Actual size, and then pass it through the "
    "heater. At any other scale its braille cannot be read."
)


def note(parts: Sequence[TitledPage], paper: Paper, title: str = NOTE_TITLE) -> bytes:
    return write_document(lay_out_note(_words(title).text, parts, look("standard"), paper), "docx")


def part(heading: str, *blocks: ContentBlock) -> TitledPage:
    return TitledPage((Words(heading),), blocks)


def subheading(text: str) -> Heading:
    return Heading(2, (_words(text),))


def sentence(text: str) -> Passage:
    return Passage((_words(text),))


def bullets(items: Iterable[str]) -> ItemList:
    return ItemList(None, tuple((sentence(item),) for item in items))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> DataTable:
    first, *rest = (tuple((_words(cell),) for cell in row) for row in (header, *rows))
    return DataTable(first, tuple(rest))


def _words(text: str) -> Words:
    """A file's name may hold what a document cannot."""
    return Words(tidy(in_unicode(text)))
