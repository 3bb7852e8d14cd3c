"""A page's paths and pictures, sorted into rules, fills and drawings."""

from collections.abc import Iterator, Mapping, Sequence
from ctypes import c_int
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pypdfium2 import raw

from handoutkit.colours import WHITE
from handoutkit.readers.pages.marks import Box, Drawing, Fill, Page, Tag
from handoutkit.readers.pdf.objects import Painted, Point, points_of
from handoutkit.readers.pdf.sight import Sight

# In points.
_THICKEST_RULE = 3.2
_LARGEST_DOT = 2.2  # of a dotted line
_OUT_OF_TRUE = 0.6

_MOST_POINTS = 3000  # in a path that may still be a grid
_STRAIGHT_SHARE = 0.55  # of the outline of a box with round corners


class _Outline(NamedTuple):
    box: Box
    lines: list[Box]  # its level and upright parts
    has_curves: bool
    has_slants: bool

    @property
    def is_thin(self) -> bool:
        across, along = sorted((self.box.width, self.box.height))
        return across <= _THICKEST_RULE and (
            along <= _LARGEST_DOT or along > 2 * across or not self.has_curves
        )

    @property
    def is_box(self) -> bool:
        inner = self.box.grown(-_OUT_OF_TRUE)
        if self.has_slants or any(inner.has_centre_of(line) for line in self.lines):
            return False
        straight = sum(line.width + line.height for line in self.lines) / (
            2 * (self.box.width + self.box.height)
        )
        return straight >= _STRAIGHT_SHARE if self.has_curves else straight > 0.99


def add_shapes(page: Page, painted: Sequence[Painted], sight: Sight, tags: Mapping[int, Tag]) -> None:
    for one in painted:
        if one.is_text or not one.box.meets(one.clip):
            continue
        alt = tag.alt if (tag := tags.get(one.content_id)) else ""
        for mark in _path(one) if one.kind == raw.FPDF_PAGEOBJ_PATH else [_picture(one, sight)]:
            box = mark if isinstance(mark, Box) else mark.box
            seen = box.within(one.clip)
            if not box.meets(one.clip):
                continue
            if isinstance(mark, Fill):
                if (colour := sight.ground(seen)) != WHITE and (
                    mark.colour != WHITE or sight.shows_shape(seen)
                ):
                    page.fills.append(Fill(seen, colour))
            elif sight.shows_shape(seen):
                if isinstance(mark, Drawing):
                    page.drawings.append(mark._replace(box=seen, alt=alt))
                else:
                    page.rules.append(seen)


def _picture(one: Painted, sight: Sight) -> Box | Fill | Drawing:
    """Programs draw shaded boxes, shadows and some lines as pictures."""
    box = one.box.within(one.clip)
    if min(box.width, box.height) <= _LARGEST_DOT:
        return box
    return Fill(box, "") if sight.is_plain(box) else Drawing(box, is_image=True, likeness=_length_of(one))


def _length_of(one: Painted) -> int:
    """Of a picture's data, in bytes."""
    return int(raw.FPDFImageObj_GetImageDataRaw(one.handle, None, 0))


def _path(one: Painted) -> Iterator[Box | Fill | Drawing]:
    fill_mode, is_stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(one.handle, fill_mode, is_stroked)
    colour, opacity = one.paint()
    is_filled = bool(fill_mode.value and opacity)
    outlines = list(_outlines(one, is_filled))
    is_straight = not is_filled and not any(o.has_curves or o.has_slants for o in outlines)
    if not outlines or not (is_straight or all(o.is_thin or o.is_box for o in outlines)):
        yield Drawing(one.box, is_hollow=not is_filled or colour == WHITE)
    elif is_filled and len(outlines) == 2 and _is_frame(outlines[0].box, outlines[1].box):
        yield from outlines[0].box.sides
    else:
        for outline in outlines:
            if outline.is_thin:
                yield outline.box
                continue
            if is_filled:
                yield Fill(outline.box, colour)
            if is_stroked.value:
                yield from outline.box.sides if outline.is_box else outline.lines


def _outlines(one: Painted, is_filled: bool) -> Iterator[_Outline]:
    """None, if there are too many points to be anything but a drawing."""
    count, matrix = raw.FPDFPath_CountSegments(one.handle), one.matrix
    parts: list[list[tuple[Point, bool]]] = []
    for segment, point in points_of(
        partial(raw.FPDFPath_GetPathSegment, one.handle), count * (count <= _MOST_POINTS)
    ):
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([])
        parts[-1].append((matrix.point(*point), kind == raw.FPDF_SEGMENT_BEZIERTO))
    for part in parts:
        if len(part) > 1:
            yield _outline([*part, (part[0][0], False)] if is_filled else part)


def _outline(points: Sequence[tuple[Point, bool]]) -> _Outline:
    xs, ys = zip(*(point for point, _ in points), strict=True)
    steps = [
        Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        for ((x0, y0), _), ((x1, y1), is_curve) in pairwise(points)
        if not is_curve
    ]
    lines = [step for step in steps if min(step.width, step.height) <= _OUT_OF_TRUE]
    box = Box(min(xs), min(ys), max(xs), max(ys))
    return _Outline(box, lines, len(steps) < len(points) - 1, len(lines) < len(steps))


def _is_frame(one: Box, other: Box) -> bool:
    """Two boxes, one just inside the other, with the paint between them."""
    return all(abs(a - b) <= 2 * _THICKEST_RULE for a, b in zip(one, other, strict=True))
