"""What keeps a size or font of its own, and what is easily lost when things move. The body is 11 pt."""

import re

import pdfplumber
import pytest

import handoutkit
from handoutkit.colours import contrast
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx, Odt
from support.embedded import DocxWithObjects, adapted_soundly, complaints
from support.files import body, everything_in, stored
from support.pages import POINTS_PER_MM, convert

HEBREW = "צפרדע בבריכה "
SMALL = '<w:rPr><w:sz w:val="16"/><w:szCs w:val="16"/></w:rPr>'
TICK_BOX = '<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>'


@pytest.fixture
def adapt(tmp_path):
    def adapted(doc, *blocks, variant="large-print"):
        doc.size = 11
        return adapted_soundly(doc.save(tmp_path, doc.p(PROSE), *blocks), variant)[0]

    return adapted


@pytest.fixture
def word():
    return DocxWithObjects()


def values(path, query):
    return [stored(found, "val") for found in body(path).iterfind(re.sub(r"(\w+)", r"{*}\1", query))]


def control(content, kind="", look=""):
    return f"<w:sdt><w:sdtPr>{look}{kind}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def run_of(path, text):
    return next(run for p in open_document(path).paragraphs for run in p.runs if text in run.text)


def test_a_reading_above_a_word_prints_at_the_looks_size(doc, adapt):
    if isinstance(doc, Docx):
        sizes = '<w:hps w:val="10"/><w:hpsRaise w:val="20"/><w:hpsBaseText w:val="22"/><w:lid w:val="ja-JP"/>'
        ruby = (
            f'<w:r><w:ruby><w:rubyPr><w:rubyAlign w:val="center"/>{sizes}</w:rubyPr>'
            f"<w:rt>{doc.run('いけ', size=5)}</w:rt><w:rubyBase>{doc.run('池')}</w:rubyBase></w:ruby></w:r>"
        )
    else:
        ruby = (
            "<text:ruby><text:ruby-base>池</text:ruby-base><text:ruby-text>いけ</text:ruby-text></text:ruby>"
        )
    result = adapt(doc, doc.p("Read: ", ruby))
    assert (run_of(result, "池").format.size, run_of(result, "いけ").format.size) == (18, 18)
    assert values(result, ".//hps") + values(result, ".//hpsRaise") == ["36", "36"] * isinstance(doc, Docx)


def test_digits_in_right_to_left_text_take_the_looks_size(doc, adapt):
    doc.styles = (
        '<style:style style:name="C" style:family="text">'
        '<style:text-properties style:font-size-complex="8pt"/></style:style>'
    ) * isinstance(doc, Odt)
    digits = '<w:r><w:rPr><w:szCs w:val="16"/><w:rtl/></w:rPr><w:t>48</w:t></w:r>'
    result = adapt(
        doc, doc.p(HEBREW, '<text:span text:style-name="C">48</text:span>' if doc.styles else digits)
    )
    assert run_of(result, "48").format.size == 18
    assert "16" not in values(result, ".//szCs")


def test_check_finds_a_serif_font_for_another_script(word, tmp_path):
    run = f'<w:r><w:rPr><w:rFonts w:cs="David"/><w:szCs w:val="28"/></w:rPr><w:t>{HEBREW}</w:t></w:r>'
    path = word.save(tmp_path, word.p(run))
    assert complaints(handoutkit.check([path])) == ["David is serif, thin or decorative type"]


def test_an_old_forms_tick_box_grows(word, adapt):
    box = '<w:ffData><w:name w:val="T"/><w:enabled/><w:checkBox><w:size w:val="16"/></w:checkBox></w:ffData>'
    field = (
        f'<w:r><w:fldChar w:fldCharType="begin">{box}</w:fldChar></w:r><w:r><w:instrText> FORMCHECKBOX '
        '</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )
    assert values(adapt(word, word.p(field, " Done")), ".//checkBox/size") == ["36"]


def test_what_is_typed_into_a_control_is_large(word, adapt):
    words = word.run("Type here", size=8)
    result = adapt(word, word.p(control(words, "<w:text/>", SMALL)), control(word.p(words), "", SMALL))
    assert values(result, ".//sdtPr/rPr/sz") == ["36", "36"]


@pytest.mark.parametrize("stated", [f"<m:fPr><m:ctrlPr>{SMALL}</m:ctrlPr></m:fPr>", ""])
def test_a_fractions_bar_has_the_size_and_colour_of_its_digits(word, adapt, stated):
    parts = "".join(f"<m:{part}><m:r>{SMALL}<m:t>3</m:t></m:r></m:{part}>" for part in ("num", "den"))
    result = adapt(word, word.p("Shade ", f"<m:oMath><m:f>{stated}{parts}</m:f></m:oMath>"), variant="dark")
    (colour,), ground = values(result, ".//ctrlPr/rPr/color"), open_document(result).paragraphs[2].format.fill
    assert contrast(colour, ground) >= 7
    assert values(result, ".//ctrlPr/rPr/sz") == ["28"] * bool(stated)  # or else it has the style's


def test_an_inserted_file_is_reported_with_its_place(word, tmp_path):
    path = word.save(tmp_path, word.p("Read this:"), '<w:altChunk r:id="picture"/>', word.p(PROSE))
    (finding,) = [f for f in handoutkit.adapt([path], tmp_path / "out").findings if f.level == "fail"]
    assert "another file is inserted" in finding.message
    assert finding.where.startswith('"Read this:"')


@pytest.mark.libreoffice
def test_spaces_and_tabs_underlined_with_their_label_are_still_a_line(tmp_path):
    copies = []
    for builder in (Docx, Odt):
        for number, (blank, stop) in enumerate(
            [(" " * 30, 0), (" " * 8 + ".", 0), ("\t", 300), ("\t", 0), ("\t", 110)]
        ):
            doc = builder()
            doc.size = 11
            path = doc.save(
                tmp_path, doc.p(doc.run(f"Your answer:{blank}", underline=True), tab=stop), name=str(number)
            )
            copies += handoutkit.adapt([path], tmp_path / "out").written
    for copy, pdf in zip(copies, convert(copies, "pdf", tmp_path), strict=True):
        with pdfplumber.open(pdf) as printed:
            widths = [line["width"] for line in printed.pages[0].lines]
        assert sum(widths) >= 25 * POINTS_PER_MM, copy.name


def test_controls_round_cells_and_rows_survive_when_a_table_is_rebuilt(word, adapt):
    rows = [[f"Microorganisms{n}" for n in range(8)], ["Pond", *"☐" * 7], ["Ditch", *"☐" * 7]]
    table = re.sub(
        "<w:tc>(?:(?!</w:tc>).)*☐.*?</w:tc>",
        lambda cell: control(cell[0], TICK_BOX),
        word.table(rows, [55] * 8),
    )
    table = re.sub("<w:tr>(?:(?!</w:tr>).)*Ditch.*?</w:tr>", lambda row: control(row[0]), table)
    controls = body(adapt(word, table, variant="giant")).findall(".//{*}sdt")
    ticks = [found for found in controls if found.find("{*}sdtPr/{*}checkbox") is not None]
    assert (len(controls), ["".join(tick.itertext()) for tick in ticks]) == (15, ["☐"] * 14)


@pytest.mark.parametrize("size", [(90, 60), (12, 12)])
def test_a_picture_never_lands_in_a_field(word, adapt, size):
    field = control(word.p("Type your answer here"), "<w:text/>")
    root = body(adapt(word, field, word.p(word.picture(size, at=(300, -14)), "Look at the sky.")))
    (kept,) = root.iter("{*}sdt")
    assert ("".join(kept.itertext()), kept.find(".//{*}drawing")) == ("Type your answer here", None)
    assert root.find(".//{*}drawing") is not None


@pytest.mark.parametrize("is_in_line", [False, True])
def test_a_control_goes_with_its_picture(word, adapt, is_in_line):
    picture = word.picture(at=(300, -20))
    block = word.p("Look.", control(picture, "<w:picture/>")) if is_in_line else control(word.p(picture))
    (kept,) = body(adapt(word, block, word.p("Draw it."))).iter("{*}sdt")
    assert kept.find(".//{*}drawing") is not None


def test_an_empty_control_to_type_in_is_not_tidied_away(word, adapt):
    result = adapt(word, *[word.p()] * 40, control(word.p(), "<w:text/>"), *[word.p()] * 40)
    assert body(result).find(".//{*}sdtContent/{*}p") is not None


def test_an_old_boxs_link_is_kept(word, adapt):
    style = "position:absolute;margin-left:100pt;width:160pt;height:30pt"
    result = adapt(
        word,
        word.p("More:", word.old(word.shape("rect", style, text="Newts", href="https://example.org/newts"))),
    )
    assert run_of(result, "Newts").link is not None
    assert 'Target="https://example.org/newts"' in everything_in(result)


def test_a_watermark_takes_no_room(doc, adapt):
    doc.footer = doc.p(doc.picture((400, 400), at=(30, -550), behind=True))
    (mark,) = open_document(adapt(doc)).drawings
    assert (mark.position.wrap, mark.format, mark.paragraph.flow.kind) == ("none", (400, 400), "footer")


def test_on_dark_paper_empty_lines_and_cells_are_shaded_too(doc, adapt):
    result = open_document(
        adapt(doc, doc.p(), doc.table([["Newt", "Toad"], ["", "x"]], [100, 100]), variant="dark")
    )
    assert {paragraph.format.fill for paragraph in result.sections[0].paragraphs} == {"000000"}
    assert {cell.format.fill for cell in result.tables[0].cells} == {"000000"}


def test_on_dark_paper_a_crosswords_black_squares_still_differ_from_its_open_ones(doc, adapt):
    crossword = doc.table([["1", ""], ["", ""]], [30, 30], header=False, fills=[((1, 1), "000000")])
    (table,) = open_document(adapt(doc, crossword, variant="dark")).tables
    *opened, blocked = (cell.format.fill for cell in table.cells)
    assert min(contrast(blocked, fill) for fill in opened) >= 7


def test_on_dark_paper_no_shading_lies_over_a_picture_that_is_behind_its_labels(doc, adapt):
    labelled = doc.p(doc.picture((200, 100)), doc.patch((80, 24), (20, 20), doc.p("Tail")))
    (diagram,) = {
        drawing.paragraph for drawing in open_document(adapt(doc, labelled, variant="dark")).drawings
    }
    is_behind = any(drawing.position and drawing.position.behind for drawing in diagram.drawings)
    assert not (is_behind and diagram.format.fill)


def test_a_table_styles_upright_stripes_count_as_a_ground(word, tmp_path):
    word.styles = (
        '<w:style w:type="table" w:styleId="Stripes"><w:tblPr><w:tblStyleColBandSize w:val="2"/></w:tblPr>'
        '<w:tblStylePr w:type="band1Vert"><w:tcPr><w:shd w:val="clear" w:fill="000080"/></w:tcPr>'
        "</w:tblStylePr></w:style>"
    )
    table = word.table([list("abcde")], [60] * 5, header=False)
    table = table.replace("<w:tblPr>", '<w:tblPr><w:tblStyle w:val="Stripes"/>')
    table = table.replace("</w:tblPr>", '<w:tblLook w:val="0200"/></w:tblPr>')
    (read,) = open_document(word.save(tmp_path, table)).tables
    assert [cell.format.fill for cell in read.cells] == ["000080", "000080", None, None, "000080"]
