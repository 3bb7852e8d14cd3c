"""Word's old-style (VML) shapes. The body is 9 pt, so large print, at 18 pt, doubles what goes with it."""

import pytest

import handoutkit
from support.builders import PROSE
from support.embedded import DocxWithObjects, adapted_soundly, complaints
from support.files import body, stored

SKY = '<v:imagedata r:id="picture"/>'
BOX = ("margin-left", "margin-top", "width", "height")


@pytest.fixture
def doc():
    builder = DocxWithObjects()
    builder.size = 9
    return builder


def floating(*box):
    return "position:absolute;z-index:1;" + ";".join(f"{n}:{v}pt" for n, v in zip(BOX, box, strict=True))


def shapes(path, tag):
    return body(path).findall(f".//{{urn:schemas-microsoft-com:vml}}{tag}")


def style(shape):
    return dict(declaration.split(":") for declaration in shape.get("style").split(";") if declaration)


def lengths(shape, *names):
    return [float(style(shape)[name].removesuffix("pt")) for name in names]


def ends(line):
    return [float(length.removesuffix("pt")) for end in ("from", "to") for length in line.get(end).split(",")]


def type_sizes(element):
    return {int(stored(size, "val")) / 2 for size in element.iterfind(".//{*}r/{*}rPr/{*}sz")}


def test_a_picture_grows_with_the_text_whatever_its_units(doc, tmp_path):
    picture = doc.shape("shape", "width:1in;height:80px;mso-width-percent:160", SKY, alt="A grey sky")
    result, report = adapted_soundly(doc.save(tmp_path, doc.p(PROSE), doc.p(doc.old(picture))))
    (picture,) = shapes(result, "shape")
    assert lengths(picture, "width", "height") == [144, 120]  # an inch is 72 pt, or 96 px
    assert "mso-width-percent" not in style(picture)  # Word would obey it, and not the width
    assert complaints(report) == []


def test_a_floating_picture_joins_the_text(doc, tmp_path):
    place = floating(0, 0, 100, 80) + ";mso-position-horizontal:right"
    picture = doc.shape("shape", place, SKY, '<w10:wrap type="square"/>', alt="A grey sky")
    result, report = adapted_soundly(doc.save(tmp_path, doc.p(PROSE, doc.old(picture))))
    (picture,) = shapes(result, "shape")
    assert style(picture).keys() == {"width", "height"}
    assert lengths(picture, "width", "height") == [200, 160]
    assert picture.find("{*}wrap") is None
    assert complaints(report) == []


def test_a_text_box_becomes_a_cell_of_the_same_colour(doc, tmp_path):
    box = doc.shape(
        "shape", floating(0, 22, 300, 40), text=PROSE, type="#_x0000_t202", fillcolor="#fc9 [3204]"
    )
    result, _ = adapted_soundly(doc.save(tmp_path, doc.p("Before", doc.old(box)), *[doc.p()] * 5))
    (cell,) = body(result).iter("{*}tc")
    assert "".join(cell.itertext()) == PROSE
    assert stored(cell.find("{*}tcPr/{*}shd"), "fill").upper() == "FFCC99"
    assert shapes(result, "shape") == []


def test_a_ring_stays_round_its_words_and_does_not_hide_them(doc, tmp_path):
    ring = doc.old(doc.shape("oval", floating(20, 1, 40, 12), '<v:fill opacity="32768f"/>'))  # half white
    result, report = adapted_soundly(doc.save(tmp_path, doc.p("Ring these words", ring), doc.p(PROSE)))
    (ring,) = shapes(result, "oval")
    assert lengths(ring, "margin-left", "width") == [40, 80]
    assert (style(ring)["position"], ring.get("filled")) == ("absolute", "f")
    assert "lines or shapes are drawn over text that has moved" in complaints(report)


def test_an_arrow_still_joins_its_boxes_and_points_the_same_way(doc, tmp_path):
    diagram = [
        doc.shape("rect", floating(0, 60, 60, 30), text="Egg"),
        doc.shape("rect", floating(120, 10, 60, 30), text="Frog"),
        doc.shape("line", "position:absolute", from_="60pt,60pt", to="120pt,40pt"),
    ]
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(*map(doc.old, diagram)), *[doc.p()] * 9)
    result, _ = adapted_soundly(path)
    egg, frog = (lengths(box, *BOX) for box in shapes(result, "rect"))
    top = frog[1]
    assert (egg, frog) == ([0, top + 100, 120, 60], [240, top, 120, 60])
    assert [ends(line) for line in shapes(result, "line")] == [[120, top + 100, 240, top + 60]]


def test_a_label_on_a_picture_gets_a_ground_and_all_of_its_box(doc, tmp_path):
    picture = doc.shape("shape", floating(0, 0, 200, 100), SKY, alt="A grey sky")
    label = doc.shape("rect", floating(20, 20, 60, 30), '<v:fill opacity="0"/>', text="Cloud")
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.old(picture), doc.old(label)), *[doc.p()] * 9)
    (label,) = shapes(adapted_soundly(path)[0], "rect")
    assert (label.get("filled"), label.get("fillcolor").upper()) == ("t", "#FFFFFF")
    assert label.find("{*}fill") is None
    assert label.find("{*}textbox").get("inset") == "1pt,1pt,1pt,1pt"


def test_a_group_grows_until_the_word_in_its_smallest_part_fits(doc, tmp_path):
    parts = [
        doc.shape("rect", "position:absolute;left:0;top:0;width:100;height:200", text="Condensation"),
        doc.shape("oval", "position:absolute;left:100;top:0;width:300;height:200", text="Rain"),
    ]
    group = doc.shape("group", "width:100pt;height:50pt", *parts, coordsize="400,200", alt="Weather")
    result, _ = adapted_soundly(doc.save(tmp_path, doc.p(PROSE), doc.p(doc.old(group))))
    (group,) = shapes(result, "group")
    width, height = lengths(group, "width", "height")
    assert 4 * 112 < width < 482  # "Condensation" is 112 pt wide and has a quarter; the page has 482 pt
    assert height == pytest.approx(width / 2, abs=0.01)
    assert [style(part)["width"] for part in group] == ["100", "300"]  # in the group's own units
    assert ("".join(group.itertext()), type_sizes(group)) == ("CondensationRain", {18})


def test_the_copy_for_older_programs_keeps_up_with_the_drawing(doc, tmp_path):
    boxes = [
        doc.with_fallback(
            doc.box((60, 30), (left, 2), doc.p(word)), doc.shape("rect", floating(left, 2, 60, 30), text=word)
        )
        for left, word in ((10, "Egg"), (70, "Frog"))
    ]
    result, _ = adapted_soundly(doc.save(tmp_path, doc.p(PROSE), doc.p(*boxes), *[doc.p()] * 4))
    copies = shapes(result, "rect")
    offsets = [int(offset.text) / 12700 for offset in body(result).iter("{*}posOffset")]
    assert [length for copy in copies for length in lengths(copy, "margin-left", "margin-top")] == offsets
    assert [lengths(copy, "width", "height") for copy in copies] == [[120, 60]] * 2
    assert [("".join(c.itertext()), type_sizes(c)) for c in copies] == [("Egg", {18}), ("Frog", {18})]


def test_word_art_and_a_picture_with_no_description_are_reported(doc, tmp_path):
    doc.size = 14
    word_art = doc.shape("shape", "width:200pt;height:40pt", '<v:textpath string="Pond life"/>')
    picture = doc.shape("shape", "width:100pt;height:80pt", SKY)
    path = doc.save(tmp_path, doc.p(doc.old(word_art)), doc.p(doc.old(picture)))
    assert set(complaints(handoutkit.check([path]))) == {
        "a picture holds text, whose size cannot be set",
        "a picture has no description",
    }
