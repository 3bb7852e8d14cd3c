"""What could not be seen in the original stays out of sight, and what could be seen is not hidden.

The type is 12 pt Arial, in which "Young frogs are called " is 124 pt wide, and "polliwogs" 50 pt.
"""

import pdfplumber
import pytest

import handoutkit
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx, Odt
from support.embedded import DocxWithObjects, adapted_soundly
from support.files import everything_in
from support.pages import print_pages

ANSWER, LEAD, LAST = "polliwogs", "Young frogs are called ", "Now draw one."
SENTENCE = f"{LEAD}{ANSWER} when they hatch."
PATCH = (52, 16), (123, 0)
WHITE, BLACK = "FFFFFF", "000000"


def white(doc, text=ANSWER, **more):
    return doc.run(text, colour=WHITE, **more)


def wide_table(doc, inline):
    headings = [doc.p(f"Microorganisms{n}", *[inline] * (n == 3)) for n in range(8)]
    return doc.table([headings, list("12345678"), list("abcdefgh")], [55] * 8)


def with_ground(doc, text, ground):
    return doc.table([[doc.p(text)]], [200], header=False, fills=[((0, 0), ground)])


IN_BOTH = {
    "white": lambda d: d.p(LEAD, white(d), " when they hatch."),
    "nearly white": lambda d: d.p(LEAD, d.run(ANSWER, colour="F5F5F5")),
    "white paragraph": lambda d: d.p(white(d, f"{PROSE} They are {ANSWER}.")),
    "white in a list": lambda d: d.p(white(d), bullet=True),
    "white in a box": lambda d: d.p(LEAD, d.patch((100, 30), (200, 0), d.p(white(d)), line=BLACK)),
    "white in a shape": lambda d: d.p(LEAD, d.box((100, 30), (200, 0), d.p("Say: ", white(d)))),
    "white beside a picture": lambda d: d.p(LEAD, white(d), d.picture((60, 40), at=(380, 0))),
    "black bar": lambda d: d.p(LEAD, d.run(ANSWER, colour=BLACK, highlight="black")),
    "black bar, no colour stated": lambda d: d.p(LEAD, d.run(ANSWER, highlight="black")),
    "the colour of its cell": lambda d: with_ground(d, d.run(ANSWER, colour="2266AA"), "2266AA"),
    "the colour of its shading": lambda d: d.p(d.run(ANSWER, colour="FFCC00"), fill="FFCC00"),
    "tiny": lambda d: d.p(LEAD, d.run(ANSWER, size=1)),
    "in a shut row": lambda d: d.table([[ANSWER]], [200], header=False, exact=1),
    "white patch": lambda d: d.p(d.patch(*PATCH), SENTENCE),
    "patch with a white edge": lambda d: d.p(d.patch(*PATCH, line=WHITE), SENTENCE),
    "black patch": lambda d: d.p(d.patch(*PATCH, fill=BLACK), SENTENCE),
    "box to write in": lambda d: d.p(d.patch(*PATCH, line=BLACK), SENTENCE),
    "box with a question mark": lambda d: d.p(d.patch(*PATCH, d.p("?"), line=BLACK), SENTENCE),
    "tall patch on a line by itself": lambda d: (
        d.p() + d.p(d.patch((56, 36), (121, -11), fill="3399FF"), SENTENCE)
    ),
    "tall box with a word": lambda d: (
        d.p() + d.p(d.patch((56, 36), (121, -11), d.p("What?"), line=BLACK), SENTENCE)
    ),
    "box behind a picture": lambda d: d.p(
        d.picture((200, 100)), d.patch((100, 30), (20, 20), d.p(ANSWER), behind=True)
    ),
    "sticker": lambda d: d.p(d.picture(PATCH[0], at=PATCH[1]), SENTENCE),
    "patch from the line above": lambda d: d.p("Fill the gap.", d.patch((48, 16), (123, 16))) + d.p(SENTENCE),
    "patch in a cell": lambda d: d.table([[d.p(d.patch(*PATCH), SENTENCE)]], [400], header=False),
    "patch over a column": lambda d: (
        d.p("Name them.", d.patch((140, 70), (152, 15)))
        + d.table([["Young frogs", ANSWER], ["Young toads", ANSWER]], [150, 150], header=False)
    ),
    "patch over a box": lambda d: d.p(
        LEAD, d.patch((90, 24), (200, 0), d.p(ANSWER)), d.patch((100, 30), (195, -3))
    ),
    "box that is not shown": lambda d: d.p(LEAD, d.patch((100, 30), (200, 0), d.p(ANSWER), shown=False)),
    "hidden in a stacked heading": lambda d: wide_table(d, d.run(ANSWER, hidden=True)),
    "white in a stacked heading": lambda d: wide_table(d, white(d)),
}


def old(doc, tag, left, more="", **stated):
    style = f"position:absolute;z-index:3;margin-left:{left}pt;margin-top:0;width:48pt;height:16pt;{more}"
    return doc.old(doc.shape(tag, style, **stated))


def run_with(properties):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{ANSWER}</w:t></w:r>"


def old_group(doc, *members):
    style = "position:absolute;margin-left:200pt;width:100pt;height:30pt"
    return doc.old(doc.shape("group", style, *members, coordsize="100,30"))


ALL_OF_GROUP = "position:absolute;left:0;top:0;width:100;height:30"
IN_DOCX = {
    "beside the page": lambda d: d.p(LEAD, d.patch((100, 30), (600, 0), d.p(ANSWER))),
    "left of the page": lambda d: d.p(LEAD, d.patch((100, 30), (-200, 0), d.p(ANSWER))),
    "below the page": lambda d: d.p(LEAD, d.patch((100, 30), (0, 900), d.p(ANSWER))),
    "patch placed on the page": lambda d: d.p(
        d.patch(PATCH[0], (123, 128)).replace('relativeFrom="paragraph"', 'relativeFrom="page"'), SENTENCE
    ),
    "patch a little askew": lambda d: d.p(
        d.patch(*PATCH).replace("<a:xfrm>", '<a:xfrm rot="60000">'), SENTENCE
    ),
    "patch on its side": lambda d: d.p(
        d.patch((16, 52), (141, -18)).replace("<a:xfrm>", '<a:xfrm rot="5400000">'), SENTENCE
    ),
    "patch of any form": lambda d: d.p(d.patch(*PATCH).replace('prst="rect"', 'prst="wave"'), SENTENCE),
    "patch placed by a letter": lambda d: d.p(
        LEAD, d.patch(PATCH[0], (-1, 0)).replace('"column"', '"character"'), f"{ANSWER} when they hatch."
    ),
    "patch beside a picture": lambda d: d.p(
        d.picture((91, 60), at=(0, 0)).replace("<wp:wrapNone/>", '<wp:wrapSquare wrapText="bothSides"/>'),
        d.patch(PATCH[0], (223, 0)),
        SENTENCE,
    ),
    "patch far down a tight list": lambda d: (
        d.p("Fill the gap.", d.patch(PATCH[0], (123, 74))) + d.p("A frog.") * 4 + d.p(SENTENCE)
    ).replace("</w:pPr>", '<w:spacing w:after="200"/><w:contextualSpacing/></w:pPr>'),
    "old patch": lambda d: d.p(old(d, "rect", 123, stroked="f"), SENTENCE),
    "old oval": lambda d: d.p(old(d, "oval", 123, fillcolor="red"), SENTENCE),
    "old hidden box": lambda d: d.p(LEAD, old(d, "rect", 200, "visibility:hidden", text=ANSWER)),
    "old box beside the page": lambda d: d.p(LEAD, old(d, "rect", 700, text=ANSWER)),
    "patch in a group": lambda d: d.p(
        LEAD, old_group(d, d.shape("rect", ALL_OF_GROUP, text=ANSWER), d.shape("rect", ALL_OF_GROUP))
    ),
    "box in hidden text": lambda d: d.p(
        LEAD, d.patch((100, 30), (200, 0), d.p(ANSWER)).replace("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>", 1)
    ),
    "the theme's white": lambda d: d.p(
        LEAD, run_with('<w:color w:val="FFFFFF" w:themeColor="background1"/>')
    ),
    "white by its style": lambda d: d.p(LEAD, run_with('<w:rStyle w:val="Key"/>')),
    "no fill": lambda d: d.p(LEAD, run_with("<w14:textFill><w14:noFill/></w14:textFill>")),
    "white in a field": lambda d: d.p(LEAD, f'<w:fldSimple w:instr="QUOTE">{white(d)}</w:fldSimple>', "."),
}
IN_ODT = {
    "hidden section": lambda d: (
        f'<text:section text:name="K" text:display="none">{d.p(ANSWER)}</text:section>'
    ),
    "hidden field in a stacked heading": lambda d: wide_table(
        d,
        f'<text:hidden-text xmlns:ooow="http://openoffice.org/2004/writer" '
        f'text:condition="ooow:1" text:string-value="{ANSWER}" text:is-hidden="true">'
        f"{ANSWER}</text:hidden-text>",
    ),
    "shape for the screen": lambda d: d.p(
        LEAD,
        d.box((100, 30), (200, 0), d.p(ANSWER)).replace(
            " svg:x", ' xmlns:o="http://openoffice.org/2010/draw" o:display="screen" svg:x'
        ),
    ),
    "white in a field": lambda d: d.p(
        LEAD, white(d).replace(ANSWER, f"<text:title>{ANSWER}</text:title>"), " too."
    ),
}
CASES = [(DocxWithObjects, *case) for case in (IN_BOTH | IN_DOCX).items()]
CASES += [(Odt, *case) for case in (IN_BOTH | IN_ODT).items()]
NAMES = [f"{builder.suffix[1:]}: {name}" for builder, name, _ in CASES]


def sheet(builder, make, folder):
    doc = builder()
    doc.size = 12
    if isinstance(doc, Docx):
        doc.styles = (
            '<w:style w:type="character" w:styleId="Key"><w:rPr><w:color w:val="FFFFFF"/></w:rPr></w:style>'
        )
    folder.mkdir(exist_ok=True)
    return doc.save(folder, doc.p(PROSE), make(doc), *[doc.p()] * 2, doc.p(LAST))


def shown(path):
    return "\n".join(paragraph.text for paragraph in open_document(path).paragraphs)


def hidden_content(report):
    return [f for f in report.findings if f.rule == "hidden-content" and f.level == "review"]


@pytest.mark.parametrize(("builder", "name", "make"), CASES, ids=NAMES)
def test_a_concealed_answer_is_kept_and_reported_but_never_quoted(builder, name, make, tmp_path):
    path = sheet(builder, make, tmp_path)
    result, report = adapted_soundly(path)
    assert ANSWER in everything_in(result)
    assert ANSWER not in shown(result)
    assert hidden_content(report)
    assert not any(ANSWER in f.where + f.message for f in report.findings)
    assert hidden_content(handoutkit.check([path]))


@pytest.mark.libreoffice
def test_no_concealed_answer_is_printed(tmp_path):
    copies = {}
    for number, (builder, _, make) in enumerate(CASES):
        path = sheet(builder, make, tmp_path / str(number))
        copies[handoutkit.adapt([path], path.parent / "out", variants=["dark"]).written[0]] = NAMES[number]
    for path, pages in print_pages(list(copies), tmp_path).items():
        letters = [c for page in pages for c in page.letters if c["size"] > 3 and c["x0"] < page.width]
        printed = "".join(letter["text"] for letter in letters)
        assert ANSWER not in printed, copies[path]
        assert "Nowdrawone" in printed, copies[path]


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (IN_BOTH["white patch"], f"{LEAD}_______ when they hatch."),
        (IN_BOTH["black bar"], f"{LEAD}_______"),
        (lambda d: d.p("3 + 4 = ", white(d, "7")), "3 + 4 = ____"),
        (
            lambda d: d.p("Young frogs are called tad", white(d, "pol"), "es."),
            "Young frogs are called tad____es.",
        ),
        (
            lambda d: d.p("B. It is a young frog of some kind", white(d, " right")),
            "B. It is a young frog of some kind ",
        ),
        (lambda d: d.p("Which is the young frog? ", white(d, "B")), "Which is the young frog? "),
    ],
)
def test_a_gap_is_left_where_one_was_seen_but_nothing_marks_the_right_option(doc, tmp_path, make, expected):
    result, _ = adapted_soundly(sheet(type(doc), make, tmp_path))
    assert expected in shown(result).replace("\xa0", " ").splitlines()


def test_a_white_tick_in_a_table_leaves_its_cell_like_the_others(doc, tmp_path):
    table = doc.table([["Claim", "True", "False"], ["Frogs bark", "", doc.p(white(doc, "x"))]], [150, 60, 60])
    result, _ = adapted_soundly(doc.save(tmp_path, table))
    cells = open_document(result).tables[0].rows[1].cells
    assert [cell.flow.first.text.strip() for cell in cells] == ["Frogs bark", "", ""]


SEEN = {
    "on shading": lambda d: d.p(white(d), fill="000080"),
    "in a dark cell": lambda d: with_ground(d, white(d), "000080"),
    "in a dark box": lambda d: d.p(d.patch((100, 30), (200, 0), d.p(white(d)), fill="000080")),
    "on a banner": lambda d: d.p(d.patch((300, 24), (-5, -3), fill="000080", behind=True), white(d)),
    "on a picture": lambda d: d.p(d.picture((300, 24), at=(-5, -3), behind=True), white(d)),
    "in a clear box on a picture": lambda d: d.p(
        d.picture((200, 100)), d.patch((100, 30), (20, 60), d.p(white(d)), fill="")
    ),
    "under a marker pen": lambda d: d.p(d.patch(*PATCH, fill="FFFF00", opacity=40), SENTENCE),
    "on a patch behind it": lambda d: d.p(d.patch(*PATCH, fill="FFFF00", behind=True), SENTENCE),
    "beside a tall box to write in": lambda d: d.p(d.patch((120, 60), (180, 0), line=BLACK), LEAD + ANSWER),
    "in a ring": lambda d: d.p(d.box(*PATCH), SENTENCE),
    "beside a box to write in": lambda d: d.p(d.patch((80, 16), (175, 0), line=BLACK), LEAD + ANSWER),
    "pale, to be traced": lambda d: d.p(d.run(ANSWER, colour="D9D9D9")),
    "in a box at the page's edge": lambda d: d.p(LEAD, d.patch((100, 30), (460, 0), d.p(ANSWER))),
}


@pytest.mark.parametrize("make", SEEN.values(), ids=SEEN)
def test_words_that_could_be_seen_are_not_hidden(doc, tmp_path, make):
    path = sheet(type(doc), make, tmp_path)
    report = handoutkit.adapt([path], tmp_path / "out")
    assert ANSWER in shown(report.written[0])
    assert not hidden_content(report)


def test_libreoffices_automatic_colour_is_not_taken_for_see_through_or_for_black(tmp_path):
    doc = Odt()
    loext = 'xmlns:loext="urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"'
    doc.styles = (
        f'<style:style style:name="Auto" style:family="text"><style:text-properties {loext} '
        'loext:opacity="0%" style:use-window-font-color="true" fo:background-color="#000000"/></style:style>'
    )
    path = doc.save(tmp_path, doc.p(LEAD, f'<text:span text:style-name="Auto">{ANSWER}</text:span>'))
    result, report = adapted_soundly(path, "high-contrast")
    assert ANSWER in shown(result)
    assert not hidden_content(report)


def test_a_frame_that_libreoffice_pulls_back_onto_the_page_is_not_hidden(tmp_path):
    path = sheet(Odt, IN_DOCX["beside the page"], tmp_path)
    assert ANSWER in shown(handoutkit.adapt([path], tmp_path / "out").written[0])


def test_white_words_in_a_footer_are_not_excused_by_a_picture_elsewhere(tmp_path):
    doc = Docx()
    doc.footer = doc.p(white(doc))
    result, _ = adapted_soundly(doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture())))
    assert ANSWER not in shown(result)


@pytest.mark.parametrize("fill", ["teal", "rgb(0,0,128)"])
def test_white_words_on_an_old_box_of_any_colour_stay(tmp_path, fill):
    doc = DocxWithObjects()
    box = old(doc, "rect", 200, text=ANSWER, fillcolor=fill).replace(
        "<w:rPr>", '<w:rPr><w:color w:val="FFFFFF"/>'
    )
    assert ANSWER in shown(
        handoutkit.adapt([doc.save(tmp_path, doc.p(LEAD, box))], tmp_path / "out").written[0]
    )


def test_several_answers_in_one_run_each_leave_their_gap(doc, tmp_path):
    doc.size = 12
    patches = doc.patch((9, 16), (36, 0)), doc.patch((9, 16), (36, 16))
    result, _ = adapted_soundly(doc.save(tmp_path, doc.p(PROSE), doc.p(*patches, "3 + 4 =7\n5 + 4 =9")))
    assert "3 + 4 =____\n5 + 4 =____" in shown(result).replace("\xa0", " ")


def test_deleted_words_are_not_copied_with_a_heading(tmp_path):
    doc = Docx()
    deleted = f'<w:del w:id="5" w:author="A"><w:r><w:delText>{ANSWER}</w:delText></w:r></w:del>'
    result, _ = adapted_soundly(doc.save(tmp_path, wide_table(doc, deleted)), "giant")
    assert everything_in(result).count(ANSWER) == everything_in(result).count(f"<w:delText>{ANSWER}") == 1


def test_a_patch_stays_on_its_picture(doc, tmp_path):
    doc.size = 12
    path = doc.save(tmp_path, doc.p(PROSE), doc.p(doc.picture((200, 100)), doc.patch((40, 20), (100, 50))))
    result, report = adapted_soundly(path)
    (diagram,) = {drawing.paragraph for drawing in open_document(result).drawings}
    shapes = [shape for drawing in diagram.drawings for shape in drawing.shapes if shape.paint.hides]
    assert [tuple(map(round, shape.box.size)) for shape in shapes] == [(60, 30)]
    assert "a shape covers part of a picture" in hidden_content(report)[0].message


def test_a_white_ring_does_not_appear_on_coloured_paper(doc, tmp_path):
    ring = (
        doc.patch(*PATCH, fill="", line=WHITE)
        .replace('prst="rect"', 'prst="ellipse"')
        .replace(":rect", ":ellipse")
    )
    result, report = adapted_soundly(doc.save(tmp_path, doc.p(ring, SENTENCE)), "dark")
    assert not open_document(result).drawings
    assert hidden_content(report)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda d: d.p(LEAD, d.patch((48, 16), (400, 0))), "a shape may have covered words"),
        (
            lambda d: d.table([[d.p(LEAD) + d.p("Answer") + d.p(ANSWER)]], [200], header=False, exact=16),
            "words that a row or box had no room for",
        ),
    ],
)
def test_where_it_cannot_be_told_a_person_is_asked_to_look(doc, tmp_path, make, message):
    report = handoutkit.adapt([sheet(type(doc), make, tmp_path)], tmp_path / "out")
    assert any(message in finding.message for finding in hidden_content(report))


@pytest.mark.libreoffice
def test_a_pdf_has_no_deleted_words_and_no_white_part_of_an_equation(tmp_path):
    word, writer = Docx(), Odt()
    deleted = f'<w:del w:id="5" w:author="A"><w:r><w:delText>{ANSWER}</w:delText></w:r></w:del>'
    inserted = f'<w:ins w:id="6" w:author="A">{word.run("something")}</w:ins>'
    product = f'<m:r><m:t>6×7=</m:t></m:r><m:r><w:rPr><w:color w:val="{WHITE}"/></w:rPr><m:t>42</m:t></m:r>'
    about = "<office:change-info><dc:creator>A</dc:creator></office:change-info>"
    gone = word.p(deleted, bullet=True).replace(
        "</w:pPr>", '<w:rPr><w:del w:id="7" w:author="A"/></w:rPr></w:pPr>'
    )
    shape = writer.p(writer.box((100, 30), (200, 30), writer.p("Say: ", white(writer))))
    writer.heading = ""
    record = (
        '<text:tracked-changes><text:changed-region text:id="c"><text:deletion>'
        f"{about}{writer.p(ANSWER)}</text:deletion></text:changed-region></text:tracked-changes>"
    )
    paths = [
        word.save(
            tmp_path, word.p(LEAD, deleted, inserted), gone, word.p(f"<m:oMath>{product}</m:oMath>"), name="a"
        ),
        writer.save(
            tmp_path,
            record,
            writer.p(LEAD, '<text:change text:change-id="c"/>', "something"),
            shape,
            name="b",
        ),
    ]
    texts = []
    for pdf in handoutkit.adapt(paths, tmp_path / "out", formats=["pdf"]).written:
        with pdfplumber.open(pdf) as printed:
            texts.append(printed.pages[0].extract_text())
    assert [f"{LEAD}something" in text for text in texts] == [True, True]
    assert not any(ANSWER in text or "•" in text for text in texts)
    assert ("7" in texts[0], "42" in texts[0]) == (True, False)
