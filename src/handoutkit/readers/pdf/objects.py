"""The things that a page paints, in their order, with their places on the upright page."""

from collections.abc import Callable, Iterator
from ctypes import addressof, c_float, c_uint
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from handoutkit.readers.pages.marks import Box

Handle = Any  # a pointer into PDFium
Point = tuple[float, float]

_MOST_CLIP_POINTS = 64  # a finer outline is taken to clip nothing; what is seen is checked anyway
_DEEPEST_FORM = 32


class Matrix(NamedTuple):
    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def then(self, other: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = other
        turned = (
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
        )
        return Matrix(*turned, *other.point(self.e, self.f))

    def point(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        a, b, c, d, e, f = self
        xs = (a * left + c * top, a * right + c * top, a * left + c * bottom, a * right + c * bottom)
        ys = (b * left + d * top, b * right + d * top, b * left + d * bottom, b * right + d * bottom)
        return Box(min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f)


@dataclass(slots=True, eq=False)
class Painted:
    handle: Handle
    kind: int
    order: int
    box: Box
    clip: Box
    outer: Matrix  # from the form that it is in, to the upright page
    content_id: int  # by which the tags know it, or -1

    @property
    def is_text(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_TEXT)

    @property
    def is_image(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_IMAGE)

    @property
    def matrix(self) -> Matrix:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return Matrix(own.a, own.b, own.c, own.d, own.e, own.f).then(self.outer)

    @property
    def megapixels(self) -> float:
        if not self.is_image:
            return 0
        across, down = c_uint(), c_uint()
        raw.FPDFImageObj_GetImagePixelSize(self.handle, across, down)
        return across.value * down.value / 1e6

    def paint(self, of_outline: bool = False) -> tuple[str, float]:
        """Its colour, and how opaque that is, from 0 to 1."""
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
        read = raw.FPDFPageObj_GetStrokeColor if of_outline else raw.FPDFPageObj_GetFillColor
        read(self.handle, red, green, blue, alpha)
        return f"{red.value:02X}{green.value:02X}{blue.value:02X}", alpha.value / 255


def address(handle: Handle) -> int:
    return addressof(handle.contents) if handle else 0


def upright(page: pypdfium2.PdfPage) -> Matrix:
    """From the PDF's own measures, which run upwards and ignore the page's rotation."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: Matrix(1, 0, 0, -1, -left, top),
        90: Matrix(0, 1, 1, 0, -bottom, -left),
        180: Matrix(-1, 0, 0, 1, right, -bottom),
        270: Matrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def painted_on(page: pypdfium2.PdfPage) -> list[Painted]:
    found: list[Painted] = []
    edges = [c_float() for _ in range(4)]

    def walk(handles: Iterator[Handle], outer: Matrix, clip: Box, content_id: int, depth: int) -> None:
        for handle in handles:
            raw.FPDFPageObj_GetBounds(handle, *edges)
            box, own_id = outer.box(*(e.value for e in edges)), raw.FPDFPageObj_GetMarkedContentID(handle)
            kind, within = raw.FPDFPageObj_GetType(handle), _clipped(clip, handle, outer)
            one = Painted(
                handle, kind, len(found), box, within, outer, content_id if content_id >= 0 else own_id
            )
            if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                inner = map(
                    partial(raw.FPDFFormObj_GetObject, handle), range(raw.FPDFFormObj_CountObjects(handle))
                )
                walk(inner, one.matrix, within, one.content_id, depth + 1)
            else:
                found.append(one)

    handles = map(partial(raw.FPDFPage_GetObject, page.raw), range(raw.FPDFPage_CountObjects(page.raw)))
    walk(handles, upright(page), Box(0, 0, *page.get_size()), -1, 0)
    return found


def points_of(segment_at: Callable[[int], Handle], count: int) -> Iterator[tuple[Handle, Point]]:
    x, y = c_float(), c_float()
    for segment in map(segment_at, range(count)):
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        yield segment, (x.value, y.value)


def _clipped(clip: Box, handle: Handle, outer: Matrix) -> Box:
    paths = raw.FPDFPageObj_GetClipPath(handle)
    for index in range(raw.FPDFClipPath_CountPaths(paths) if paths else 0):
        if 0 < (count := raw.FPDFClipPath_CountPathSegments(paths, index)) <= _MOST_CLIP_POINTS:
            points = points_of(partial(raw.FPDFClipPath_GetPathSegment, paths, index), count)
            xs, ys = zip(*(point for _, point in points), strict=True)
            clip = clip.within(outer.box(min(xs), min(ys), max(xs), max(ys)))
    return clip
