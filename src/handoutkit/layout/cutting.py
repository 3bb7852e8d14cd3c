"""Cutting a picture into parts that can each be larger: where it is blank, or else with an overlap."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby, pairwise
from math import ceil
from typing import Literal

from PIL import Image

from handoutkit.set_picture import SetPicture

Way = Literal["across", "down"]  # in which the parts follow each other
Span = tuple[float, float]  # where a part starts and stops, as shares of the whole

_OVERLAP = 0.12  # of a strip, shown again on the next
_LIGHTEST_INK = 215  # of 255
_FRAME = 0.03  # of a page's width, at each side, where a border may run
_SHORTEST_PART = 0.4  # of the room; a shorter part would waste the rest


def overlapping_spans(length: float, room: float) -> list[Span]:
    """Whatever one of them cuts is whole on the next."""
    count = ceil((length / room - _OVERLAP) / (1 - _OVERLAP))
    share = 1 / (count - (count - 1) * _OVERLAP)
    starts = (index * share * (1 - _OVERLAP) for index in range(count))
    return [(start, start + share) for start in starts]


def clean_spans(picture: SetPicture, way: Way, room: float, least_gap: float) -> list[Span]:
    """Parts no longer than `room`, cut in blanks of `least_gap` mm or more. None if it has too few."""
    length = picture.width if way == "across" else picture.height
    seams, longest = list(_seams(picture.data, way, least_gap / length)), room / length
    cuts = [0.0]
    while (left := 1 - cuts[-1]) > longest:
        even = cuts[-1] + left / ceil(left / longest)
        reach = seams[
            bisect_right(seams, cuts[-1] + longest * _SHORTEST_PART) : bisect_right(seams, cuts[-1] + longest)
        ]
        if not reach:
            return []
        cuts.append(next((seam for seam in reach if seam >= even), reach[-1]))
    return list(pairwise([*cuts, 1.0]))


def parts_of(whole: SetPicture, way: Way, spans: Sequence[Span]) -> Iterator[SetPicture]:
    with Image.open(BytesIO(whole.data)) as opened:
        image = opened.convert("RGB") if opened.mode == "CMYK" else opened
        pixels = image.width if way == "across" else image.height
        for start, stop in spans:
            first = min(round(start * pixels), pixels - 1)
            last, file = max(round(stop * pixels), first + 1), BytesIO()
            if way == "across":
                image.crop((first, 0, last, image.height)).save(file, "PNG")
                yield replace(whole, data=file.getvalue(), width=whole.width * (stop - start))
            else:
                image.crop((0, first, image.width, last)).save(file, "PNG")
                yield replace(whole, data=file.getvalue(), height=whole.height * (stop - start))


def on_white(data: bytes) -> bytes:
    """Black lines on a clear ground would be lost on dark paper."""
    with Image.open(BytesIO(data)) as image:
        if not image.has_transparency_data:
            return data
        file = BytesIO()
        _flattened(image).convert("RGB").save(file, "PNG")
    return file.getvalue()


def _flattened(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))


def _seams(data: bytes, way: Way, least_gap: float) -> Iterator[float]:
    """The middle of each blank that runs right through the picture and has ink on both sides."""
    with Image.open(BytesIO(data)) as image:
        ink = _flattened(image).convert("L").point(lambda grey: grey <= _LIGHTEST_INK)
    edge = round(ink.width * _FRAME) * (way == "down")
    inked = ink.crop((edge, 0, ink.width - edge, ink.height)).getprojection()[way == "down"]
    start = 0
    for has_ink, run in groupby(inked):
        stop = start + len(list(run))
        if not has_ink and start > 0 and stop < len(inked) and stop - start >= least_gap * len(inked):
            yield (start + stop) / 2 / len(inked)
        start = stop
