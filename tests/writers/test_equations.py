"""Equations are real ones, in the look's size and colour."""

import pytest
from PIL import Image

import handoutkit
from support.activities import export, fence
from support.files import body, part, stored
from support.pages import convert, print_pages
from support.schemas import schema_errors

MATHS = r"""
$\frac{3}{4} + x^2 =$ and $\sqrt[3]{y_1} \times \pi - \sqrt{\theta}$ and $= 7 / 2 < 9$

$\left(\frac12\right)^2$ $|x|$ $\{5\}$ $0.\dot{3}$ $\overline{AB}$

$\sum_{i=1}^n$ $\binom{6}{2}$ $\text{"to" in} # 5%$

H~2~O and cm^3^
"""
YELLOW = (1, 1, 0)


def test_both_formats_hold_equations_and_are_valid(tmp_path):
    report, (docx, odt) = export(MATHS, tmp_path, "extra-large+dark")
    assert report.warnings == [] and schema_errors(docx) == schema_errors(odt) == []
    first = next(body(docx).iter("{*}oMath"))
    assert [first.findtext(f".//{{*}}{name}/{{*}}r/{{*}}t") for name in ("num", "den", "sup")] == list("342")
    assert {stored(colour, "val") for colour in first.iter("{*}color")} == {"FFFF00"}
    # Word prints a power at 73% of the size that it states, in half points.
    assert int(stored(first.find(".//{*}sup/{*}r/{*}rPr/{*}sz"), "val")) * 0.73 >= 48
    formula = part(odt, "Formula1/content.xml")
    assert ["".join(half.itertext()) for half in formula.find(".//{*}mfrac")] == ["3", "4"]
    settings = {
        stored(item, "name"): item.text for item in part(odt, "Formula1/settings.xml").iter("{*}config-item")
    }
    assert settings["BaseFontHeight"] == "24"


def assert_printed_in(pages, size, colour):
    letters = [letter for page in pages for letter in page.letters]
    assert set("34xyπθ") <= {letter["text"] for letter in letters}
    assert min(letter["size"] for letter in letters) > size - 0.1
    assert {tuple(letter["non_stroking_color"]) for letter in letters} == {colour}
    assert not any(word in page.text for page in pages for word in ("¿", "size", "none", "\\"))


@pytest.mark.libreoffice
def test_every_digit_prints_in_the_looks_size_and_colour(tmp_path):
    _, files = export(MATHS, tmp_path, "giant+dark")
    for pages in print_pages(files, tmp_path).values():
        assert_printed_in(pages, 36, YELLOW)


@pytest.mark.libreoffice
def test_libreoffice_takes_words_equations_for_formulas(tmp_path):
    _, (docx,) = export(r"$\frac{3}{4}$", tmp_path, formats=["docx"])
    (odt,) = convert([docx], "odt", tmp_path)
    assert "{3} over {4}" in part(odt, "Object 1/content.xml").findtext(".//{*}annotation")


@pytest.mark.libreoffice
def test_an_adapted_export_has_its_equations_in_the_new_look(tmp_path):
    _, files = export(MATHS + fence("dominoes", r"$\frac12$ = 50", r"$\frac14$ = 25"), tmp_path)
    report = handoutkit.adapt(files, tmp_path / "adapted", variants=["giant+dark"])
    assert [f.message for f in report.findings if f.level != "fixed"] == []
    for path, pages in print_pages(report.written, tmp_path).items():
        assert schema_errors(path) == []
        assert_printed_in(pages, 36, YELLOW)


def test_a_long_equation_goes_on_after_a_sign(tmp_path):
    report, (docx, _) = export("$" + "+".join(map(str, range(100, 120))) + "$", tmp_path, "giant")
    parts = ["".join(run.findtext("{*}t") for run in e.iterfind("{*}r")) for e in body(docx).iter("{*}oMath")]
    assert "".join(parts) == "+".join(map(str, range(100, 120))) and report.warnings == []
    assert len(parts) > 2 and all(text.endswith("+") for text in parts[:-1])


def test_maths_on_a_card_is_on_its_sheet(tmp_path):
    def ink(label, name):
        _, (png,) = export(fence("cards", label), tmp_path / name, formats=["png"])
        with Image.open(png) as sheet:
            return sum(sheet.convert("L").histogram()[:128])

    assert ink("$8$", "a") < ink(r"$\sqrt{8}$", "b") < ink(r"$\sqrt{\frac{8}{8}}$", "c")


def test_a_fraction_that_no_page_holds_is_written_in_a_row(tmp_path):
    typed = r"$R = \frac{\text{distance moved by the coloured spot}}{\text{distance moved by the water}}$"
    report, (docx, _) = export(typed, tmp_path, handoutkit.look(size=48))
    text = "".join(run.findtext("{*}t") for e in body(docx).iter("{*}oMath") for run in e.iterfind("{*}r"))
    assert (
        text.replace("\xa0", " ") == "R=(distance moved by the coloured spot)÷(distance moved by the water)"
    )
    assert report.warnings == []


def test_an_adapted_equation_that_outgrows_its_line_gets_a_finding(tmp_path):
    _, files = export("$(2x+3)(x-4)+(x+5)(x-2)-3(x+1)$", tmp_path, formats=["docx"])
    report = handoutkit.adapt(files, tmp_path / "adapted", variants=["giant"])
    assert any("equation is wider than its line" in finding.message for finding in report.findings)
