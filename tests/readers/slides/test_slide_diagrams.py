"""What is redrawn as a picture can be read, and has all that its task needs."""

from io import BytesIO

import pytest
from PIL import Image
from pptx.dml.color import RGBColor

from handoutkit.colours import contrast
from support.slide_reading import colour_at


def colours_in(picture):
    return {colour for _, colour in Image.open(BytesIO(picture.data)).getcolors(1 << 24)}


def shade(cell, colour):
    cell.fill.solid()
    cell.fill.fore_color.rgb = RGBColor.from_string(colour)


@pytest.mark.parametrize(("width", "grows"), [(150, True), (60, False)])
def test_the_labels_of_a_wide_diagram_grow_where_there_is_room(slide, read, width, grows):
    slide.shape(20, 200, width, 60, "Seeds"), slide.shape(550, 200, 150, 60, "Plant")
    slide.line(20 + width, 230, 550, 230, arrow=True)
    assert (read().pictures[0].type_size > 27) == grows


def test_pale_labels_on_a_middling_ground_are_drawn_in_black(slide, read):
    slide.shape(60, 200, 200, 150, "Seed", fill="808080", form="ISOSCELES_TRIANGLE", ink="FFFFFF")
    (picture,) = read().pictures
    assert (0, 0, 0) in colours_in(picture)
    assert contrast(bytes(colour_at(picture, 0.5, 0.3)).hex(), "000000") >= 7


def test_the_line_between_two_shaded_parts_can_be_seen(slide, read):
    slide.shape(60, 200, 100, 60, fill="3366CC"), slide.shape(160, 200, 100, 60, fill="3366CC")
    assert contrast(bytes(colour_at(read().pictures[0], 0.5, 0.5)).hex(), "3366CC") >= 3


@pytest.mark.parametrize("form", ["RIGHT_TRIANGLE", "RECTANGLE"])
def test_a_length_stays_at_its_side(slide, read, form):
    slide.shape(200, 200, 250, 150, form=form), slide.text(110, 260, "5 cm", width=85)
    reading = read()
    assert (reading.lines, reading.pictures[0].alt) == ([], "5 cm")


@pytest.mark.parametrize("text", ["", "7", "Tom"])
def test_a_table_keeps_the_shading_of_single_cells(slide, read, text):
    shade(slide.table(60, 150, [[text] * 3] * 3).cell(1, 1), "FFFF00")
    assert (255, 255, 0) in colours_in(read().pictures[0])


def test_an_empty_grid_keeps_its_first_row(slide, read):
    slide.table(60, 150, [["", ""]] * 3)
    assert len(read().blocks[0].rows) == 3


@pytest.mark.parametrize("thickness", [5, 12, 20])
def test_bars_to_compare_are_one_picture_with_their_names(slide, read, thickness):
    slide.text(50, 120, "Which bar is longest?")
    for index, (name, length) in enumerate({"A": 200, "B": 320, "C": 140}.items()):
        slide.text(20, 190 + index * 60, name, width=30)
        slide.shape(80, 200 + index * 60, length, thickness, fill="CC3333")
    assert [picture.alt for picture in read().pictures] == ["A; B; C"]


@pytest.mark.parametrize(
    ("form", "place", "is_kept"),
    [
        ("HEXAGON", (0, 200, 200, 200), True),
        ("RECTANGLE", (250, 300, 200, 12), True),
        ("RECTANGLE", (0, 0, 60, 540), False),
        ("OVAL", (620, 440, 200, 200), False),
        ("RECTANGLE", (250, 150, 100, 8), False),
    ],
)
def test_a_shape_is_left_out_only_if_it_clearly_dresses_the_slide(slide, read, form, place, is_kept):
    slide.text(250, 120, "Measure the shape."), slide.shape(*place, fill="CC3333", form=form)
    assert len(read().blocks) == 1 + is_kept
