"""What a learner gets from a deck of slides."""

import random
import zipfile

import pytest
from pptx.chart.data import CategoryChartData
from pptx.dml.color import RGBColor
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.util import Pt

from handoutkit.content.nodes import (
    Emphasis,
    Gap,
    Heading,
    PageMark,
    Passage,
    Picture,
    Words,
    WritingLines,
)
from handoutkit.problems import HandoutError
from handoutkit.readers.slides.reader import read_slides
from support.decks import TITLE_AND_BODY, TITLE_SLIDE, halves, letters, maths, numbered, run, write, xml
from support.slide_reading import colour_at

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DIAGRAMS = "http://schemas.openxmlformats.org/drawingml/2006/diagram"


def test_slides_keep_their_titles_and_the_numbers_that_the_class_sees(deck, read):
    deck.slide("Rivers", TITLE_SLIDE)
    deck.slide("Answers").slide._element.set("show", "0")
    deck.slide("The Nile", TITLE_AND_BODY)
    deck.slide().text(50, 200, "No title here")
    reading = read()
    assert reading.blocks == (
        Heading(0, (Words("Rivers"),)),
        PageMark(3, "slide"),
        Heading(1, (Words("The Nile"),)),
        PageMark(4, "slide"),
        Passage((Words("No title here"),)),
    )
    assert "hidden-content: a hidden slide was left out (slide 2 " in reading.findings


def test_lists_keep_their_numbers_levels_and_inherited_bullets(deck, read):
    parts = [numbered(text, "alphaLcParenR", level=1) for text in ("by day", "by night")]
    deck.slide("Owls", TITLE_AND_BODY).body(
        numbered("Hunt", start=4), *parts, numbered("Nest", start=4), "Rest"
    )
    assert read().lines == ["Owls", "4. Hunt", "  a) by day", "  b) by night", "5. Nest", "• Rest"]


def test_words_keep_their_emphasis_colour_and_symbols(slide, read):
    symbol = run("p", inner='<a:latin typeface="Symbol"/>')
    slide.text(
        50, 200, run("3") + run("2", 'baseline="30000"') + run(" red", 'u="sng"', colour="FF0000") + symbol
    )
    red = Words(" red", Emphasis.UNDERLINED, colour="FF0000")
    assert read().inlines == [Words("3"), Words("2", Emphasis.RAISED), red, Words("π")]


def test_only_links_to_the_web_or_to_mail_are_kept(slide, read):
    for down, address in ((200, "https://example.org/"), (300, "file:///answers.docx")):
        slide.text(50, down, "See").text_frame.paragraphs[0].runs[0].hyperlink.address = address
    assert [words.link for words in read().inlines] == ["https://example.org/", ""]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (f"<m:sSup><m:e>{letters('3')}</m:e><m:sup>{letters('2')}</m:sup></m:sSup>", "3^2"),
        (f"{letters('2')}<m:f><m:num>{letters('3')}</m:num><m:den>{letters('4')}</m:den></m:f>", "2 3/4"),
        (f"<m:rad><m:deg/><m:e>{letters('x+1')}</m:e></m:rad>", "√(x + 1)"),
        (f"<m:groupChr><m:e>{letters('12')}</m:e></m:groupChr>", "[…]"),
    ],
)
def test_an_equation_keeps_its_meaning_or_is_reported(slide, read, markup, text):
    slide.text(50, 200, maths(markup))
    reading = read()
    assert reading.lines == [text]
    assert ("equation" in reading.findings) == (text == "[…]")


def test_a_fraction_built_of_text_boxes_is_a_fraction(slide, read):
    slide.text(60, 380, "3", width=30), slide.line(58, 410, 92, 410), slide.text(60, 412, "4", width=30)
    assert read().lines == ["3/4"]


def test_a_typed_column_sum_is_lined_up(slide, read):
    slide.text(60, 200, "    125", "+  38", "------")
    assert read().blocks == (Passage((Words("  125\n+  38\n─────", Emphasis.CODE),), "code"),)


def test_typed_and_drawn_blanks_are_places_to_write(slide, read):
    slide.text(40, 130, "A _____ barks.", "_" * 40, width=600)
    slide.text(40, 200, "Why?"), slide.line(50, 260, 650, 260), slide.line(50, 290, 650, 290)
    slide.text(40, 310, "Draw it."), slide.shape(50, 345, 600, 84)
    slide.text(40, 450, "Name:", width=80), slide.line(110, 475, 290, 475)
    assert read().blocks == (
        Passage((Words("A "), Gap(5), Words(" barks."))),
        WritingLines(1),
        Passage((Words("Why?"),)),
        WritingLines(2),
        Passage((Words("Draw it."),)),
        WritingLines(3, is_box=True),
        Passage((Words("Name: "), Gap(20))),
    )


@pytest.mark.parametrize(("words", "order"), [("abcd", (0, 1, 2, 3)), ("אבגד", (2, 3, 0, 1))])
def test_columns_are_read_one_after_another_in_the_direction_of_the_script(slide, read, words, order):
    places = [(40, 200), (40, 260), (380, 200), (380, 260)]
    for index in (3, 0, 2, 1):
        slide.text(*places[index], words[index] * 5)
    assert read().lines == [words[index] * 5 for index in order]


def test_options_in_boxes_are_read_by_their_letters(slide, read):
    options = ["A. Shark", "B. Whale", "C. Trout", "D. Eel"]
    for index, option in enumerate(options):
        slide.shape(60 + index % 2 * 320, 200 + index // 2 * 100, 280, 70, option)
    assert read().lines == options


def test_a_group_is_read_where_it_has_been_moved_to(slide, read):
    group = slide.shapes.add_group_shape([slide.text(40, 150, "Second")])
    group.top = Pt(400)
    slide.text(40, 250, "First")
    assert read().lines == ["First", "Second"]


def test_each_picture_keeps_its_caption(slide, read):
    for across, name in ((80, "left"), (400, "right")):
        slide.picture(across, 150), slide.text(across + 60, 255, name, width=80)
    assert [(type(b.inlines[0]), b.inlines[-1].text) for b in read().blocks] == [
        (Picture, "\nleft"),
        (Picture, "\nright"),
    ]


def test_tables_keep_their_empty_cells_and_what_lies_on_them(slide, read):
    slide.table(60, 150, [["Animal", "Legs"], ["Bee", ""], ["Cat", ""]])
    slide.text(400, 195, "six", width=60)
    assert read().lines == ["Animal|Legs", "Bee|six", "Cat|"]


def test_boxes_in_rows_and_columns_are_a_table(slide, read):
    for index, text in enumerate(["Tens", "Ones", "4", ""]):
        slide.shape(100 + index % 2 * 100, 200 + index // 2 * 40, 100, 40, text)
    assert read().lines == ["Tens|Ones", "4|"]


def test_a_chart_is_given_as_its_data(slide, read):
    data = CategoryChartData(number_format="0%")
    data.categories = ["Bus", "Bike"]
    data.add_series("Pupils", (0.07, 0.93))
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, *map(Pt, (40, 150, 400, 300)), data)
    reading = read()
    assert reading.lines == ["|Pupils", "Bus|7%", "Bike|93%"]
    assert "import: a chart" in reading.findings


@pytest.mark.parametrize(
    ("pattern", "value", "shown"),
    [
        ('"£"0.00', 1.5, "£1.50"),
        ('0 "cm"', 1.5, "1.5 cm"),
        ('General" days"', 2, "2 days"),
        (r"#,##0.00\ [$€-407];[Red]\(#,##0.00\)", -1200, "-1200.00 €"),
        ("_($* 0.00_)", 3, "$3.00"),
        ("0.0%", 0.07, "7.0%"),
        ("# ?/?", 1.5, "1.5"),
        ("?/4", 0.5, "0.5"),
        ('[>999]0" km";0" m"', 5, "5"),
        ('0,"k"', 2000, "2000"),
    ],
)
def test_a_chart_keeps_its_units_and_decimals(slide, read, pattern, value, shown):
    data = CategoryChartData(number_format=pattern)
    data.categories = ["Bus"]
    data.add_series("Fare", [value])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, *map(Pt, (40, 150, 400, 300)), data)
    assert read().lines[1] == f"Bus|{shown}"


@pytest.mark.parametrize("has_drawing", [False, True])
def test_smart_art_gives_its_text(slide, read, has_drawing):
    def attach(name, markup):
        part = Part(
            PackURI(f"/ppt/diagrams/{name}.xml"), "application/xml", slide.slide.part.package, markup.encode()
        )
        return slide.slide.part.relate_to(part, name)

    names = f'xmlns="{DIAGRAMS}" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"'
    size = f'<a:off x="0" y="0"/><a:ext cx="{Pt(200)}" cy="{Pt(50)}"/>'
    body = f"<txBody><a:p>{run('Egg')}</a:p></txBody><txXfrm>{size}</txXfrm>"
    shape = f"<sp><spPr><a:xfrm>{size}</a:xfrm></spPr>{body}</sp>"
    drawing = attach("drawing", f"<drawing {names}><spTree>{shape * has_drawing}</spTree></drawing>")
    points = f'<ptLst><pt modelId="1"><t><a:p>{run("Egg")}</a:p></t></pt></ptLst>'
    data = attach("data", f'<dataModel {names}>{points}<dataModelExt relId="{drawing}"/></dataModel>')
    graphic = (
        f'<a:graphic><a:graphicData><relIds xmlns="{DIAGRAMS}" r:dm="{data}"/></a:graphicData></a:graphic>'
    )
    slide.shapes._spTree.append(xml(f"<p:graphicFrame><p:xfrm>{size}</p:xfrm>{graphic}</p:graphicFrame>"))
    reading = read()
    assert reading.lines == ["Egg" if has_drawing else "• Egg"]
    assert "SmartArt" in reading.findings


def test_pictures_are_cropped_and_turned_as_on_the_slide(slide, read):
    slide.picture(40, 150, data=halves(kind="BMP")).crop_left = 0.6
    turned = slide.picture(400, 150)
    turned.rotation = 90
    turned._element[0][0].set("descr", "A flag")
    cropped, upright = read().pictures
    assert colour_at(cropped, 0.05, 0.5) == BLUE
    assert (colour_at(upright, 0.5, 0.2), colour_at(upright, 0.5, 0.8)) == (RED, BLUE)
    assert (round(upright.height / upright.width), upright.alt) == (2, "A flag")


@pytest.mark.parametrize("place", [(100, 150, 400, 200), (0, 0, 720, 540)])
def test_what_a_patch_covers_in_a_picture_stays_covered(slide, read, place):
    left, top, width, height = place
    slide.picture(*place)
    slide.shape(left + width * 0.6, top + height * 0.4, width * 0.3, height * 0.2).line.fill.background()
    assert colour_at(read().pictures[0], 0.75, 0.5) == WHITE


def test_a_diagram_stays_one_picture_and_its_words_are_text_too(slide, read):
    slide.shape(60, 200, 150, 60, "Seed", form="OVAL"), slide.shape(400, 200, 150, 60, "Plant")
    slide.line(210, 230, 400, 230, arrow=True), slide.text(270, 200, "grows", width=80)
    slide.text(60, 400, "What comes next?")
    reading = read()
    (picture,) = reading.pictures
    assert colour_at(picture, 0.5, 0.5) != WHITE
    assert reading.lines == ["• Seed", "• grows", "• Plant", "What comes next?"]
    assert "import: shapes, arrows or labels were redrawn as one picture (slide 1 " in reading.findings


def test_a_partly_shaded_bar_keeps_all_its_parts(slide, read):
    for index in range(4):
        slide.shape(60 + index * 60, 200, 60, 40, fill="FFFFFF" if index else "FF0000")
    (picture,) = read().pictures
    assert (colour_at(picture, 0.2, 0.5), colour_at(picture, 0.4, 0.5)) == (RED, WHITE)


def test_footers_and_logos_come_once_and_slide_numbers_never(deck, read):
    for number in range(1, 4):
        slide = deck.slide(f"Part {number}")
        slide.picture(600, 130, 60, 30), slide.text(40, 500, "Hill School"), slide.text(660, 500, str(number))
    reading = read()
    assert (reading.lines, len(reading.pictures)) == (["Part 1", "Hill School", "Part 2", "Part 3"], 1)


@pytest.mark.parametrize("numbers", [["1/2", "3/4", "2/3"], ["0", "1", "2"], ["25"], ["1/2"]])
def test_numbers_of_a_task_are_kept_at_the_foot(slide, read, numbers):
    for index, text in enumerate(numbers):
        slide.text(50 + index * 200, 480, run(text, 'sz="1200"'), width=80)
    assert " ".join(read().lines).split() == numbers


def test_a_label_is_not_taken_for_the_number_of_its_slide(slide, read):
    slide.shape(50, 380, 100, 100, fill="FF0000", form="HEXAGON"), slide.text(85, 480, "1", width=30)
    assert read().pictures[0].alt == "1"


def test_typed_slide_numbers_may_be_out_of_step(deck, read):
    for typed in ("5", "6", "7", "17"):
        deck.slide("Owls").text(660, 500, typed, width=50)
    assert read().lines == ["Owls"] * 4


@pytest.mark.parametrize(
    ("text", "size", "times"),
    [
        ("Give your answer in metres.", 18, 3),
        ("Give your answer in metres.", 11, 3),
        ("Show your working", 18, 3),
        ("St Mary's Primary School", 18, 1),
        ("© Hill School. All rights reserved.", 18, 1),
        ("Year 4 maths, autumn term", 10, 1),
    ],
)
def test_an_instruction_at_the_foot_comes_on_each_slide(deck, read, text, size, times):
    for number in range(3):
        deck.slide(f"Part {number}").text(40, 490, run(text, f'sz="{size}00"'), width=500)
    assert read().lines.count(text) == times


@pytest.mark.parametrize(("spoil", "word"), [("link", "linked"), ("format", "EMF"), ("video", "video")])
def test_what_cannot_be_shown_is_reported(slide, read, spoil, word):
    picture = slide.picture(40, 150)._element
    blip = picture.find(".//{*}blip")
    ((name, identifier),) = blip.items()
    if spoil == "link":
        del blip.attrib[name]
        blip.set(name.replace("embed", "link"), identifier)
    elif spoil == "format":
        slide.slide.part.related_part(identifier)._blob = b"\x01\0\0\0 EMF"
    else:
        picture.find(".//{*}nvPr").append(xml("<a:videoFile/>"))
    assert word in read().findings


def gradient(fill, *colours):
    fill.gradient()
    for stop, colour in zip(fill.gradient_stops, colours, strict=True):
        stop.color.rgb = RGBColor.from_string(colour)


CONCEALING = {
    "notes": lambda s: setattr(s.slide.notes_slide.notes_text_frame, "text", "Paris"),
    "hidden": lambda s: s.text(40, 300, "Paris")._element[0][0].set("hidden", "1"),
    "white": lambda s: s.text(40, 300, run("Paris", colour="FFFFFF")),
    "as its box": lambda s: s.shape(40, 300, 200, 50, "Paris", fill="204080", ink="204080"),
    "transparent": lambda s: s.text(40, 300, run("Paris", inner="<a:noFill/>")),
    "tiny": lambda s: s.text(40, 300, run("Paris", 'sz="100"')),
    "off the slide": lambda s: s.text(740, 300, "Paris"),
    "under a shape": lambda s: (s.text(40, 300, "Paris"), s.shape(30, 290, 200, 50, fill="FF0000")),
    "under a picture": lambda s: (s.text(40, 300, "Paris"), s.picture(30, 280)),
    "in a sentence": lambda s: (s.text(40, 300, "It is Paris, I think."), s.shape(75, 300, 46, 30)),
    "deep under a tall picture": lambda s: (
        s.text(40, 300, "It is" + " " * 20 + "Paris"),
        s.picture(110, 260, 200, 150),
    ),
    "on a pale gradient": lambda s: (
        gradient(s.slide.background.fill, "FFFFFF", "FAFAFC"),
        s.text(40, 300, run("Paris", colour="FFFFFF")),
    ),
    "in a pale gradient": lambda s: gradient(
        s.text(40, 300, "Paris").text_frame.paragraphs[0].runs[0].font.fill, "FFFFFF", "FAFAFC"
    ),
    "in a cell": lambda s: s.table(40, 300, [["City"], [run("Paris", colour="FFFFFF")]]),
    "white on pastel": lambda s: s.shape(40, 300, 200, 50, "Paris", fill="FFFFCC", ink="FFFFFF"),
    "as a table's band": lambda s: s.table(40, 300, [["City"], [run("Paris", colour="D0D8E8")]]),
    "in an equation": lambda s: s.text(
        40, 300, maths(letters("x=") + '<m:r><a:rPr sz="100"/><m:t>Paris</m:t></m:r>')
    ),
    "by animation": lambda s: s.animate(s.text(40, 300, "Paris")),
    "a paragraph by animation": lambda s: s.animate((s.text(40, 300, "Say it:", "Paris"), 1)),
}


@pytest.mark.parametrize("way", CONCEALING)
def test_what_the_class_could_not_see_stays_out_and_is_reported(slide, read, way):
    slide.text(40, 200, "What is the capital?")
    CONCEALING[way](slide)
    reading = read()
    assert reading.lines[0] == "What is the capital?"
    assert "Paris" not in repr(reading.blocks)
    assert "hidden-content" in reading.findings


def test_text_that_can_be_seen_is_kept_on_any_ground(slide, read):
    slide.ground("102040")
    slide.text(40, 150, run("White on navy", inner='<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>'))
    slide.shape(40, 220, 300, 50, "Red on green", fill="009400", ink="FF0000")
    slide.text(40, 320, run("In a ring", colour="FFFFFF")), slide.shape(30, 310, 300, 50, fill="")
    reading = read()
    assert (reading.lines, reading.findings) == (["White on navy", "Red on green", "In a ring"], "")


def test_text_that_shows_on_a_stop_of_a_gradient_is_kept(slide, read):
    gradient(slide.slide.background.fill, "000000", "FFFFFF")
    slide.text(40, 150, run("Grey as the mean", colour="808080"))
    assert read().lines == ["Grey as the mean"]


def test_a_word_at_the_rim_of_a_tall_picture_is_kept_and_reported(slide, read):
    slide.text(50, 150, "The capital of France is Paris", width=500), slide.picture(232, 110, 150, 120)
    reading = read()
    assert "Paris" in reading.lines[0]
    assert "hidden-content: words that may lie under a picture" in reading.findings


@pytest.mark.parametrize(
    ("task", "late", "is_kept"),
    [
        ("Work out 7 x 8.", "56", False),
        ("7 × 8", "7 × 8 = 56", False),
        ("Find the area.", "24 cm²", False),
        ("Solve 2x = 8.", "x = 4", False),
        ("Solve this.", "2x = 8", True),
        ("Find the mean.", "3, 5, 7", True),
        ("Work out 7 x 8.", "Use your tables.", True),
        ("Round to the nearest ten.", "56", True),
    ],
)
def test_a_result_that_appears_after_an_instruction_stays_out(slide, read, task, late, is_kept):
    slide.text(40, 200, task), slide.animate(slide.text(40, 300, late))
    assert read().lines == [task, *[late] * is_kept]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ([["Answer"], ["56"]], ["Answer"]),
        ([["Sum", "Answer"], ["7 x 8", "56"]], ["Sum|Answer", "7 x 8|"]),
        ([["Sum", "7 x 8"], ["Answer:", "56"]], ["Sum|7 x 8", "Answer:|"]),
        ([["Rows", "Seats"], ["7", "8"]], ["Rows|Seats", "7|8"]),
    ],
)
def test_a_table_that_appears_loses_only_its_answers(slide, read, rows, lines):
    slide.text(40, 200, "How many seats?"), slide.table(40, 300, rows), slide.animate(slide.shapes[-1])
    assert read().lines[1:] == lines


def test_options_that_appear_one_by_one_are_kept_and_reported(slide, read):
    box = slide.text(40, 200, "Which is a fish?", "Whale", "Shark")
    slide.animate((box, 1), (box, 2))
    reading = read()
    assert reading.lines == ["Which is a fish?", "Whale", "Shark"]
    assert "shown from the start" in reading.findings


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "empty"),
        (lambda _: b"Dear class", "not a .pptx"),
        (lambda data: data[:5000], "cut off"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(deck, slide, tmp_path, spoil, cause):
    path = deck.save(tmp_path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(HandoutError, match=cause):
        read_slides(path)


def test_empty_slides_are_refused(slide, read):
    with pytest.raises(HandoutError, match="its slides are empty"):
        read()


def test_a_show_can_be_read_once_it_is_named_as_advised(deck, tmp_path):
    deck.slide("Rivers")
    with (
        zipfile.ZipFile(deck.save(tmp_path)) as old,
        zipfile.ZipFile(path := tmp_path / "a.pptx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"presentation.main", b"slideshow.main"))
    assert read_slides(path).title == "Rivers"


def test_too_many_slides_are_refused(deck, slide, read):
    entries = deck.presentation.slides._sldIdLst
    entries.extend(xml(f'<p:sldId id="{300 + n}" r:id="{entries[0].rId}"/>') for n in range(500))
    with pytest.raises(HandoutError, match="501 slides, and the limit is 500"):
        read()


def test_mangled_slides_are_read_or_refused(deck, tmp_path):
    slide = deck.slide("Title", TITLE_AND_BODY)
    slide.body(numbered("One")), slide.picture(40, 200), slide.line(60, 250, 400, 300, arrow=True)
    slide.table(40, 400, [["a", "b"]]), write(slide.shape(400, 280, 99, 60, form="CLOUD"), "Rain")
    elements = [element for element in slide.slide._element.iter() if element.attrib]
    chance = random.Random(1)
    for _ in range(25):
        element = chance.choice(elements)
        element.set(chance.choice(element.keys()), chance.choice(["", "0", "-1", "x", "99999999999"]))
        try:
            assert read_slides(deck.save(tmp_path)).imported
        except HandoutError as error:
            assert "damaged" in str(error)
