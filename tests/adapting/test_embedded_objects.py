"""Charts, SmartArt, formulas and vector pictures, whose text no style governs. Large print is 18 pt."""

import pytest

import handoutkit
from support.builders import PROSE
from support.embedded import DocxWithObjects, OdtWithObjects, adapted_soundly, complaints, emf, wmf
from support.files import body, part, stored

TOO_SMALL = "a chart, diagram or formula has text below 18 pt"
OWN_TEXT = "a chart or SmartArt diagram arranges and colours its own text"
TEXT_IN_PICTURE = "a picture holds text, whose size cannot be set"
EMU = 12700  # in a point


@pytest.fixture(params=[DocxWithObjects, OdtWithObjects], ids=["docx", "odt"])
def doc(request):
    return request.param()


def sheet(doc, folder, thing):
    return doc.save(folder, doc.p(PROSE), doc.p(thing))


def checked(path):
    return complaints(handoutkit.check([path], variant="large-print"))


def points(length):
    return float(length.removesuffix("pt"))


def values(root, name):
    return [value for element in root.iter() if (value := stored(element, name))]


def frame_size(path):
    if path.suffix == ".odt":
        return [points(stored(body(path).find(".//{*}frame"), side)) for side in ("width", "height")]
    return [int(body(path).find(".//{*}extent").get(side)) / EMU for side in ("cx", "cy")]


def type_sizes(path, name="word/chart.xml"):
    if path.suffix == ".odt":
        return [points(size) for size in values(part(path, "Object/content.xml"), "font-size")]
    return [int(size) / 100 for size in values(part(path, name), "sz")]


def test_a_chart_grows_with_its_smallest_text_and_a_large_title_stays(doc, tmp_path):
    path = sheet(doc, tmp_path, doc.chart((200, 100), title=24, labels=9))
    result, report = adapted_soundly(path)
    assert frame_size(result) == pytest.approx([400, 200], abs=0.1)
    assert type_sizes(result) == [24, 18]
    assert TOO_SMALL in checked(path)
    assert complaints(report) == [OWN_TEXT]


def test_a_chart_with_no_room_to_grow_still_gets_large_text(doc, tmp_path):
    result, _ = adapted_soundly(sheet(doc, tmp_path, doc.chart((480, 200), title=12, labels=9)))
    assert frame_size(result) == pytest.approx([480, 200], abs=2)
    assert type_sizes(result) == [18, 18]


def test_a_word_chart_that_states_no_size_for_its_labels_is_given_one(tmp_path):
    doc = DocxWithObjects()
    result, _ = adapted_soundly(sheet(doc, tmp_path, doc.chart((200, 100), title=24)))
    assert frame_size(result) == pytest.approx([360, 180], abs=0.1)  # Word prints such labels at 10 pt
    _, text, _ = part(result, "word/chart.xml")  # between the chart and the print settings
    assert text.find("{*}p/{*}pPr/{*}defRPr").get("sz") == "1800"


def test_smart_art_grows_as_a_whole(tmp_path):
    doc = DocxWithObjects()
    path = sheet(doc, tmp_path, doc.smart_art((200, 100), text=9, node=(10, 20, 80, 40)))
    result, report = adapted_soundly(path)
    assert frame_size(result) == pytest.approx([400, 200], abs=0.1)
    assert type_sizes(result, "word/data.xml") == type_sizes(result, "word/drawn.xml") == [18]
    for tag in ("xfrm", "txXfrm"):  # the shape, and the box for its text
        place = part(result, "word/drawn.xml").find(f".//{{*}}{tag}")
        assert [int(length) / EMU for pair in place for length in pair.values()] == [20, 40, 160, 80]
    assert complaints(report) == [OWN_TEXT]


def test_text_in_smart_art_never_outgrows_its_shape_and_is_reported_if_still_small(tmp_path):
    doc = DocxWithObjects()
    path = sheet(doc, tmp_path, doc.smart_art((320, 100), text=8, node=(10, 20, 80, 40)))
    result, report = adapted_soundly(path)
    assert type_sizes(result, "word/drawn.xml") == pytest.approx([12], abs=0.1)  # 320 pt can grow by half
    assert TOO_SMALL in complaints(report)


def test_a_formula_grows_and_its_indices_and_limits_are_full_size(tmp_path):
    doc = OdtWithObjects()
    settings = {"BaseFontHeight": 9, "RelativeFontHeightIndices": 60, "RelativeFontHeightLimits": 60}
    formula = doc.formula((40, 20), "x^2", "<msup><mi>x</mi><mn>2</mn></msup>", **settings)
    path = sheet(doc, tmp_path, formula)
    result, report = adapted_soundly(path)
    assert frame_size(result) == pytest.approx([80, 40], abs=0.1)
    assert list(part(result, "Object/settings.xml").itertext()) == ["18", "100", "100"]
    assert part(result, "Object/content.xml").findtext(".//{*}annotation") == "x^2"
    assert TOO_SMALL in checked(path)
    assert complaints(report) == []


def test_a_size_typed_into_a_formula_grows_too(tmp_path):
    doc = OdtWithObjects()
    mathml = '<mstyle mathsize="9pt"><mn>12</mn></mstyle>'
    formula = doc.formula((40, 20), "size 9 {12}", mathml, BaseFontHeight=12)
    result, _ = adapted_soundly(sheet(doc, tmp_path, formula))
    content = part(result, "Object/content.xml")
    assert frame_size(result) == pytest.approx([80, 40], abs=0.1)
    assert content.findtext(".//{*}annotation") == "size 18 {12}"
    assert [points(size) for size in values(content, "mathsize")] == [18]


def test_a_formula_with_no_settings_states_its_new_size_itself(tmp_path):
    doc = OdtWithObjects()
    result, _ = adapted_soundly(sheet(doc, tmp_path, doc.formula((40, 20), "x", "<mi>x</mi>")))
    content = part(result, "Object/content.xml")
    assert frame_size(result) == pytest.approx([60, 30], abs=0.1)  # LibreOffice prints it at 12 pt
    assert content.findtext(".//{*}annotation") == "size 18 {x}"
    assert [points(size) for size in values(content, "mathsize")] == [18]


@pytest.mark.parametrize(
    ("name", "lines_only", "with_words"),
    [
        ("map.svg", "<svg><path/></svg>", "<svg><path/><text>Pond</text></svg>"),
        ("map.emf", emf(43, 54), emf(43, 54, 84)),  # Rectangle, LineTo, ExtTextOutW
        ("map.wmf", wmf(0x41B, 0x213), wmf(0x41B, 0x213, 0x521)),  # Rectangle, LineTo, TextOut
    ],
    ids=["svg", "emf", "wmf"],
)
def test_a_vector_picture_is_reported_only_if_it_holds_text(doc, tmp_path, name, lines_only, with_words):
    assert TEXT_IN_PICTURE not in checked(sheet(doc, tmp_path, doc.vector_picture(name, lines_only)))
    assert TEXT_IN_PICTURE in checked(sheet(doc, tmp_path, doc.vector_picture(name, with_words)))
