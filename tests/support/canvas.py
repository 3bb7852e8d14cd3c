"""PDFs drawn mark by mark, and what comes of them in a form that is easy to compare."""

import zlib

import pikepdf
from pikepdf import Array, Dictionary, Name

from handoutkit.content import nodes
from handoutkit.readers.pdf.reader import read_pdf
from handoutkit.typography.fonts import text_width

WIDTH, HEIGHT = 595, 842
BLACK, WHITE = (0, 0, 0), (1, 1, 1)
_FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "italic": "Helvetica-Oblique", "code": "Courier"}


def width_of(text, size=12):
    return text_width(text, size, False, "Arial", 0)


class Canvas:
    """Places are in points from the top left corner. A text's place is the start of its baseline."""

    def __init__(self, path):
        self.path, self.pdf, self._steps = path, pikepdf.new(), []
        self.new_page()

    def new_page(self):
        self.page = self.pdf.add_blank_page(page_size=(WIDTH, HEIGHT))
        fonts = {
            name: Dictionary(
                Type=Name.Font, Subtype=Name.Type1, BaseFont=Name(f"/{font}"), Encoding=Name.WinAnsiEncoding
            )
            for name, font in _FONTS.items()
        }
        self.page.Resources = Dictionary(Font=Dictionary(**fonts), XObject=Dictionary())
        self._steps.append([])
        return self

    def raw(self, step):
        self._steps[-1].append(step)
        return self

    def text(self, x, y, text, size=12, font="plain", colour=BLACK, mode=0):
        typed = text.encode("cp1252").hex()
        return self.raw(
            f"BT {_rgb(colour)} rg {mode} Tr /{font} {size} Tf {x:.2f} {HEIGHT - y} Td <{typed}> Tj ET"
        )

    def lines(self, x, y, *texts, leading=15, **look):
        for number, text in enumerate(texts):
            self.text(x, y + number * leading, text, **look)
        return self

    def line(self, *points):
        steps = (f"{x} {HEIGHT - y} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
        return self.raw(f"0 G 0.7 w {' '.join(steps)} S")

    def box(self, x, y, width, height, fill=None):
        paint = f"{_rgb(fill or BLACK)} rg 0 G"
        return self.raw(f"{paint} {x} {HEIGHT - y - height} {width} {height} re {'f' if fill else 'S'}")

    def oval(self, x, y, width, height, is_filled=False):
        bulge = 0.552  # of four curves that make a circle
        arcs = (
            f"{a - bulge * b} {b + bulge * a} {-b + bulge * a} {a + bulge * b} {-b} {a} c"
            for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))
        )
        place = f"{width / 2} 0 0 {height / 2} {x + width / 2} {HEIGHT - y - height / 2} cm"
        return self.raw(f"q 0 g 0 G 0.1 w {place} 1 0 m {' '.join(arcs)} {'f' if is_filled else 'S'} Q")

    def table(self, x, y, rows, width=100, height=24, bold_rows=0):
        for down, row in enumerate(rows):
            for across, text in enumerate(row):
                left, top = x + across * width, y + down * height
                self.box(left, top, width, height).text(
                    left + 5, top + 16, text, font="bold" if down < bold_rows else "plain"
                )
        return self

    def picture(self, x, y, width, height):
        """A chequered one."""
        pixels = bytes(255 * ((n // 8 + n // 512) % 2) for n in range(64 * 64))
        self.page.Resources.XObject.P = self.pdf.make_stream(
            zlib.compress(pixels),
            Subtype=Name.Image,
            Width=64,
            Height=64,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceGray,
            Filter=Name.FlateDecode,
        )
        return self.raw(f"q {width} 0 0 {height} {x} {HEIGHT - y - height} cm /P Do Q")

    def annotation(self, kind, x, y, width, height, **entries):
        place = Array([x, HEIGHT - y - height, x + width, HEIGHT - y])
        added = self.pdf.make_indirect(
            Dictionary(Type=Name.Annot, Subtype=Name(f"/{kind}"), Rect=place, **entries)
        )
        self.page.Annots = Array([*self.page.get("/Annots", []), added])
        return self

    def save(self, **options):
        for page, steps in zip(self.pdf.pages, self._steps, strict=True):
            page.Contents = self.pdf.make_stream("\n".join(steps).encode())
        self.pdf.save(self.path, **options)
        return self.path

    def content(self):
        return read_pdf(self.save())

    def read(self):
        return outline(self.content())

    def findings(self):
        return {(finding.rule, finding.where) for finding in self.content().imported.findings}


def _rgb(colour):
    return " ".join(map(str, colour))


_MARKS = {"STRONG": "*", "STRESS": "/", "UNDERLINED": "|", "RAISED": "^", "LOWERED": "~"}


def marked(inlines):
    """A gap is three underscores whatever its width, and emphasis is between signs."""
    text = ""
    for inline in inlines:
        match inline:
            case nodes.Picture():
                text += "<picture>"
            case nodes.Gap():
                text += "___"
            case nodes.Equation():
                text += f"({inline.text.replace(chr(160), '')})"
            case _:
                signs = "".join(
                    sign for name, sign in _MARKS.items() if nodes.Emphasis[name] in inline.emphasis
                )
                text += signs + inline.text + signs
    return text


def outline(content):
    (page,) = content.player_pages
    return [line for block in page.blocks for line in _outline(block)]


def _outline(block):
    match block:
        case nodes.Heading(level, inlines):
            yield f"{'#' * (level + 1)} {marked(inlines)}"
        case nodes.Passage(inlines, kind):
            yield {"text": "", "quote": "> ", "code": "`"}[kind] + marked(inlines)
        case nodes.ItemList(start, items, numerals, box):
            for number, (first, *rest) in enumerate(items, start or 0):
                label = "box" if box else numerals.label(number) if start else "bullet"
                yield f"[{label}] {marked(first.inlines)}"
                yield from (f"  {line}" for part in rest for line in _outline(part))
        case nodes.DataTable(header, rows):
            yield [tuple(map(marked, row)) for row in (header, *rows)]
        case nodes.WritingLines(count, is_box):
            yield "<box>" if is_box else f"<{count} lines>"
        case nodes.PageMark(number):
            yield f"<page {number}>"
