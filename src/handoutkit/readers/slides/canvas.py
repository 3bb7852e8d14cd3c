"""Drawing a part of a slide with Pillow, so that no other program is needed and every computer agrees."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from math import atan2, ceil, cos, dist, floor, prod, sin

from PIL import Image, ImageChops, ImageDraw

from handoutkit.colours import BLACK, LEAST_CONTRAST, WHITE, contrast, is_vivid, rgb, shifted
from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.slides.bitmaps import Bitmaps
from handoutkit.readers.slides.items import Bitmap, Item, Look, Paragraph, Piece, Stroke
from handoutkit.readers.slides.placement import Placement, Point
from handoutkit.readers.slides.setting import drawn_size
from handoutkit.typography.glyphs import font_runs
from handoutkit.typography.scripts import runs_right_to_left

_SHADES = {"darken": -0.4, "darkenLess": -0.2, "lighten": 0.4, "lightenLess": 0.2}  # towards black or white
_THINNEST_LINE, _THICKEST_LINE = 1.8, 100  # points; a finer one is lost on a reader with low vision
_HEAD, _SHORTEST_HEAD, _HEAD_ANGLE = 4.5, 10, 0.45  # in line widths, points and radians
_DASH, _MOST_DASHES = 4, 500  # in line widths, and in one stretch
_BASELINE, _RISE, _UNDERLINE = 0.8, 0.3, 0.12  # of a line's height, and of the type size
_FARTHEST = 20_000  # pixels from the canvas; Pillow's arithmetic overflows far beyond
_LARGEST_LAYER = 60_000_000  # pixels, for what is only partly on the canvas
_MARKER_WIDTH = 0.6  # ems for each character
_EDGE_CONTRAST = 3  # with its fill, so that the parts of a shaded shape can be counted
_OPAQUE = 255

Corner = tuple[int, int]


class Canvas:
    def __init__(self, area: Box, scale: float, ground: str, bitmaps: Bitmaps) -> None:
        """`scale` is in pixels for each point."""
        self._area, self._scale, self._bitmaps = area, scale, bitmaps
        size = max(ceil(area.width * scale), 1), max(ceil(area.height * scale), 1)
        self.image = Image.new("RGB", size, rgb(ground))

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """The part of the image that the box covers. It may be empty."""
        inside = box.within(self._area)
        (left, top), (right, bottom) = self._pixel(inside[:2]), self._pixel(inside[2:])
        left, top = min(floor(left), self.image.width), min(floor(top), self.image.height)
        return left, top, min(ceil(right), self.image.width), min(ceil(bottom), self.image.height)

    def colour_at(self, box: Box) -> str:
        """The mean of what has been painted there."""
        region = self.image.crop(self.pixels(box))
        return (
            region.resize((1, 1), Image.Resampling.BOX).tobytes().hex().upper() if all(region.size) else WHITE
        )

    def draw(self, item: Item) -> None:
        for each in item.with_cells():
            self.fill(_fit_to_write_on(each))
            if each.stroke:
                self._stroke(each, each.stroke)
            if each.words:
                self._write(each)

    def fill(self, item: Item) -> Image.Image | None:
        """Paint its inside, and give how opaque that is in each of the `pixels` of its box."""
        left, top, right, bottom = region = self.pixels(item.box)
        if left >= right or top >= bottom or not (item.fill or item.bitmap):
            return None
        whole = Image.new("L", (right - left, bottom - top))
        for outline in (outline for outline in item.outlines if outline.fill != "none"):
            mask = self._mask(outline.lines, region)
            if item.bitmap:
                picture = self._picture(item.bitmap, item.place, region)
                mask = ImageChops.darker(mask, picture.getchannel("A"))
                self.image.paste(picture, region, mask)
            elif item.fill:
                if item.fill.opacity < 1:
                    mask = ImageChops.darker(
                        mask, Image.new("L", mask.size, round(item.fill.opacity * _OPAQUE))
                    )
                self.image.paste(_shaded(item.fill.colour, _SHADES.get(outline.fill, 0)), region, mask)
            whole = ImageChops.lighter(whole, mask)
        return whole

    def _pixel(self, point: Sequence[float]) -> Point:
        x, y = (point[0] - self._area.left) * self._scale, (point[1] - self._area.top) * self._scale
        return max(-_FARTHEST, min(x, _FARTHEST)), max(-_FARTHEST, min(y, _FARTHEST))

    def _mask(self, lines: Sequence[Sequence[Point]], region: tuple[int, int, int, int]) -> Image.Image:
        left, top, right, bottom = region
        masks = (Image.new("1", (right - left, bottom - top)) for _ in range(len(lines) + 1))
        whole = next(masks)
        for line, mask in zip(lines, masks, strict=True):
            ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in map(self._pixel, line)], 1)
            whole = ImageChops.logical_xor(whole, mask)
        return whole.convert("L")

    def _picture(self, bitmap: Bitmap, place: Placement, region: tuple[int, int, int, int]) -> Image.Image:
        layer = Image.new("RGBA", (region[2] - region[0], region[3] - region[1]))
        size = [max(round(side * self._scale), 1) for side in (place.frame.width, place.frame.height)]
        if prod(size) <= _LARGEST_LAYER and (image := self._bitmaps.shown(bitmap, *size)):
            image, (x, y) = self._turned(image, place, (place.frame.x, place.frame.y))
            layer.paste(image, (x - region[0], y - region[1]))
        return layer

    def _turned(self, image: Image.Image, place: Placement, centre: Point) -> tuple[Image.Image, Corner]:
        if place.flips_across:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if place.flips_down:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        image = image.rotate(-place.angle, Image.Resampling.BICUBIC, expand=True)
        x, y = self._pixel(centre)
        return image, (round(x - image.width / 2), round(y - image.height / 2))

    def _stroke(self, item: Item, stroke: Stroke) -> None:
        pen, colour = ImageDraw.Draw(self.image), rgb(stroke.paint.colour)
        if item.fill and not item.is_line and item.fill.colour != stroke.paint.colour:
            colour = rgb(shifted(stroke.paint.colour, item.fill.colour, _EDGE_CONTRAST))
        width = max(_THINNEST_LINE, min(stroke.width, _THICKEST_LINE)) * self._scale
        head = max(width * _HEAD, _SHORTEST_HEAD * self._scale)
        for line in (line for outline in item.outlines if outline.is_stroked for line in outline.lines):
            points = [point for point, _ in groupby(map(self._pixel, line))]
            for stretch in _dashes(points, width * _DASH) if stroke.is_dashed else [points]:
                pen.line(stretch, colour, ceil(width), joint="curve")
            for kind, last in ((stroke.starts_with, points[1::-1]), (stroke.ends_with, points[-2:])):
                if kind == "oval":
                    pen.circle(last[-1], head / 2, colour)
                elif kind and points[0] != points[-1]:
                    pen.polygon(_arrowhead(last[0], last[1], head), colour)

    def _write(self, item: Item) -> None:
        reach = max(word.look.size for word in item.words) * 2  # room for a bullet, and for wider fonts
        area = around(word.box for word in item.words).grown(reach)
        size = ceil(area.width * self._scale), ceil(area.height * self._scale)
        if prod(size) > _LARGEST_LAYER:
            return
        layer = Image.new("RGBA", size)
        for piece in (piece for paragraph in item.paragraphs for piece in _to_draw(paragraph)):
            ground = piece.look.highlight or self.colour_at(item.text_place.around(piece.box))
            self._write_piece(ImageDraw.Draw(layer), piece, area, _ink(piece.look, ground))
        layer, corner = self._turned(layer, item.text_place, item.text_place.point(area.x, area.y))
        self.image.paste(layer, corner, layer)

    def _write_piece(self, pen: ImageDraw.ImageDraw, piece: Piece, area: Box, ink: str) -> None:
        look, box = piece.look, piece.box
        size, colour = drawn_size(look) * self._scale, rgb(ink)
        rise = (Emphasis.RAISED in look.emphasis) - (Emphasis.LOWERED in look.emphasis) / 2
        x, room = (box.left - area.left) * self._scale, box.width * self._scale
        y = (box.top + box.height * _BASELINE - rise * _RISE * look.size - area.top) * self._scale
        if look.highlight:
            pen.rectangle((x, y - size, x + room, y + size * _RISE), rgb(look.highlight))
        if Emphasis.UNDERLINED in look.emphasis or look.is_struck:
            level = y + size * (-_RISE if look.is_struck else _UNDERLINE)
            pen.line((x, level, x + room, level), colour, ceil(size * _UNDERLINE / 2))
        if piece.text.isspace():
            return
        is_bold = Emphasis.STRONG in look.emphasis
        width = sum(font.getlength(text) for text, font in font_runs(piece.text, ceil(size), is_bold) if font)
        fitted = max(floor(size * min(room / width, 1)), 1) if width else ceil(size)
        for text, font in font_runs(piece.text, fitted, is_bold):
            if font:
                pen.text((x, y), text, colour, font, anchor="ls")
                x += font.getlength(text)


def _fit_to_write_on(item: Item) -> Item:
    """Neither black nor white shows well on a middling fill, so that gives way a little."""
    if not (item.words and item.fill):
        return item
    colour = shifted(item.fill.colour, _plain_ink(item.fill.colour), LEAST_CONTRAST)
    return replace(item, fill=item.fill._replace(colour=colour))


def _plain_ink(ground: str) -> str:
    return max((BLACK, WHITE), key=lambda ink: contrast(ink, ground))


def _ink(look: Look, ground: str) -> str:
    """Black or white, whichever shows more. A hue may mean something, so it is only made dark or light."""
    if look.paint and is_vivid(look.paint.colour):
        return shifted(look.paint.colour, ground, LEAST_CONTRAST)
    return _plain_ink(ground)


def _shaded(colour: str, amount: float) -> tuple[int, ...]:
    return tuple(round(channel + (_OPAQUE * (amount > 0) - channel) * abs(amount)) for channel in rgb(colour))


def _to_draw(paragraph: Paragraph) -> Iterator[Piece]:
    if paragraph.marker and paragraph.words:
        word = paragraph.words[0]
        room = word.look.size * len(paragraph.marker.text) * _MARKER_WIDTH
        left = word.box.right + room / 3 if runs_right_to_left(word.text) else word.box.left - room * 4 / 3
        yield Piece(paragraph.marker.text, word.look, box=word.box._replace(left=left, right=left + room))
    yield from paragraph.pieces


def _arrowhead(start: Point, end: Point, size: float) -> list[Point]:
    """Its tip lies a little past the end, so that the line's square end does not show."""
    angle = atan2(end[1] - start[1], end[0] - start[0])
    x, y = end[0] + cos(angle) * size / _HEAD, end[1] + sin(angle) * size / _HEAD
    sides = (angle - _HEAD_ANGLE, angle + _HEAD_ANGLE)
    return [(x, y), *((x - cos(side) * size, y - sin(side) * size) for side in sides)]


def _dashes(points: Sequence[Point], dash: float) -> Iterator[list[Point]]:
    done = 0.0
    for start, end in pairwise(points):
        steps = min(ceil(dist(start, end) / dash * 4), _MOST_DASHES * 4)
        along = [
            (start[0] + (end[0] - start[0]) * i / steps, start[1] + (end[1] - start[1]) * i / steps)
            for i in range(steps + 1)
        ]
        for one, other in pairwise(along):
            if done // dash % 2 == 0:
                yield [one, other]
            done += dist(one, other)
