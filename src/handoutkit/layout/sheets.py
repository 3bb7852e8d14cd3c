"""A page of pieces as marks to paint, with the same measurements as in the documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Literal

from handoutkit.document import (
    LineMark,
    Mark,
    PictureMark,
    SetCell,
    SetEquation,
    SetParagraph,
    SetTable,
    SetText,
    Sheet,
    TextMark,
    TextStyle,
)
from handoutkit.layout import measure
from handoutkit.layout.equations import equation_marks
from handoutkit.layout.frame import Frame
from handoutkit.layout.placing import Placed
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.words import SIGNS_ONLY, Words

# All in mm.
SCALE_BAR = 50
_AFTER_SCALE_BAR = 4
_TICK = 2  # above and below each end of the bar

_LIFTS = {"": 0, "super": 0.45, "sub": -0.25}  # ems above the baseline
_CELLS_REMEMBERED = 2048  # in a book of puzzles, the same few stand in each place


def lay_out_sheet(piece: Placed, frame: Frame) -> Sheet | None:
    """None if a card has so many words that it runs over more than one page."""
    page, table = piece.page, piece.table
    left, top, width = page.margin, page.end_margin + page.header_height, page.body_width
    leads = (piece.lead, piece.lead[:1], ())
    lead = next((w for w in leads if measure.height([*w, table], width) <= page.body_height), None)
    if lead is None:
        return None
    marks = [
        *paragraph_marks([frame.header] if frame.header else [], left, page.end_margin, width),
        *paragraph_marks(lead, left, top, width),
        *_table(
            table,
            left + (width - sum(table.widths)) / 2 * table.centred,
            top + measure.height(lead, width),
            frame,
        ),
        *_scale_bar(left, page.height - page.end_margin, width, frame),
    ]
    return Sheet(
        ": ".join(filter(None, (frame.title, table.title))),
        page.width,
        page.height,
        frame.variant.colours,
        tuple(marks),
    )


def _table(table: SetTable, left: float, top: float, frame: Frame) -> Iterator[Mark]:
    weight = frame.variant.line_weight
    edges: dict[LineMark, None] = {}  # neighbours share an edge, which is painted once
    columns = list(accumulate(table.widths, initial=left))
    for row, height in zip(table.rows, measure.row_heights(table.rows, table), strict=True):
        for cell, x0, x1 in zip(row.cells, columns, columns[1:], strict=False):
            content, sides = _cell(cell, x0, top, x1, top + height, table.padding, weight)
            yield from content
            edges |= sides
        top += height
    yield from edges


@lru_cache(maxsize=_CELLS_REMEMBERED)
def _cell(
    cell: SetCell, x0: float, top: float, x1: float, bottom: float, padding: float, weight: float
) -> tuple[tuple[Mark, ...], dict[LineMark, None]]:
    """What it holds, and its edges."""
    inner = x1 - x0 - 2 * padding
    free = bottom - top - measure.height(cell.paragraphs, inner)
    y = top + free * {"top": 0, "center": 0.5, "bottom": 1}[cell.align]
    sides = ((x0, top, x1, top), (x0, top, x0, bottom), (x0, bottom, x1, bottom), (x1, top, x1, bottom))
    drawn = ((side, edge) for side, edge in zip(sides, cell.border, strict=True) if edge != "none")
    edges = dict.fromkeys(LineMark(*side, weight, edge == "dashed") for side, edge in drawn)
    return tuple(paragraph_marks(cell.paragraphs, x0 + padding, y, inner)), edges


def paragraph_marks(
    paragraphs: Sequence[SetParagraph], left: float, top: float, width: float
) -> Iterator[Mark]:
    for index, paragraph in enumerate(paragraphs):
        style = paragraph.style
        below = measure.height(paragraphs[: index + 1], width) - style.space_after * MM_PER_POINT
        y = top + below - measure.text_height(paragraph, width)
        for line in measure.printed_lines(paragraph, width - style.indent):
            y += line.height
            # Shapes have no tails, so a line of them alone sits lower, which centres it in a cell.
            descent = measure.DESCENT if line.has_words or style.bar else measure.DESCENT / 2
            baseline = y - style.size * MM_PER_POINT * descent - line.depth
            yield from _line(line, paragraph, left + style.indent, baseline, width - style.indent)
        if style.bar:
            y += (style.bar_gap + style.bar / 2) * MM_PER_POINT
            reach = style.bar / 2 * MM_PER_POINT
            yield LineMark(left + reach, y, left + width - reach, y, style.bar)


def _line(
    line: measure.PrintedLine, paragraph: SetParagraph, left: float, baseline: float, width: float
) -> Iterator[Mark]:
    style = paragraph.style
    anchor: Literal["left", "middle", "right"]
    anchor = "middle" if style.centred else "right" if paragraph.right_to_left else "left"
    x = left + (width - line.width) * {"left": 0, "middle": 0.5, "right": 1}[anchor]
    runs = [list(run) for _, run in groupby(line.fragments, _run_key)]
    for run in reversed(runs) if paragraph.right_to_left else runs:
        source, run_width = run[0], sum(measure.width_of(fragment, style) for fragment in run)
        if isinstance(source, SetPicture):
            for index in range(len(run)):
                yield PictureMark(x + index * source.width, baseline - source.height, source)
        elif isinstance(source, SetEquation):
            for index in range(len(run)):
                yield from equation_marks(source, x + index * source.width, baseline)
        else:
            lift = _LIFTS[source.style.level if source.style else ""] * style.size * MM_PER_POINT
            text = "".join(fragment.text for fragment in run if isinstance(fragment, SetText))
            bold = style.bold or bool(source.style and source.style.bold)
            underline = bool(source.style and source.style.underline)
            yield TextMark(
                x, run_width, anchor, baseline - lift, text, style.size, bold, underline, style.letter_spacing
            )
        x += run_width


def _run_key(source: measure.Fragment) -> object:
    """Words that look alike are painted together, so that their letters can join and be ordered."""
    if isinstance(source, SetText):
        style = source.style or TextStyle("")
        return style.bold, style.underline, style.level
    return source


def _scale_bar(left: float, bottom: float, width: float, frame: Frame) -> Iterator[Mark]:
    wordings = (words.say("pieces", "scale", length=SCALE_BAR) for words in (frame.words, Words(SIGNS_ONLY)))
    labels = [frame.text.ours(wording, frame.styles.footer) for wording in wordings]
    room = width - SCALE_BAR - _AFTER_SCALE_BAR
    label = labels[0] if measure.unwrapped_width(labels[0]) < room else labels[1]
    height = measure.height([label], room)
    middle, weight = bottom - height / 2, frame.variant.line_weight
    reach = weight / 2 * MM_PER_POINT
    bar = LineMark(left + reach, middle, left + SCALE_BAR - reach, middle, weight)
    yield bar
    yield from (replace(bar, x0=x, x1=x, y0=middle - _TICK, y1=middle + _TICK) for x in (bar.x0, bar.x1))
    yield from paragraph_marks([label], left + SCALE_BAR + _AFTER_SCALE_BAR, bottom - height, room)
