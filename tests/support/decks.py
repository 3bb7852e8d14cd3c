"""Small presentations, built shape by shape. Lengths are in points, on a slide of 720 by 540."""

from io import BytesIO

from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.oxml import parse_xml
from pptx.util import Pt

TITLE_SLIDE, TITLE_AND_BODY, TWO_COLUMNS, TITLE_ONLY, EMPTY = 0, 1, 3, 5, 6
NAMES = (
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def xml(markup):
    return parse_xml(f"<all {NAMES}>{markup}</all>")[0]


def run(text, attributes="", inner="", colour=""):
    fill = f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>' if colour else ""
    return f"<a:r><a:rPr {attributes}>{fill}{inner}</a:rPr><a:t>{text}</a:t></a:r>"


def numbered(text, scheme="arabicPeriod", start=1, level=0):
    return f'<a:pPr lvl="{level}"><a:buAutoNum type="{scheme}" startAt="{start}"/></a:pPr>{run(text)}'


def maths(markup):
    return f"<a14:m><m:oMath>{markup}</m:oMath></a14:m>"


def letters(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def halves(left="red", right="blue", kind="PNG"):
    image = Image.new("RGB", (200, 100), left)
    image.paste(right, (100, 0, 200, 100))
    image.save(file := BytesIO(), kind)
    return BytesIO(file.getvalue())


def write(shape, *paragraphs):
    """Each paragraph is plain text, or the markup inside one."""
    body = shape.text_frame._txBody
    for old in body.findall("{*}p"):
        body.remove(old)
    body.extend(xml(f"<a:p>{p if p.startswith('<') else run(p)}</a:p>") for p in paragraphs or [""])
    return shape


class Slide:
    def __init__(self, slide):
        self.slide, self.shapes = slide, slide.shapes

    def body(self, *paragraphs, index=1):
        return write(self.slide.placeholders[index], *paragraphs)

    def text(self, x, y, *paragraphs, width=300, height=30):
        box = self.shapes.add_textbox(*map(Pt, (x, y, width, height)))
        box.text_frame.word_wrap = True
        return write(box, *paragraphs)

    def shape(self, x, y, width, height, text="", fill="FFFFFF", form="RECTANGLE", ink="000000"):
        shape = self.shapes.add_shape(MSO_SHAPE[form], *map(Pt, (x, y, width, height)))
        if fill:
            shape.fill.solid()
            shape.fill.fore_color.rgb = RGBColor.from_string(fill)
        else:
            shape.fill.background()
        return write(shape, run(text, colour=ink))

    def line(self, *ends, arrow=False):
        line = self.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *map(Pt, ends))
        if arrow:
            line.line._get_or_add_ln().append(xml('<a:tailEnd type="triangle"/>'))
        return line

    def picture(self, x, y, width=200, height=100, data=None):
        return self.shapes.add_picture(data or halves(), *map(Pt, (x, y, width, height)))

    def table(self, x, y, rows, width=600):
        frame = self.shapes.add_table(len(rows), len(rows[0]), *map(Pt, (x, y, width, 40 * len(rows))))
        for down, row in enumerate(rows):
            for across, text in enumerate(row):
                write(frame.table.cell(down, across), text)
        return frame.table

    def ground(self, colour):
        self.slide.background.fill.solid()
        self.slide.background.fill.fore_color.rgb = RGBColor.from_string(colour)

    def animate(self, *targets):
        """Each is a shape, or a shape and the index of one of its paragraphs."""
        effects = ""
        for target in targets:
            shape, index = target if isinstance(target, tuple) else (target, None)
            part = "" if index is None else f'<p:txEl><p:pRg st="{index}" end="{index}"/></p:txEl>'
            effects += (
                '<p:par><p:cTn presetClass="entr"><p:childTnLst><p:set><p:cBhvr><p:cTn/><p:tgtEl>'
                f'<p:spTgt spid="{shape.shape_id}">{part}</p:spTgt>'
                "</p:tgtEl></p:cBhvr></p:set></p:childTnLst></p:cTn></p:par>"
            )
        self.slide._element.append(xml(f"<p:timing><p:tnLst>{effects}</p:tnLst></p:timing>"))


class Deck:
    def __init__(self):
        self.presentation = Presentation()

    def slide(self, title="", layout=None):
        layout = (TITLE_ONLY if title else EMPTY) if layout is None else layout
        slide = self.presentation.slides.add_slide(self.presentation.slide_layouts[layout])
        if title:
            slide.shapes.title.text = title
        return Slide(slide)

    def save(self, folder, name="deck.pptx"):
        self.presentation.save(path := folder / name)
        return path
