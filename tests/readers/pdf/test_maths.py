"""No number may change its meaning."""

import re

import pytest
from pikepdf import Dictionary, Name

from handoutkit.readers.pages.marks import Word
from handoutkit.readers.pages.text.signs import put_gaps_in_sums
from support.canvas import width_of


def fraction(page, x, top, bottom):
    return page.text(x + 1, 114, top, 9).line((x, 116.6), (x + 7, 116.6)).text(x + 1, 126, bottom, 9)


def test_powers_and_indices_stay_raised_and_lowered(page):
    page.text(60, 120, "3").text(66.7, 115.5, "2", 8).text(76, 120, "and H").text(
        76 + width_of("and H"), 122.5, "2", 8
    )
    assert page.read() == ["3^2^ and H~2~"]


def test_a_stacked_fraction_is_an_equation(page):
    fraction(page.text(60, 120, "Find"), 88, "3", "4").text(100, 120, "of 20.")
    assert (page.read(), page.findings()) == (["Find (3/4) of 20."], {("import", "page 1 of the original")})


@pytest.mark.parametrize(("top", "bottom", "read"), [("3", "", "(3/)"), ("", "4", "(/4)")])
def test_a_fraction_may_have_a_part_to_fill_in(page, top, bottom, read):
    fraction(page.text(60, 120, "0.75 ="), 98, top, bottom)
    assert page.read() == [f"0.75 = {read}"]


def test_an_underlined_number_above_another_line_is_no_fraction(page):
    page.lines(60, 120, "Add 3 to it.", "Now 4 more.", leading=14).line((84.6, 122), (91.5, 122))
    assert page.read() == ["Add |3| to it.", "Now 4 more."]


def test_a_power_above_an_index_is_kept_as_a_picture(page):
    page.text(60, 120, "Find x").text(93, 115, "2", 8).text(93, 123, "1", 8).text(102, 120, "here.")
    assert (page.read(), page.findings()) == (
        ["Find <picture> here."],
        {("import", "page 1 of the original")},
    )


def test_a_number_under_a_bar_or_struck_out_is_kept_as_a_picture(page):
    page.text(60, 120, "Find 49 here.").line((86, 109), (100, 109))
    page.text(60, 150, "Find 49 here.").line((86, 146), (100, 146))
    assert page.read() == ["Find <picture> here."] * 2


@pytest.mark.parametrize("y", [120 + step / 5 for step in range(5)])
def test_a_thin_minus_is_never_taken_for_unseen(page, y):
    page.text(60, y, "7", 9).text(68, y, "–", 9).text(76, y, "2", 9)
    assert page.read() == ["7 – 2"]


def test_a_column_sum_keeps_its_digits_in_line(page):
    page.text(100 - width_of("345"), 120, "345").text(68, 135, "+").text(
        100 - width_of("78"), 135, "78"
    ).line((66, 139), (102, 139))
    assert page.read() == ["`  345\n+  78\n-----\n\n_____"]


def test_typed_sums_side_by_side_come_one_after_the_other(page):
    page.lines(60, 120, "  47      50", "+  2    - 38", "----    ----", font="code")
    assert page.read() == ["`  47\n+  2\n----\n\n____", "`  50\n- 38\n----\n\n____"]


@pytest.mark.parametrize("clearance", [0.5, 3])
def test_a_box_in_a_fraction_is_its_part_to_fill_in(page, clearance):
    page.text(62, 112, "1").line((60, 116), (71, 116)).text(62, 129, "2").text(77, 120, "=")
    page.box(92, 98 - clearance, 18, 18).line((89, 116), (113, 116)).text(98, 129, "8")
    assert page.read() == ["(1/2) = (/8)"]


def test_stretched_brackets_do_not_make_powers_of_what_stands_beside_them(page):
    page.text(60, 120, "y = 5").text(90, 124, "(", 22).text(98, 120, "x + 10").text(133, 124, ")", 22)
    assert "^" not in page.read()[0]


def test_a_root_with_a_high_bar_is_kept_as_a_picture(page):
    page.page.Resources.Font.bold = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Symbol)
    page.text(60, 120, "Find").text(90, 120, "Ö", 15, "bold").text(99, 120, "9 + 16").text(145, 120, "now.")
    assert page.line((98, 106.5), (136, 106.5)).read() == ["Find <picture> now."]


def test_an_index_that_is_hardly_lowered_and_a_charge_after_it_stay_text(page):
    page.text(60, 120, "SO").text(77.5, 121, "4", 7).text(81.5, 116, "2+", 7).text(94, 120, "is an ion.")
    assert page.read() == ["SO~4~^2+^ is an ion."]


def test_a_blank_under_a_column_sum_is_its_one_place_to_answer(page):
    page.text(80, 120, "345").text(70, 135, "+ 178").line((66, 139), (102, 139)).text(68, 150, "_____")
    assert page.read() == ["`  345\n+ 178\n-----\n\n_____"]


def test_an_equals_sign_to_choose_gets_no_gap(page):
    page.lines(60, 120, "Write <, > or =", "6 + 7 =", leading=24)
    assert page.read() == ["Write <, > or =", "6 + 7 = ___"]


def test_a_fraction_at_the_foot_is_no_page_number(page):
    page.text(60, 730, "Shade this much of the bar:").text(60, 770, "1/2")
    assert "1/2" in page.read()


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("7 + ☐ = 12", "7 + ___ = 12"),
        ("□ − 4 = 9", "___ − 4 = 9"),
        ("250 cm ☐ 2 m", "250 cm ___ 2 m"),
        ("☐ 12 ☐ 14", "☐ 12 ☐ 14"),
        ("Even? ☐ 12 ☐ 15", "Even? ☐ 12 ☐ 15"),
    ],
)
def test_a_typed_box_is_a_gap_in_a_sum_but_not_before_an_option(typed, wanted):
    words = [
        Word(found[0], width_of(typed[: found.start()]), width_of(typed[: found.end()]), 100, 12)
        for found in re.finditer(r"\S+", typed)
    ]
    put_gaps_in_sums(words)
    assert " ".join("___" if word.inline else word.text for word in words) == wanted
