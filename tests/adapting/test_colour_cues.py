"""A colour that carries meaning gets a second cue and a key. One that decorates is left in peace."""

import re
import zipfile

import pytest

import handoutkit
from handoutkit.colours import hue_name
from handoutkit.office.markings import marking_of
from handoutkit.office.opening import open_document
from support.builders import PROSE
from support.schemas import schema_errors

RED, BLUE, GREEN = "FF0000", "0070C0", "00B050"
YELLOW, WHITE, BLACK, GREY = "FFFF00", "FFFFFF", "000000", "D9D9D9"
COLOUR_ALONE = "colour may carry meaning here, and nothing else shows it"


def adapted(path, variant="large-print"):
    report = handoutkit.adapt([path], path.parent / "out", variants=[variant])
    (once,) = report.written
    (twice,) = handoutkit.adapt([once], path.parent / "again", variants=[variant]).written
    assert twice.read_bytes() == once.read_bytes()
    assert set(schema_errors(once)) <= set(schema_errors(path))
    return once, [
        f.message for f in report.findings if f.level != "fixed" and f.rule in ("contrast", "emphasis")
    ]


def cues(path, *texts):
    runs = {run.text: run for paragraph in open_document(path).paragraphs for run in paragraph.runs}
    return [" ".join(sorted(marking_of(runs[text].format) - {"bold"})) for text in texts]


def keys(path):
    return [p.text for p in open_document(path).paragraphs if " = " in p.text]


def words(doc, bold=False, **colours):
    runs = (doc.run(text, colour=colour, bold=bold) for text, colour in colours.items())
    return doc.p(PROSE, *(part for run in runs for part in (run, " and ")))


def highlighted(doc, text):
    if doc.suffix == ".docx":
        return doc.run(text).replace("<w:rPr>", '<w:rPr><w:highlight w:val="yellow"/>')
    style = doc._style("text", 'fo:background-color="#FFFF00"')
    return f'<text:span text:style-name="{style}">{text}</text:span>'


@pytest.mark.parametrize("variant", ["large-print", "extra-large", "high-contrast", "dark"])
@pytest.mark.parametrize("bold", [False, True])
def test_each_colour_gets_a_cue_and_a_line_in_the_key(doc, tmp_path, variant, bold):
    path = doc.save(
        tmp_path, doc.p("Verbs are red, and nouns are blue."), words(doc, bold, swim=RED, eel=BLUE)
    )
    result, findings = adapted(path, variant)
    assert (cues(result, "swim", "eel"), findings) == (["underlined", "double"], [])
    assert open_document(result).paragraphs[1].text == "Colours:\nred = underlined\nblue = underlined twice"


def test_shades_of_a_colour_share_a_cue_though_nothing_names_them(doc, tmp_path):
    result, _ = adapted(doc.save(tmp_path, words(doc, good=GREEN, bad=RED, fine="00CC00")))
    assert cues(result, "good", "bad", "fine") == ["underlined", "double", "underlined"]


def test_emphasis_has_first_choice(doc, tmp_path):
    emphasis = doc.p("Do ", doc.run("not", bold=True), " guess.")
    result, findings = adapted(doc.save(tmp_path, emphasis, words(doc, swim=RED, eel=BLUE)), "extra-large")
    assert (len(set(cues(result, "not", "swim", "eel")) - {""}), findings) == (3, [])


def test_the_key_stays_true_when_the_file_is_made_bold(doc, tmp_path):
    emphasis = doc.p("Do ", doc.run("not", bold=True), " guess.")
    first, _ = adapted(doc.save(tmp_path, emphasis, words(doc, swim=RED, eel=BLUE)))
    second, findings = adapted(first, "dark")
    assert (keys(second), cues(second, "swim", "eel"), findings) == (
        keys(first),
        ["underlined", "double"],
        [],
    )
    assert "boxed" in cues(second, "not")[0]


@pytest.mark.parametrize("variant", ["large-print", "high-contrast", "dark"])
def test_a_highlight_that_the_sheet_speaks_of_gets_a_cue(doc, tmp_path, variant):
    path = doc.save(tmp_path, doc.p("Spell the highlighted word."), doc.p(PROSE, highlighted(doc, "newt")))
    result, findings = adapted(path, variant)
    assert (keys(result), findings) == (["Colours:\nyellow background = underlined"], [])


def test_decoration_is_left_alone(doc, tmp_path):
    program = [
        doc.run(text, colour=colour, font="Consolas") for text, colour in (("if ", BLUE), ("done", GREEN))
    ]
    blocks = [
        doc.p(doc.run("Toads", colour=GREEN), level=2),
        doc.p(doc.run("Tip:", colour=BLUE), " read the ", doc.link("pond guide")),
        words(doc, never=RED),
        doc.p(*program),
    ]
    result, findings = adapted(doc.save(tmp_path, *blocks))
    assert (keys(result), cues(result, "Toads", "Tip:", "never", "done"), findings) == ([], [""] * 4, [])


def test_colours_past_the_last_cue_are_reported(doc, tmp_path):
    path = doc.save(tmp_path, words(doc, eel=RED, cod=BLUE, ray=GREEN, dab="7030A0", gar="FF8000"))
    assert adapted(path)[1] == [COLOUR_ALONE]


def test_coloured_digits_in_a_column_sum_are_reported(doc, tmp_path):
    digits = (doc.run(digit, colour=colour, font="Consolas") for digit, colour in (("1", RED), ("0", BLUE)))
    result, findings = adapted(doc.save(tmp_path, doc.p(PROSE), doc.p(*digits)))
    assert (keys(result), findings) == ([], [COLOUR_ALONE])


def test_shaded_cells_that_the_sheet_names_are_reported(doc, tmp_path):
    table = doc.table([["Odd", "Even"], ["3", "4"]], [100, 100], fills={(0, 1): "92D050"})
    assert adapted(doc.save(tmp_path, doc.p("Add the numbers in the green cells."), table))[1] == [
        COLOUR_ALONE
    ]


def test_a_language_without_words_gets_samples_and_a_finding(doc, tmp_path):
    text = doc.p("Sammakko ", doc.run("ui", colour=RED), " pienessä ", doc.run("lammessa", colour=BLUE))
    result, findings = adapted(doc.save(tmp_path, text))
    assert keys(result) == ["■ = Abc\n■ = Abc"]
    assert findings == ["the key to the colours shows them, but cannot name them in this language"]


def test_check_finds_meaning_in_colour_alone(doc, tmp_path):
    findings = handoutkit.check([doc.save(tmp_path, words(doc, swim="800000", eel="000080"))]).findings
    assert [(finding.level, finding.message) for finding in findings] == [("review", COLOUR_ALONE)]


@pytest.mark.parametrize(
    ("colour", "name"),
    [("C00000", "red"), ("ED7D31", "orange"), ("7F3F00", "brown"), ("FF66CC", "pink"), ("777777", "")],
)
def test_colours_have_everyday_names(colour, name):
    assert hue_name(colour) == name


def test_a_colourful_top_row_is_decoration(doc, tmp_path):
    top = [doc.p(doc.run(text, colour=colour)) for text, colour in (("Tens", RED), ("Ones", BLUE))]
    result, findings = adapted(doc.save(tmp_path, doc.table([top, ["3", "4"]], [100, 100], header=False)))
    assert (keys(result), findings) == ([], [])


def test_a_colour_that_is_named_but_only_heads_parts_is_left_to_a_person(doc, tmp_path):
    heading = doc.p(doc.run("How to start", colour=RED))
    result, findings = adapted(doc.save(tmp_path, heading, doc.p("Press the red switch and wait.")))
    assert (keys(result), findings) == ([], [COLOUR_ALONE])


@pytest.mark.parametrize(
    ("question", "colours"),
    [("Copy the light blue word.", ("9DC3E6", "002060")), ("Copy the grey word.", ("999999", ""))],
)
def test_shades_that_are_lost_are_reported(doc, tmp_path, question, colours):
    path = doc.save(tmp_path, doc.p(question), words(doc, swim=colours[0], eel=colours[1]))
    assert adapted(path)[1] == ["light and dark shades, or grey and black, now look alike"]


def row(doc, texts, *colours):
    shaded = {(at, 0): colour for at, colour in enumerate(colours) if colour}
    return doc.table([list(texts)], [60] * len(texts), header=False, fills=shaded)


def fills(path):
    return [cell.format.fill for cell in open_document(path).tables[0].cells]


@pytest.mark.parametrize(
    ("variant", "called", "fill", "name", "others"),
    [
        ("high-contrast", "yellow", YELLOW, "yellow", WHITE),
        ("dyslexia-friendly", "yellow", "FFF2CC", "yellow", WHITE),
        ("high-contrast", "shaded", GREY, "grey", None),
        ("dark", "yellow", YELLOW, "yellow", BLACK),
    ],
)
def test_named_cells_keep_their_colour_and_get_a_cue(doc, tmp_path, variant, called, fill, name, others):
    question = doc.p(f"Add up the numbers in the {called} boxes.")
    result, findings = adapted(doc.save(tmp_path, question, row(doc, "3859", "", fill, "", fill)), variant)
    assert (fills(result), cues(result, *"3859")) == ([others, fill] * 2, ["", "underlined"] * 2)
    assert (keys(result), findings) == ([f"Colours:\n{name} background = underlined"], [])


def test_a_bar_in_the_papers_colour_is_reported_though_words_have_that_colour_too(doc, tmp_path):
    blocks = (
        doc.p("What fraction is yellow?"),
        row(doc, [""] * 3, YELLOW),
        doc.p(PROSE, highlighted(doc, "newt")),
    )
    result, findings = adapted(doc.save(tmp_path, *blocks), "high-contrast")
    assert (fills(result), findings) == ([YELLOW, WHITE, WHITE], [COLOUR_ALONE])


def test_shading_that_nothing_names_is_not_lost(doc, tmp_path):
    result, findings = adapted(doc.save(tmp_path, doc.p(PROSE), row(doc, "385", "", GREY)), "high-contrast")
    assert (fills(result), keys(result), findings) == ([None, GREY, None], [], [])


def test_on_dark_paper_light_cells_have_dark_borders_and_black_is_not_yellow(doc, tmp_path):
    bar = row(doc, [""] * 4, YELLOW, YELLOW, BLACK)
    result, _ = adapted(doc.save(tmp_path, doc.p("What fraction is yellow?"), bar), "dark")
    assert fills(result) == [YELLOW, YELLOW, BLACK, WHITE]
    with zipfile.ZipFile(result) as package:
        markup = package.read("word/document.xml" if doc.suffix == ".docx" else "content.xml").decode()
    assert re.search('(w:color="|solid #)000001', markup)
