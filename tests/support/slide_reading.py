"""What has been read from a deck, in forms that are easy to compare."""

from io import BytesIO

from PIL import Image

from handoutkit.content.nodes import DataTable, Heading, ItemList, Passage, Picture, inlines_in, plain_text
from handoutkit.readers.slides.reader import read_slides


class Reading:
    def __init__(self, path):
        self.content = read_slides(path)
        self.blocks = self.content.player_pages[0].blocks
        self.inlines = list(inlines_in(self.blocks))
        self.pictures = [inline for inline in self.inlines if isinstance(inline, Picture)]
        self.lines = list(lines_of(self.blocks))
        self.findings = "\n".join(
            f"{f.rule}: {f.message} ({f.where})" for f in self.content.imported.findings
        )


def lines_of(blocks):
    for block in blocks:
        if isinstance(block, Heading | Passage) and (text := plain_text(block.inlines).strip()):
            yield text
        elif isinstance(block, DataTable):
            yield from ("|".join(map(plain_text, row)) for row in (block.header, *block.rows) if any(row))
        elif isinstance(block, ItemList):
            for number, item in enumerate(block.items, block.start or 0):
                first, *others = lines_of(item)
                yield f"{block.numerals.label(number) if block.start else '•'} {first}"
                yield from (f"  {line}" for line in others)


def colour_at(picture, across, down):
    image = Image.open(BytesIO(picture.data)).convert("RGB")
    return image.getpixel((int(image.width * across), int(image.height * down)))
