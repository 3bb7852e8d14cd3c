"""Which paragraphs are headings, and of which level."""

from collections.abc import Sequence
from itertools import pairwise

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.flow.paragraphs import Item, Paragraph
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.text.lines import WORDED, Line

_LARGER, _AS_LARGE = 1.12, 0.95  # times the ordinary size
_LONGEST, _LONGEST_OF_ORDINARY_SIZE = 120, 60  # characters
_MOST_LINES, _DEEPEST = 3, 3
_TITLE_WITHIN = 4  # paragraphs
_LEAST_INDENT = 4  # ems, of a line that is centred


def heading_levels(paragraphs: Sequence[Paragraph], size: float) -> dict[Paragraph, int]:
    """The larger, the higher. The first is the title, if no other is as high."""
    is_mostly_bold = 2 * sum(p.is_all(Emphasis.STRONG) for p in paragraphs) > len(paragraphs)
    ranks = {p: _rank(p) for p in paragraphs if _is_heading(p, size, is_mostly_bold)}
    top = min(ranks.values(), default=None)
    highest = [paragraph for paragraph, rank in ranks.items() if rank == top]
    has_title = (
        len(highest) == 1 and highest[0] is next(iter(ranks)) and highest[0] in paragraphs[:_TITLE_WITHIN]
    )
    levels, open_ranks = {}, list[tuple[int, int, bool]]()
    for paragraph, rank in ranks.items():
        open_ranks = [*(other for other in open_ranks if other < rank), rank]
        levels[paragraph] = min(len(open_ranks) - has_title, _DEEPEST)
    return levels


def captions_among(items: Sequence[Item], size: float) -> set[Paragraph]:
    """Ordinary type that is centred over or under a picture is no heading, though it may be bold."""
    return {
        item
        for item, other in (*pairwise(items), *pairwise(reversed(items)))
        if isinstance(item, Paragraph)
        and isinstance(other, Placed)
        and other.is_picture
        and abs(item.box.x - other.box.x) < size
        and item.size < size * _LARGER
        and not _tagged_level(item)
    }


def _rank(paragraph: Paragraph) -> tuple[int, int, bool]:
    return -round(paragraph.size), _tagged_level(paragraph), not paragraph.is_all(Emphasis.STRONG)


def _tagged_level(paragraph: Paragraph) -> int:
    return tag.heading if (tag := paragraph.lines[0].words[-1].tag) else 0


def _is_heading(paragraph: Paragraph, size: float, is_mostly_bold: bool) -> bool:
    first, text, marker = paragraph.lines[0], paragraph.text, paragraph.marker
    if len(text) > _LONGEST or len(paragraph.lines) > _MOST_LINES or paragraph.has_gap:
        return False
    if _tagged_level(paragraph):
        return True
    if not WORDED.search(text) or "=" in text or text.endswith((".", ",", ";")):
        return False
    if first.size >= size * _LARGER:
        return not (marker and marker.sign) and not (text[0].islower() and first.is_prose)
    stands_out = _is_centred(first) or (paragraph.is_all(Emphasis.STRONG) and not is_mostly_bold)
    is_a_name = len(text) <= _LONGEST_OF_ORDINARY_SIZE and not (marker or text.endswith(("?", ":", "!")))
    return stands_out and is_a_name and first.size > size * _AS_LARGE


def _is_centred(line: Line) -> bool:
    is_a_name = line.word_count > 1 and line.text[0].isupper() and ":" not in line.text
    is_apart = line.box.left - line.column.left > line.size * _LEAST_INDENT
    return is_a_name and is_apart and abs(line.box.x - line.column.x) < line.size / 2
