import pytest
from PIL import Image

from handoutkit.content.nodes import Emphasis
from support.scans import Sheet, marks_of, photographed, scanned, text_of

pytestmark = pytest.mark.scans

SENTENCES = [
    "Frogs lay their eggs in ponds and ditches.",
    "¿Dónde está el niño? Größe, Übung, garçon, forêt.",
]


def level_rules(page, top, bottom):
    return sorted(rule for rule in page.rules if rule.width > rule.height and top < rule.y < bottom)


def words_near(page, baseline):
    return sorted((w for w in page.words if abs(w.baseline - baseline) < 9), key=lambda word: word.left)


def prose():
    sheet = Sheet(height=200)
    for row, sentence in enumerate(SENTENCES):
        sheet.text(60, 70 + 25 * row, sentence)
    sheet.line(60, 140, 500, 140)
    return sheet.image


@pytest.fixture(scope="module")
def worksheet():
    sheet = Sheet(height=420)
    sheet.text(60, 40, "Pond life", 20, bold=True)
    sheet.text(60, 70, "A tadpole has ________ and lives in ..................... all spring.")
    sheet.text(60, 100, "Spell it: fr _ _ and then say it aloud.")
    sheet.text(60, 130, "." * 90)
    sheet.text(60, 160, "- " * 40)
    sheet.shape("rectangle", 60, 181, 70, 191)
    sheet.text(76, 190, "It does swim")
    sheet.shape("rectangle", 60, 220, 400, 244, fill="#203060")
    sheet.text(66, 237, "Animal", colour="white")
    sheet.shape("rectangle", 60, 244, 400, 268)
    sheet.text(66, 261, "Newt")
    sheet.shape("ellipse", 430, 290, 510, 340, fill="#50a050")
    sheet.text(60, 380, "Прочитай текст и ответь на вопросы.")
    sheet.shape("ellipse", 10, 200, 25, 215, fill="black")
    sheet.shape("rectangle", 588, 0, 595, 420, fill="black")
    return marks_of(sheet.image)


@pytest.fixture(scope="module")
def sums():
    sheet = Sheet(height=220)
    sheet.text(60, 40, "Work out 3² and then take 45% of it.")
    sheet.text(60, 70, "4. 12 ÷ 4 = 3 and −7 + 0.5 = −6.5")
    sheet.text(60, 100, "Add ⅓ to 2⅔ and then take ¾ away.")
    end = sheet.text(60, 150, "Now find ")
    sheet.text(end + 4, 142, "3")
    sheet.line(end + 2, 146, end + 13, 146)
    sheet.text(end + 4, 158, "4")
    sheet.text(end + 18, 150, "of twenty.")
    return marks_of(sheet.image)[0]


@pytest.mark.parametrize("degrees", [1.5, 92, 180])
def test_a_turned_scan_gives_its_words_and_its_answer_line(degrees):
    page, findings = marks_of(scanned(prose(), degrees))
    assert text_of(page) == " ".join(SENTENCES)
    assert [rule.width for rule in page.rules] == [pytest.approx(440, abs=5)]
    assert not page.drawings
    assert any("draft" in finding for finding in findings)


def test_a_photo_loses_its_desk_its_slant_and_its_shade():
    page, _ = marks_of(photographed(prose()))
    assert text_of(page) == " ".join(SENTENCES)
    assert len(page.rules) == 1
    assert not page.drawings
    assert page.cut(page.box._replace(bottom=30)).convert("L").getextrema()[0] > 235


def test_the_words_of_a_line_share_a_baseline_and_a_size(worksheet):
    words = words_near(worksheet[0], 70)
    assert len({(word.baseline, word.size) for word in words}) == 1
    assert (words[0].left, words[0].baseline, words[0].size) == pytest.approx((60, 70, 12), abs=1)


def test_only_the_heading_is_bold(worksheet):
    assert [word.text for word in worksheet[0].words if Emphasis.STRONG in word.emphasis] == ["Pond", "life"]


def test_blanks_are_rules_and_no_part_of_the_words(worksheet):
    page, _ = worksheet
    assert " ".join(word.text for word in words_near(page, 70)) == "A tadpole has and lives in all spring."
    assert len(level_rules(page, 60, 80)) == 2


def test_each_missing_letter_keeps_its_own_blank(worksheet):
    assert len(level_rules(worksheet[0], 90, 110)) == 2


def test_dots_and_dashes_are_whole_answer_lines(worksheet):
    assert [round(rule.width, -2) for rule in level_rules(worksheet[0], 120, 170)] == [300, 300]


def test_a_tick_box_is_four_rules_and_no_letter(worksheet):
    page, _ = worksheet
    assert sum(170 < rule.y < 200 for rule in page.rules) == 4
    assert [word.text for word in words_near(page, 190)] == ["It", "does", "swim"]


def test_white_words_on_a_dark_row_are_read_within_its_rules(worksheet):
    page, _ = worksheet
    assert [word.text for word in words_near(page, 237)] == ["Animal"]
    assert len(level_rules(page, 210, 280)) == 3


def test_a_picture_is_kept_in_its_colours(worksheet):
    page, _ = worksheet
    (picture,) = (drawing for drawing in page.drawings if drawing.is_image)
    cut = page.cut(picture.box)
    assert cut.getpixel((cut.width // 2, cut.height // 2)) == pytest.approx((80, 160, 80), abs=12)


def test_a_script_that_cannot_be_read_stays_a_drawing_with_a_finding(worksheet):
    page, findings = worksheet
    assert not words_near(page, 380)
    assert any(370 < drawing.box.y < 385 for drawing in page.drawings)
    assert any("stays as a picture" in finding for finding in findings)


def test_a_punched_hole_and_a_black_edge_are_left_out(worksheet):
    page, _ = worksheet
    assert all(50 < box.x < 550 for box in (*page.rules, *(drawing.box for drawing in page.drawings)))


def test_a_power_is_a_small_raised_word(sums):
    words = words_near(sums, 40)
    assert " ".join(word.text for word in words) == "Work out 3 2 and then take 45% of it."
    base, power = words[2:4]
    assert power.baseline < base.baseline - 2
    assert power.size < base.size
    assert not power.is_spaced


def test_points_signs_and_spaces_keep_numbers_as_they_were(sums):
    text = " ".join(word.text for word in words_near(sums, 70))
    assert text.replace("–", "−").replace("-", "−") == "4. 12 ÷ 4 = 3 and −7 + 0.5 = −6.5"


def test_small_fractions_are_not_trusted(sums):
    assert " ".join(w.text for w in words_near(sums, 100) if not w.is_unsure) == "Add to and then take away."


def test_a_stacked_fraction_keeps_its_bar_between_its_figures(sums):
    top, bottom = (next(w for w in sums.words if w.text == figure and w.baseline > 130) for figure in "34")
    (bar,) = level_rules(sums, 130, 170)
    assert top.baseline < bar.y < bottom.baseline


@pytest.mark.parametrize(("size", "colour"), [((1, 1), "white"), ((900, 3), "black"), ((300, 60), "grey")])
def test_a_picture_of_nothing_gives_no_words(size, colour):
    page, findings = marks_of(Image.new("RGB", size, colour))
    assert not page.words
    assert any("no words" in finding for finding in findings)
