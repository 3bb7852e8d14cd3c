"""Gaps, room to write, options, tables and pictures."""

import pytest
from pikepdf import Name

import handoutkit
from handoutkit import look
from handoutkit.content.nodes import Gap, Matching, Picture, inlines_in
from handoutkit.layout.imports.matching import with_matching
from handoutkit.office.opening import open_document
from support.canvas import width_of

QUESTION = "Why do frogs need ponds?"


@pytest.mark.parametrize("blank", ["_______", "..........", "……", ". . . . . ."])
def test_a_typed_blank_is_a_gap(page, blank):
    assert page.text(60, 120, f"Frogs lay {blank} in ponds.").read() == ["Frogs lay ___ in ponds."]


def test_a_question_keeps_its_number_before_a_dotted_blank(page):
    assert page.text(60, 120, "5. . . . . . . + 9 = 12").read() == ["[5.] ___ + 9 = 12"]


def test_a_drawn_blank_is_a_gap_as_wide_as_it_was(page):
    page.text(60, 120, "Frogs lay").line((115, 121), (187, 121)).text(192, 120, "in ponds.")
    assert page.read() == ["Frogs lay ___ in ponds."]
    assert Gap(12) in inlines_in(page.content().player_pages[0].blocks)


def test_a_box_in_a_sum_is_a_gap_and_one_before_words_is_for_a_tick(page):
    page.text(60, 120, "5 +").box(82, 108, 15, 15).text(102, 120, "= 9")
    page.box(60, 140, 10, 10).text(76, 150, "true").box(160, 140, 10, 10).text(176, 150, "false")
    assert page.read() == ["5 + ___ = 9", "[box] true", "[box] false"]


def test_form_fields_are_places_to_write(page):
    page.text(60, 120, "Name:").annotation("Widget", 100, 107, 150, 17, FT=Name.Tx, T="name")
    page.text(60, 150, QUESTION).annotation("Widget", 60, 160, 400, 90, FT=Name.Tx, T="why")
    assert page.read() == ["Name: ___", QUESTION, "<box>"]


@pytest.mark.parametrize("dashes", ["", "[1 2] 0 d"])
def test_drawn_answer_lines_are_counted(page, dashes):
    page.text(60, 120, QUESTION).raw(dashes)
    for y in (148, 172, 196):
        page.line((60, y), (530, y))
    assert page.read() == [QUESTION, "<3 lines>"]


def test_a_rule_under_a_heading_is_not_for_writing_on(page):
    page.text(60, 100, "Ponds", 20).line((60, 108), (530, 108)).text(60, 135, "Frogs live in them all year.")
    assert page.read() == ["# Ponds", "Frogs live in them all year."]


def test_empty_room_after_a_question_becomes_lines_also_at_the_foot_of_a_page(page):
    page.text(60, 120, f"1. {QUESTION}").text(60, 205, "2. What do they eat?")
    assert page.read() == [f"[1.] {QUESTION}", "<3 lines>", "[2.] What do they eat?", "<3 lines>"]


def test_options_in_rows_come_one_to_a_line_in_their_order(page):
    page.text(60, 120, "1. Which is a fish?")
    page.text(80, 136, "A) frog").text(300, 136, "C) newt").text(80, 152, "B) pike").text(300, 152, "D) toad")
    assert page.read() == [
        "[1.] Which is a fish?",
        "  [A)] frog",
        "  [B)] pike",
        "  [C)] newt",
        "  [D)] toad",
    ]


def test_marks_at_the_margin_end_their_question(page):
    for y, text in ((120, "1. Name a frog."), (136, "2. Name a newt.")):
        page.text(60, y, text).text(480, y, "[2 marks]")
    assert [" ".join(line.split()) for line in page.read()] == [
        "[1.] Name a frog. [2 marks]",
        "[2.] Name a newt. [2 marks]",
    ]


def test_a_numbered_column_beside_a_lettered_one_stays_beside_it(page):
    page.lines(60, 120, "1. frog", "2. pike", leading=25).lines(350, 120, "A. swims", "B. jumps", leading=25)
    assert page.read() == [[("", ""), ("1. frog", "A. swims"), ("2. pike", "B. jumps")]]


def test_a_ruled_table_keeps_its_header_and_empty_cells(page):
    page.table(60, 120, [["Animal", "Legs"], ["frog", ""], ["", "0"]], bold_rows=1)
    assert page.read() == [[("*Animal*", "*Legs*"), ("frog", ""), ("", "0")]]


def test_a_table_without_rules_is_known_by_its_columns(page):
    for y, row in ((120, ("Metal", "Mass")), (136, ("iron", "78")), (152, ("tin", "14"))):
        page.text(60, y, row[0]).text(200, y, row[1])
    assert page.read() == [[("Metal", "Mass"), ("iron", "78"), ("tin", "14")]]


def test_a_heading_over_two_columns_goes_with_each(page):
    page.box(60, 120, 100, 48).text(65, 136, "Pond", font="bold").box(160, 120, 200, 24).text(
        165, 136, "Count", font="bold"
    )
    page.table(160, 144, [["May", "June"]], bold_rows=1).table(60, 168, [["north", "3", "4"]])
    assert page.read() == [[("*Pond*", "*Count*\n*May*", "*Count*\n*June*"), ("north", "3", "4")]]


def test_a_table_that_goes_on_over_a_page_gets_its_header_again(page):
    page.table(60, 600, [["Animal", "Legs"], ["frog", "4"]], bold_rows=1).new_page().table(
        60, 120, [["pike", "0"], ["crab", "10"]]
    )
    assert page.read()[-1] == [("*Animal*", "*Legs*"), ("pike", "0"), ("crab", "10")]


def test_a_shape_keeps_its_measures_in_its_picture(page):
    page.text(60, 100, "Find the area.").box(80, 130, 120, 60).text(125, 204, "8 cm").text(205, 164, "4 cm")
    assert page.read() == ["Find the area.", "<picture>"]
    (picture,) = (i for i in inlines_in(page.content().player_pages[0].blocks) if isinstance(i, Picture))
    assert picture.width > (205 + width_of("4 cm") - 80) * 25.4 / 72
    assert page.findings() == {("import", "page 1 of the original")}


def test_the_words_on_a_diagram_are_repeated_as_text(page):
    page.line((100, 120), (200, 220), (300, 120)).text(190, 150, "valley").text(195, 233, "7")
    assert page.read() == ["<picture>", "> valley"]


def test_a_grid_with_shaded_squares_stays_a_picture(page):
    page.box(60, 120, 20, 20, fill=(0.1, 0.1, 0.1)).table(60, 120, [[""] * 4] * 3, width=20, height=20)
    assert page.read() == ["<picture>"]


def test_pictures_in_a_row_each_keep_their_caption_or_line(page):
    page.picture(60, 120, 70, 70).picture(220, 120, 70, 70).text(80, 210, "frog").line((215, 212), (295, 212))
    assert page.read() == [[("", ""), ("<picture>", "frog"), ("<picture>", "___")]]


def test_text_on_a_picture_is_read_and_the_picture_is_kept(page):
    words = ["Frogs lay their eggs in still water in spring.", "Newts wrap each egg in the leaf of a plant."]
    page.picture(40, 100, 400, 200).box(55, 140, 300, 60, fill=(1, 1, 1)).lines(60, 160, *words, leading=30)
    assert page.read() == [*words, "<picture>"]


def test_rows_of_tick_boxes_stay_under_their_headings(page):
    page.text(350, 120, "Always").text(450, 120, "Never")
    for y, text in ((145, "I listen."), (170, "I ask for help.")):
        page.text(60, y, text).box(362, y - 10, 10, 10).box(460, y - 10, 10, 10)
    assert page.read() == [[("", "Always", "Never"), ("I listen.", "☐", "☐"), ("I ask for help.", "☐", "☐")]]


@pytest.mark.parametrize("first_rule", [100, 124])
def test_a_table_that_is_ruled_only_across_keeps_its_empty_cells(page, first_rule):
    rows = [("Verb", "Past", "Participle"), ("go", "went", ""), ("", "", ""), ("", "took", "taken")]
    for y in range(first_rule, 197, 24):
        page.line((55, y), (500, y))
    for down, row in enumerate(rows):
        for across, text in enumerate(row):
            page.text(60 + across * 150, 117 + down * 24, text)
    assert page.read() == [rows]


def test_a_pale_empty_cell_is_a_place_to_write(page):
    page.box(160, 144, 100, 24, fill=(1, 0.88, 0.4))
    page.table(60, 120, [["Metal", "Mass"], ["iron", ""], ["tin", "14"], ["zinc", "71"]])
    assert page.read()[0][1] == ("iron", "___")


def test_two_columns_of_cards_stay_side_by_side(page):
    pairs = [("the heart", "digests food"), ("the gut", "pumps blood")]
    for down, pair in enumerate(pairs):
        for x, text in zip((60, 380), pair, strict=True):
            page.box(x, 120 + down * 45, 140, 30).text(x + 10, 140 + down * 45, text)
    assert page.read() == [[("", ""), *pairs]]


def test_a_row_of_cards_is_read_across_without_their_shadows(page):
    for x, digit in zip((60, 140, 220), "101", strict=True):
        page.box(x + 5, 125, 50, 40, fill=(0.8, 0.8, 0.8)).box(x, 120, 50, 40, fill=(1, 1, 1))
        page.box(x, 120, 50, 40).text(x + 20, 144, digit)
    assert [line.split() for line in page.read()] == [["1", "0", "1"]]


def test_a_ring_between_two_numbers_is_a_gap(page):
    assert page.text(60, 120, "34").oval(78, 105, 22, 22).text(105, 120, "43").read() == ["34 ___ 43"]


def test_a_ringed_word_keeps_its_ring_and_a_boxed_one_is_marked(page):
    page.text(60, 120, "The dog").oval(108, 106, 38, 20).text(115, 120, "runs").text(150, 120, "home.")
    page.text(60, 170, "The cat").box(104, 158, 27, 17).text(108, 170, "sits").text(135, 170, "down.")
    assert page.read() == ["The dog <picture> home.", "The cat |sits| down."]


def test_a_line_to_measure_stays_a_picture_of_its_own_length(page):
    page.text(60, 120, "1. Measure this line with a ruler.").line((80, 150), (80 + 8 / 2.54 * 72, 150))
    page.text(60, 190, f"2. {QUESTION}").line((60, 220), (530, 220))
    assert page.read()[1:] == ["<picture>", f"[2.] {QUESTION}", "<1 lines>"]
    (picture,) = (i for i in inlines_in(page.content().player_pages[0].blocks) if isinstance(i, Picture))
    assert picture.width == pytest.approx(81, abs=0.5)  # with the margin of the cut


def test_a_pictogram_keeps_the_names_of_its_rows(page):
    for y, name, count in ((120, "Cats", 3), (145, "Dogs", 5)):
        page.text(60, y + 14, name)
        for number in range(count):
            page.oval(135 + number * 23, y, 19, 19, is_filled=True)
    assert page.read() == ["<picture>", "> Cats", "> Dogs"]


def test_a_border_of_dots_does_not_make_a_picture_of_the_page(page):
    for step in range(41):
        for x, y in ((40 + step * 12.5, 40), (40 + step * 12.5, 780)):
            page.oval(x, y, 7, 7, is_filled=True)
    for step in range(1, 59):
        page.oval(40, 40 + step * 12.55, 7, 7, is_filled=True).oval(
            540, 40 + step * 12.55, 7, 7, is_filled=True
        )
    page.lines(80, 120, "1. 3 + 4 = ____", "2. 5 + 2 = ____", leading=25)
    assert page.read()[:2] == ["[1.] 3 + 4 = ___", "[2.] 5 + 2 = ___"]


@pytest.mark.parametrize("is_drawn", [False, True])
def test_columns_with_dots_to_join_stay_side_by_side(page, is_drawn):
    pairs = [("le pain", "milk"), ("le lait", "egg"), ("un oeuf", "bread")]
    for y, (left, right) in zip((120, 144, 168), pairs, strict=True):
        page.text(60, y, left).text(315, y, right)
        for x in (130, 300):
            page.oval(x, y - 7, 6, 6, is_filled=True) if is_drawn else page.text(x, y, "•")
    assert page.read() == [[("", "", ""), *((left, "•", right) for left, right in pairs)]]


def test_each_speaker_stays_with_their_words(page):
    for y, words in (
        (120, "I would like ______ please."),
        (142, "Here it is."),
        (164, "And two ______ too."),
    ):
        page.text(60, y, "Luc:" if y == 142 else "Ana:").text(110, y, words)
    assert page.read() == [
        "Ana:\u2003I would like ___ please.",
        "Luc:\u2003Here it is.",
        "Ana:\u2003And two ___ too.",
    ]


def test_rings_after_a_question_in_its_line_are_options(page):
    page.text(60, 120, "Is it a fish?").oval(130, 110, 10, 10).text(144, 120, "yes")
    assert page.oval(185, 110, 10, 10).text(199, 120, "no").read() == [
        "Is it a fish?",
        "[box] yes",
        "[box] no",
    ]


def test_room_for_working_under_options_is_kept(page):
    page.text(60, 120, "1. What is 17 times 6?").lines(80, 136, "A) 96", "B) 102").text(60, 260, "The end")
    assert page.read()[-2:] == ["<box>", "The end"]


def test_a_lettered_section_is_no_option_of_the_question_before_it(page):
    page.lines(60, 120, "A. Frogs", "1. They jump.", "B. Newts", "2. They swim.", leading=24)
    assert "[B.] Newts" in page.read()


def test_a_line_that_ends_with_its_marks_does_not_run_on(page):
    question = "Why did the ships depend on the keeper? Give two reasons that are in the text. [2]"
    assert page.lines(60, 120, question, "A __________ B __________").read() == [question, "A ___ B ___"]


def test_a_bold_caption_is_no_heading(page):
    page.text(60, 100, "Look at the pond in the picture and name what lives in it.")
    page.text(275, 130, "Figure 1", font="bold").picture(200, 150, 200, 100)
    assert page.read()[1:] == ["*Figure 1*", "<picture>"]


@pytest.mark.parametrize(("height", "count"), [(24, 1), (80, 3)])
def test_tall_empty_cells_keep_their_room(page, height, count):
    page.table(60, 120, [["Breakfast", ""], ["Lunch", ""]], width=200, height=height)
    (table,) = page.content().player_pages[0].blocks
    assert table.lines_to_write == count


def test_dots_that_lead_to_a_price_are_no_gap(page):
    assert page.text(60, 120, f"Onion soup{'.' * 40}£4.50").read() == ["Onion soup\u2003£4.50"]


def test_the_room_above_a_footer_is_not_for_writing(page):
    page.text(60, 120, "How did you do?").lines(60, 140, "A) well", "B) badly").text(
        60, 800, "Plants, lesson 2"
    )
    assert "<box>" not in page.read()


def test_marks_are_part_of_their_question_and_no_measure_of_its_box(page):
    page.text(60, 120, "Draw and label the apparatus in the box.").text(500, 134, "[2]").box(
        60, 142, 460, 120
    )
    assert page.read() == ["Draw and label the apparatus in the box. [2]", "<box>"]


def test_a_picture_at_the_top_of_a_column_stays_with_its_caption(page):
    page.lines(60, 120, *["The keeper climbed up the steps to the lamp."] * 12).picture(350, 110, 150, 100)
    page.text(350, 226, "Gull Rock in 1952").lines(340, 255, *["She held the lantern up all night."] * 3)
    read = page.read()
    assert read[read.index("<picture>") + 1] == "Gull Rock in 1952"


@pytest.mark.parametrize("rest", [[("3. Venus", "c. war")], [("3. Venus", "c. war"), ("4. Pluto", "d. sky")]])
def test_pairs_that_go_on_after_a_page_are_one_task(page, rest):
    page.text(60, 680, "Match the god to the job.")
    page.table(60, 700, [("1. Mars", "a. sea"), ("2. Neptune", "b. love")], width=200)
    page.new_page().table(60, 120, rest, width=200)
    (pairs,) = (b for b in with_matching(page.content().player_pages[0].blocks) if isinstance(b, Matching))
    assert (len(pairs.left), len(pairs.right)) == (2 + len(rest),) * 2


def in_24_point(page):
    report = handoutkit.adapt(
        [page.save()], page.path.parent / "out", variants=[look("large-print", size=24)]
    )
    return open_document(report.written[0])


def test_a_fraction_bar_is_never_cut_into_strips(page):
    page.text(60, 100, "What fraction is shaded?").box(60, 120, 110, 34, fill=(0.5, 0.5, 0.5))
    assert len(in_24_point(page.table(60, 120, [[""] * 4], width=110, height=34)).drawings) == 1


def test_cards_keep_their_size(page):
    page.text(60, 100, "Cut out the cards.").table(60, 120, [["cat", "frog"], ["owl", "bat"]], 200, 113)
    (table,) = in_24_point(page).tables
    sizes = [*table.format.columns, *(row.format.height for row in table.rows)]
    assert sizes == pytest.approx([200, 200, 113, 113], abs=1)
