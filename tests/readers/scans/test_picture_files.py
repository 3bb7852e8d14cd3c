import pytest
from PIL import ExifTags, Image, ImageDraw

from handoutkit.content.nodes import Gap, Picture, inlines_in, plain_text
from handoutkit.problems import HandoutError
from handoutkit.readers.scans.reader import read_picture
from support.canvas import outline
from support.scans import Sheet


def question():
    sheet = Sheet(height=90)
    sheet.text(60, 50, "Frogs lay their __________ in ponds.")
    return sheet.image


def inlines_of(content):
    return list(inlines_in(content.player_pages[0].blocks))


def transparent(image):
    ink = Image.new("RGBA", image.size, "black")
    ink.putalpha(image.convert("L").point(lambda level: 255 - level))
    return ink


def sixteen_bit(image):
    return image.convert("L").convert("I").point(lambda level: level * 257).convert("I;16")


@pytest.mark.scans
@pytest.mark.parametrize(
    ("name", "change"),
    [("a.png", transparent), ("a.png", sixteen_bit), ("a.jpg", lambda image: image.convert("CMYK"))],
)
def test_each_kind_of_picture_gives_its_words_and_its_gap(tmp_path, capfd, name, change):
    change(question()).save(tmp_path / name)
    content = read_picture(tmp_path / name)
    inlines = inlines_of(content)
    assert plain_text(inlines).replace("_", "").split() == ["Frogs", "lay", "their", "in", "ponds."]
    assert sum(isinstance(inline, Gap) for inline in inlines) == 1
    assert [number for number, _ in content.imported.scans] == [1]
    assert capfd.readouterr() == ("", "")


@pytest.mark.scans
def test_tick_boxes_and_the_signs_between_blanks_are_read(tmp_path):
    sheet = Sheet(height=200)
    sheet.text(60, 50, "The lesson starts at ______ : ______ today.")
    sheet.text(60, 80, "Write the date: ______ / ______ / ______")
    for baseline, option in ((120, "It does swim"), (140, "It does not swim")):
        sheet.shape("rectangle", 60, baseline - 9, 70, baseline + 1)
        sheet.text(76, baseline, option)
    sheet.image.save(tmp_path / "a.png")
    assert outline(read_picture(tmp_path / "a.png")) == [
        "The lesson starts at ___ : ___ today.",
        "Write the date: ___ / ___ / ___",
        "[box] It does swim",
        "[box] It does not swim",
    ]


@pytest.mark.scans
def test_sums_in_columns_end_at_the_next_section(tmp_path):
    sheet = Sheet(height=200)
    for number in range(4):
        sheet.text(60 + 260 * (number // 2), 50 + 22 * (number % 2), f"{number + 1}) 6 + {number} = ______")
    sheet.text(60, 105, "B. Now double these")
    for x, number in ((60, 35), (320, 48)):
        sheet.text(x, 130, f"double {number} is ______")
    sheet.image.save(tmp_path / "a.png")
    read = outline(read_picture(tmp_path / "a.png"))
    assert [line[:4] for line in read[:5]] == ["[1)]", "[2)]", "[3)]", "[4)]", "[B.]"]


@pytest.mark.scans
def test_a_photo_with_no_words_stays_a_picture_the_way_up_that_the_camera_says(tmp_path):
    sheet = Sheet(width=100, height=400)
    sheet.shape("ellipse", 30, 50, 70, 350, fill="green")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sheet.image.save(tmp_path / "leaf.jpg", exif=exif)
    content = read_picture(tmp_path / "leaf.jpg")
    (picture,) = inlines_of(content)
    assert isinstance(picture, Picture)
    assert picture.width > picture.height
    assert any("no words" in finding.message for finding in content.imported.findings)


def cut_short(path):
    question().save(path)
    path.write_bytes(path.read_bytes()[:2000])


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: path.touch(), "empty"),
        (cut_short, "damaged"),
        (lambda path: path.write_bytes(b"%PDF-1.7\n"), "a PDF document"),
        (lambda path: path.write_bytes(b"\0\0\0\x18ftypheic"), "a HEIC photo"),
        (lambda path: Image.new("1", (12_000, 12_000)).save(path), "megapixels"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path, write, cause):
    write(path := tmp_path / "sheet.png")
    with pytest.raises(HandoutError, match=cause) as refusal:
        read_picture(path)
    assert path.name not in str(refusal.value)


@pytest.mark.without_scans
def test_without_the_extra_the_message_says_how_to_get_it(tmp_path):
    question().save(tmp_path / "sheet.png")
    with pytest.raises(HandoutError, match=r'pip install "\.\[scans\]"'):
        read_picture(tmp_path / "sheet.png")


@pytest.mark.scans
def test_a_small_drawing_that_looks_like_a_nought_stays_a_picture(tmp_path):
    ImageDraw.Draw(drawing := Image.new("RGB", (120, 80), "white")).ellipse((5, 5, 115, 75), fill="#00963c")
    drawing.save(tmp_path / "pond.png")
    assert any(isinstance(inline, Picture) for inline in inlines_of(read_picture(tmp_path / "pond.png")))
