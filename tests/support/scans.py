"""Draws small worksheets, and spoils them as scanners and cameras do. Places are in points."""

from importlib.resources import files

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from handoutkit.readers.importing import Remarks
from handoutkit.readers.scans.page import read_scan

SCALE = 200 / 72
FONT = files("handoutkit.typography") / "arimo" / "Arimo.ttf"


class Sheet:
    def __init__(self, width=595, height=300):
        self.image = Image.new("RGB", (round(width * SCALE), round(height * SCALE)), "white")
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x, baseline, text, size=12, bold=False, colour="black"):
        """Gives where the text ends."""
        font = ImageFont.truetype(str(FONT), size * SCALE)
        font.set_variation_by_axes([700 if bold else 400])
        self.pen.text((x * SCALE, baseline * SCALE), text, colour, font, anchor="ls")
        return x + font.getlength(text) / SCALE

    def line(self, *ends):
        self.pen.line([end * SCALE for end in ends], "black", 2)

    def shape(self, kind, *box, fill=None, outline="black"):
        getattr(self.pen, kind)([side * SCALE for side in box], fill=fill, outline=outline, width=2)


def scanned(image, degrees=1):
    return image.convert("L").rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def photographed(image):
    """On a brown desk, seen from nearer its foot, and darker to one side."""
    width, height = image.size
    view = (1.3, 0.06, -0.17 * width, 0.02, 1.42, -0.17 * height, 0, 0.1 / height)
    photo = image.transform(
        image.size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BICUBIC, fillcolor="#785a3c"
    )
    light = Image.linear_gradient("L").rotate(90).resize(image.size).point(lambda level: 150 + level // 3)
    return ImageChops.multiply(photo, light.convert("RGB")).filter(ImageFilter.GaussianBlur(0.6))


def marks_of(image):
    """The page, and the messages of its findings."""
    remarks = Remarks()
    page = read_scan(image, 1, image.width / SCALE, image.height / SCALE, remarks)
    return page, [finding.message for finding in remarks.findings("scan")]


def text_of(page):
    words = sorted(page.words, key=lambda word: (round(word.baseline), word.left))
    return " ".join(word.text for word in words)
