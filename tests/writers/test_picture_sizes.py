"""A picture has the pixels that its printed size needs, and no more."""

import zipfile
from io import BytesIO
from random import Random

import docx
import pytest
from PIL import Image, ImageDraw

import handoutkit

ORIENTATION, TURNED_RIGHT = 0x0112, 6


def exported(folder, name, body):
    (folder / "pond.md").write_text(f"# Player page: Pond\n\n{body.format(f'![A newt]({name})')}")
    handoutkit.export([folder / "pond.md"], folder / "out", variants=["standard"], formats=["docx", "odt"])
    return folder / "out/players/standard/pond-standard.docx"


def picture_in(path):
    with zipfile.ZipFile(path) as package:
        (name,) = (name for name in package.namelist() if name.endswith((".png", ".jpeg")))
        return Image.open(BytesIO(package.read(name)))


@pytest.mark.parametrize("suffix", [".docx", ".odt"])
def test_a_photo_on_a_card_is_upright_and_has_300_dpi(tmp_path, suffix):
    facts = Image.Exif()
    facts[ORIENTATION] = TURNED_RIGHT
    photo = Image.frombytes("RGB", (16, 12), Random(0).randbytes(576)).resize((1600, 1200))
    photo.save(tmp_path / "newt.jpg", exif=facts)
    path = exported(tmp_path, "newt.jpg", "```cards\n{}\n```")
    picture = picture_in(path.with_suffix(suffix))
    assert picture.width / docx.Document(path).inline_shapes[0].width.inches == pytest.approx(300, abs=2)
    assert (picture.format, picture.height / picture.width) == ("JPEG", pytest.approx(4 / 3, abs=0.01))


def test_a_drawing_stays_sharp_on_white(tmp_path):
    drawing = Image.new("RGBA", (2000, 2000))
    ImageDraw.Draw(drawing).rectangle((0, 980, 2000, 1020), fill="black")
    drawing.save(tmp_path / "newt.png")
    picture = picture_in(exported(tmp_path, "newt.png", "```cards\n{}\n```"))
    assert (picture.format, picture.getpixel((0, 0))) == ("PNG", (255, 255, 255))
    assert picture.width < 500
    assert max(picture.getpixel((10, picture.height // 2))) < 16


def test_a_small_picture_keeps_its_pixels(tmp_path):
    Image.new("RGB", (60, 40), "green").save(tmp_path / "newt.png")
    assert picture_in(exported(tmp_path, "newt.png", "{}")).size == (60, 40)
