"""Activities just below the limits. Each shape writes one into a folder, and gives the command."""

from itertools import count
from random import Random

from inputs import PROSE, activity
from PIL import Image, ImageChops, ImageDraw

import handoutkit

MOST_BYTES = 2 * 2**20 - 200  # leaves room for the page's heading
PHONE = (4032, 3024)  # pixels


def _export(folder, body, look="standard"):
    return ["export", activity(folder, body), "--variant", look]


def _filled(part, start=""):
    """As many parts as the limit allows. Each is numbered where it says NUMBER, so that they differ."""
    parts, size = [start], len(start)
    for number in count():
        text = part.replace("NUMBER", str(number))
        if (size := size + len(text.encode())) > MOST_BYTES:
            break
        parts.append(text)
    return "".join(parts)


def _table(columns, cell):
    header = "".join(f"|Column {n}" for n in range(columns)) + "|\n" + "|-" * columns + "|\n"
    return _filled(f"|{cell}" * columns + "|\n", header)


def table_of_sentences(folder):
    return _export(folder, _table(2, f"{PROSE} NUMBER"))


def narrow_table(folder):
    return _export(folder, _table(2, "Newt NUMBER"))


def table_of_letters(folder):
    return _export(folder, _table(4, "a"))


def wide_table(folder):
    return _export(folder, _table(40, "NUMBER"))


def stacked_table(folder):
    return _export(folder, _table(6, "Amphibian NUMBER"), "giant")


def small_tables(folder):
    return _export(folder, _filled("|Newt|Toad|\n|-|-|\n|NUMBER||\n\n"))


def paragraphs(folder):
    return _export(folder, _filled("Newt NUMBER\n\n"))


def paragraphs_of_one_letter(folder):
    return _export(folder, _filled("a\n\n"))


def list_items(folder):
    return _export(folder, _filled("- Newt NUMBER\n"))


def pages(folder):
    return _export(folder, _filled("Newt\n\n# Player page: NUMBER\n\n") + "Toad")


def shapes(folder):
    return _export(folder, _filled("{0011} {1} NUMBER\n\n"), "shape-markers")


def one_word(folder):
    return _export(folder, _filled("newt"))


def one_paragraph(folder):
    return _export(folder, _filled("A newt NUMBER. "))


def puzzles(folder):
    """They differ, and are large."""
    path = folder / "puzzles.md"
    handoutkit.puzzles(path, grid=10, count=500, level="easy", seed=1)
    return ["export", path, "--variant", "standard"]


def cards(folder):
    return _export(folder, "```cards\n" + "".join(f"Newt {n}\n" for n in range(2000)) + "```\n")


def cards_in_giant_print(folder):
    return [*cards(folder)[:-1], "giant"]


def boards(folder):
    return _export(folder, "".join(f"Round {n}\n\n```board\n4 x 4\n```\n" for n in range(500)))


def writing_lines(folder):
    return _export(folder, _filled("Why?\n\n```lines\n3\n```\n\n"))


def _photo(size, seed):
    """Patches of colour under a fine grain, which packs about as badly as a photograph does."""
    random = Random(seed)
    patches = Image.frombytes("RGB", (40, 30), random.randbytes(3600)).resize(size, Image.Resampling.BILINEAR)
    grain = Image.effect_noise((size[0] // 3, size[1] // 3), 12).resize(size).convert("RGB")
    return ImageChops.add(patches, grain, offset=-128)


def largest_pictures(folder):
    _photo((10_000, 10_000), 0).save(folder / "field.jpg")
    drawing = Image.new("RGBA", (10_000, 10_000))
    ImageDraw.Draw(drawing).ellipse((100, 100, 9900, 9900), outline="black", width=40)
    drawing.save(folder / "ring.png", compress_level=1)
    return _export(folder, "![A field](field.jpg)\n\n![A ring](ring.png)\n")


def photo_cards(folder):
    """In the default export, with its four looks."""
    for number in range(40):
        _photo(PHONE, number).save(folder / f"{number}.jpg", quality=90)
    labels = "".join(f"![Photo {n}]({n}.jpg)\n" for n in range(40))
    return ["export", activity(folder, f"```cards\n{labels}```\n")]
