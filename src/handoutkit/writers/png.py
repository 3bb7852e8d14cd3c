"""Sheet → PNG at 300 dpi."""

from io import BytesIO
from typing import assert_never

from PIL import Image, ImageDraw, PngImagePlugin

from handoutkit.colours import rgb
from handoutkit.document import LineMark, PictureMark, Sheet, TextMark
from handoutkit.paper import MM_PER_INCH, MM_PER_POINT
from handoutkit.typography.glyphs import font_runs
from handoutkit.typography.scripts import needs_shaping

DPI = 300
_PIXELS_PER_MM = DPI / MM_PER_INCH
_PIXELS_PER_POINT = _PIXELS_PER_MM * MM_PER_POINT
_SHADES = 4  # from paper to ink; smooth enough at this resolution, and quick to compress
_DASH_AND_GAP = 4.5  # mm
_DASH_SHARE = 0.6  # of the distance from one dash to the next
_UNDERLINE_TOP, _UNDERLINE_BOTTOM = 0.1, 0.18  # ems below the baseline
_COMPRESSION_LEVEL = 3  # of zlib's 9; a low one is quick


def write_png(sheet: Sheet) -> bytes:
    painter = _Painter(sheet)
    for mark in sheet.marks:
        match mark:
            case TextMark():
                painter.text(mark)
            case PictureMark():
                painter.picture(mark)
            case LineMark():
                painter.line(mark)
            case _:
                assert_never(mark)
    return painter.saved()


def undrawable_text(sheet: Sheet) -> list[str]:
    """What `write_png` would have to leave out, for want of a font."""
    marks = (mark for mark in sheet.marks if isinstance(mark, TextMark))
    runs = (run for mark in marks for run in font_runs(mark.text, mark.size * _PIXELS_PER_POINT, mark.bold))
    return list(dict.fromkeys(text for text, font in runs if font is None))


class _Painter:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.in_colour = any(isinstance(m, PictureMark) and not m.picture.is_shapes for m in sheet.marks)
        self.ink = rgb(sheet.colours.ink) if self.in_colour else _SHADES - 1
        size = _pixels(sheet.width), _pixels(sheet.height)
        self.image = (
            Image.new("RGB", size, rgb(sheet.colours.paper)) if self.in_colour else Image.new("L", size)
        )
        self.draw = ImageDraw.Draw(self.image)

    def text(self, mark: TextMark) -> None:
        spacing = 0 if needs_shaping(mark.text) else mark.letter_spacing * _PIXELS_PER_POINT
        runs = [
            (part, font, font.getlength(part) + spacing)
            for text, font in font_runs(mark.text, mark.size * _PIXELS_PER_POINT, mark.bold)
            if font
            for part in (text if spacing else [text])
        ]
        width = sum(length for _, _, length in runs) - spacing
        spare = mark.width * _PIXELS_PER_MM - width
        left = x = mark.x * _PIXELS_PER_MM + spare * {"left": 0, "middle": 0.5, "right": 1}[mark.anchor]
        y = _pixels(mark.baseline)
        for text, font, length in runs:
            self.draw.text((round(x), y), text, fill=self.ink, font=font, anchor="ls")
            x += length
        if mark.underline and width > 0:
            em = mark.size * _PIXELS_PER_POINT
            top, bottom = y + em * _UNDERLINE_TOP, y + em * _UNDERLINE_BOTTOM
            self.draw.rectangle((left, top, left + width, bottom), fill=self.ink)

    def picture(self, mark: PictureMark) -> None:
        size = max(1, _pixels(mark.picture.width)), max(1, _pixels(mark.picture.height))
        corner = _pixels(mark.x), _pixels(mark.y)
        with Image.open(BytesIO(mark.picture.data)) as picture:
            if mark.picture.is_shapes:
                cover = picture.convert("RGBA").getchannel("A").resize(size, Image.Resampling.BILINEAR)
                self.image.paste(self.ink, corner, cover)
            else:
                self.image.paste(picture.convert("RGB").resize(size, Image.Resampling.LANCZOS), corner)

    def line(self, mark: LineMark) -> None:
        reach = mark.weight * MM_PER_POINT / 2
        width, height = mark.x1 - mark.x0, mark.y1 - mark.y0
        dashes = max(1, round(max(width, height) / (_DASH_AND_GAP + 2 * reach)))
        half = _DASH_SHARE / 2 - reach * dashes / max(width, height, 1)
        # A dash is centred on each end of the line, so that corners show where to start cutting.
        spans = [(max(0, (n - half) / dashes), min(1, (n + half) / dashes)) for n in range(dashes + 1)]
        for start, end in spans if mark.dashed else [(0, 1)]:
            left, top = _pixels(mark.x0 + width * start - reach), _pixels(mark.y0 + height * start - reach)
            right, bottom = _pixels(mark.x0 + width * end + reach), _pixels(mark.y0 + height * end + reach)
            self.draw.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), fill=self.ink)

    def saved(self) -> bytes:
        facts = PngImagePlugin.PngInfo()
        facts.add_itxt("Title", self.sheet.title)
        if not self.in_colour:
            pairs = list(zip(rgb(self.sheet.colours.paper), rgb(self.sheet.colours.ink), strict=True))
            last = _SHADES - 1
            self.image.putpalette([round(a + (b - a) * n / last) for n in range(_SHADES) for a, b in pairs])
        file = BytesIO()
        self.image.save(file, "PNG", dpi=(DPI, DPI), pnginfo=facts, compress_level=_COMPRESSION_LEVEL)
        return file.getvalue()


def _pixels(mm: float) -> int:
    return round(mm * _PIXELS_PER_MM)
