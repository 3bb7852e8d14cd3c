"""What each step does for a reader. The last test switches each step off, and sees its test fail."""

from itertools import chain

import pytest

import handoutkit
from handoutkit.adapting import pipeline
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx
from support.files import alt_texts, custom_properties, everything_in
from support.pages import paragraph_texts

GROUPS = [name for name in vars(pipeline) if name.endswith("_STEPS") and name != "EXPORT_STEPS"]
STEPS = {*chain(*pipeline.EXPORT_STEPS), *chain(*(getattr(pipeline, name) for name in GROUPS))}
TESTS = {}
UNDERSCORE, EM = 10, 18  # points wide, in large print
MARGIN = 56.7


def protects(step):
    def register(test):
        TESTS[step] = test
        return test

    return register


class Desk:
    """Builds a worksheet in small type, or exports a game, and adapts it."""

    def __init__(self, doc, folder):
        self.doc, self.folder = doc, folder
        doc.size = 9

    def adapted_file(self, *blocks, variant="large-print"):
        return self._adapt(self.doc.save(self.folder, *blocks), variant)

    def adapted(self, *blocks, variant="large-print"):
        return open_document(self.adapted_file(*blocks, variant=variant))

    def paragraphs(self, *blocks):
        """Those of the body that follow the heading."""
        return self.adapted(*blocks).sections[0].paragraphs[1:]

    def adapted_game(self, variant):
        handoutkit.export(["gift-a-piece"], self.folder, variants=["standard"], formats=[self.doc.suffix])
        return self._adapt(self.folder / f"players/standard/gift-a-piece-standard{self.doc.suffix}", variant)

    def _adapt(self, path, variant):
        (result,) = handoutkit.adapt([path], self.folder / "out", variants=[variant]).written
        return result


@pytest.fixture
def desk(doc, tmp_path):
    return Desk(doc, tmp_path)


@protects(pipeline.swap_symbols)
def test_an_exports_digits_become_shapes(desk):
    assert "circle, square, square, square (0111)" in alt_texts(desk.adapted_game("shape-markers"))


@protects(pipeline.refit_pieces)
def test_an_exports_cards_grow_to_hold_their_digits(desk):
    cards = open_document(desk.adapted_game("giant")).tables[-1]
    assert min(cards.format.columns) > 4 * 0.556 * 54  # four digits at one and a half times 36 pt


@protects(pipeline.put_stamp)
def test_the_copy_says_what_it_is(desk):
    assert custom_properties(desk.adapted_file(desk.doc.p(PROSE))).get("handoutkit-look") == "large-print"


@protects(pipeline.set_title)
def test_the_heading_becomes_the_title(desk):
    desk.doc.title = "Document1"
    assert desk.adapted(desk.doc.p(PROSE)).title == "Ponds"


@protects(pipeline.unmark_false_headings)
def test_a_sentence_in_a_headings_style_is_no_heading(desk):
    paragraphs = desk.paragraphs(
        desk.doc.p("Spring", level=2), desk.doc.p(PROSE, level=2), desk.doc.p(PROSE * 2)
    )
    assert [paragraph.format.outline for paragraph in paragraphs] == [2, 0, 0]


@protects(pipeline.mark_header_rows)
def test_a_bold_first_row_is_marked_as_the_header(desk):
    doc = desk.doc
    rows = [[doc.p(doc.run(word, bold=True)) for word in ("Name", "Legs")], ["Newt", "Four"]]
    (table,) = desk.adapted(doc.p(PROSE), doc.table(rows, [100, 100], header=False)).tables
    assert [row.format.header for row in table.rows] == [True, False]


@protects(pipeline.set_type_size)
def test_small_text_grows(desk):
    (paragraph,) = desk.paragraphs(desk.doc.p(PROSE))
    assert paragraph.runs[0].format.size == 18


@protects(pipeline.set_font)
def test_a_serif_becomes_the_looks_font(desk):
    (paragraph,) = desk.paragraphs(desk.doc.p(desk.doc.run(PROSE, font="Georgia")))
    assert paragraph.runs[0].format.font == "Arial"


@protects(pipeline.set_emphasis)
def test_italics_become_bold(desk):
    (paragraph,) = desk.paragraphs(desk.doc.p(PROSE, desk.doc.run("never", italic=True)))
    assert [(run.format.bold, run.format.italic) for run in paragraph.runs] == [(False, False), (True, False)]


@protects(pipeline.lift_floating_objects)
def test_a_floating_picture_stands_in_the_line(desk):
    (picture,) = desk.adapted(desk.doc.p(PROSE, desk.doc.picture(at=(200, 0)))).drawings
    assert picture.position is None


@protects(pipeline.unframe_text)
def test_a_frame_stands_in_the_text(desk):
    path = desk.adapted_file(desk.doc.p(PROSE), desk.doc.framed("Remember your wellies"))
    assert "Remember your wellies" in paragraph_texts(path)
    assert "floating-object" not in {finding.rule for finding in handoutkit.check([path]).findings}


@protects(pipeline.set_spacing)
def test_tight_justified_lines_are_opened_up(desk):
    (paragraph,) = desk.paragraphs(desk.doc.p(PROSE, justified=True, exact=10))
    assert (paragraph.format.align, paragraph.format.line) == ("start", ("multiple", 1.25))


@protects(pipeline.fit_paper)
def test_wide_margins_give_their_room_to_larger_type(desk):
    page = desk.adapted(desk.doc.p(PROSE)).pages[0].format
    assert (page.left, page.right) == pytest.approx((MARGIN, MARGIN), abs=0.1)


@protects(pipeline.use_fewer_columns)
def test_narrow_columns_become_one(desk):
    desk.doc.columns = 3
    columns = desk.adapted(desk.doc.p(PROSE)).sections[0].columns
    assert columns is None or columns.format == 1


@protects(pipeline.turn_pages)
def test_the_page_turns_for_a_word_that_is_wider_than_it(desk):
    page = desk.adapted(desk.doc.p("Antidisestablishmentarianisms"), variant="giant").pages[0].format
    assert page.width > page.height


@protects(pipeline.fit_blocks)
def test_a_bullet_gets_room_before_its_text(desk):
    (item,) = desk.paragraphs(desk.doc.p(PROSE, bullet=True))
    assert item.format.left >= -item.format.first > (0.35 + 0.3) * EM  # the bullet, and more than a space


def test_tab_stops_move_right_as_the_type_grows(desk):
    (line,) = desk.paragraphs(desk.doc.p("Frog\tSpawn", tab=60))
    assert [tab.position for tab in line.format.tabs] == pytest.approx([120], abs=0.1)


def test_a_column_widens_for_its_word_and_a_fixed_row_may_grow(desk):
    (table,) = desk.adapted(desk.doc.table([["Metamorphosis", "Egg"]], [40, 140], exact=12)).tables
    assert table.format.columns[0] > 122  # the width of that word
    assert not table.rows[0].format.exact


def test_a_footer_keeps_clear_of_the_text(desk):
    desk.doc.footer = desk.doc.p("Science department")
    (footer,) = (flow for flow in desk.adapted(desk.doc.p(PROSE)).flows if flow.kind == "footer")
    assert footer.first.format.before >= 10


def test_a_file_in_large_type_already_gets_room_only_if_something_does_not_fit(desk):
    doc = desk.doc
    doc.size = 14
    fitting, cramped = (
        desk.adapted(doc.p("Look:"), doc.table([["Metamorphosis"]], [width]), variant="standard")
        for width in (200, 50)
    )
    assert (fitting.tables[0].format.columns, fitting.paragraphs[1].format.keep_with_next) == ((200,), False)
    assert cramped.tables[0].format.columns[0] > 95  # the width of that word


def test_room_to_write_that_was_typed_as_line_breaks_takes_less_than_half_a_page(desk):
    (question,) = desk.paragraphs(desk.doc.p("Why?" + "\n" * 60 + "How?"))
    assert 3 < question.text.count("\n") < 14  # a page has 27 lines


@protects(pipeline.fit_blanks)
def test_a_line_to_write_on_stays_one_line_and_a_gap_keeps_its_letters(desk):
    line, cloze = desk.paragraphs(
        desk.doc.p("_" * 85), desk.doc.p(f"A young frog is a {'_' * 14} for weeks.")
    )
    assert 440 <= line.text.count("_") * UNDERSCORE <= 482
    assert cloze.text.count("_") == 14


@protects(pipeline.fit_typed_gaps)
def test_gaps_close_in_a_line_that_now_wraps(desk):
    (line,) = desk.paragraphs(desk.doc.p(f"Name of the pond{' ' * 60}Date of the visit"))
    assert line.text == "Name of the pond   Date of the visit"


@protects(pipeline.tidy_breaks)
def test_empty_lines_before_a_page_break_cannot_make_a_blank_page(desk):
    doc = desk.doc
    paragraphs = desk.paragraphs(doc.p(PROSE), doc.p(), doc.page_break(), doc.p("Part two"))
    assert [(p.text, p.format.break_before) for p in paragraphs] == [
        (PROSE, False),
        ("Original page 2", True),
        ("Part two", False),
    ]


@protects(pipeline.keep_tasks_whole)
def test_a_lead_in_stays_with_what_it_announces_and_a_sum_stays_whole(desk):
    doc, text = desk.doc, desk.doc.p(PROSE * 3)
    sum_lines = (doc.p(doc.run(line, font="Courier New")) for line in ("  345", "+ 128", "-----"))
    paragraphs = desk.paragraphs(text, doc.p("Work this out:"), *sum_lines, doc.p("Part two", level=2), text)
    assert [p.format.keep_with_next for p in paragraphs[:5]] == [False, True, True, True, False]


@protects(pipeline.mark_old_places)
def test_a_mark_stands_where_the_second_page_began(desk):
    doc = desk.doc
    paragraphs = desk.paragraphs(doc.p(PROSE), doc.page_break(), doc.p("Part two"))
    assert [paragraph.text for paragraph in paragraphs] == [PROSE, "Original page 2", "Part two"]


@protects(pipeline.add_colour_cues)
def test_colours_that_mean_something_get_a_second_cue(desk):
    doc = desk.doc
    words = doc.p(doc.run("frog", colour="0000FF"), " and ", doc.run("reed", colour="FF0000"))
    *_, line = desk.paragraphs(doc.p("The animals are blue, and the plants are red."), words)
    assert len({(run.format.underline, run.format.doubled, run.format.boxed) for run in line.runs}) == 3


@protects(pipeline.print_running_once)
def test_a_long_footer_is_printed_once_at_the_end(desk):
    desk.doc.footer = desk.doc.p(f"Licence: {PROSE}")
    assert desk.paragraphs(desk.doc.p(PROSE))[-1].text == f"Licence: {PROSE}"


@protects(pipeline.number_pages)
def test_the_pages_of_a_longer_sheet_are_numbered(desk):
    document = desk.adapted(*[desk.doc.p(PROSE)] * 20)
    assert [p.text for flow in document.pages[0].running for p in flow.paragraphs] == ["Page 1 of 1"]


@protects(pipeline.list_options)
def test_options_stand_one_a_line_in_their_order(desk):
    rows = (desk.doc.p(row) for row in ("A) newt\tC) toad", "B) frog\tD) snail"))
    options = desk.paragraphs(desk.doc.p("Which has a shell?"), *rows)[1:]
    assert [option.text for option in options] == ["A) newt", "B) frog", "C) toad", "D) snail"]


@protects(pipeline.rewrap_sums)
def test_sums_that_stood_side_by_side_stand_fewer_across(desk):
    rows = (("  3456", "  2345", "  1234", "  9876"), ("+  111", "+  222", "-  333", "-  444"))
    lines = desk.paragraphs(
        *(desk.doc.p(desk.doc.run((" " * 12).join(row), font="Courier New")) for row in rows)
    )
    assert lines[0].text.split() == ["3456", "2345", "1234", "9876"]
    assert lines[1].text == "+  111    +  222    -  333    -  444"


@protects(pipeline.fit_code)
def test_deep_indents_in_code_give_way_before_it_wraps(desk):
    code = ("\t\tfor frog in pond:", "\t\t\t\tprint(frog.name, frog.age_in_days)")
    lines = desk.paragraphs(*(desk.doc.p(desk.doc.run(line, font="Courier New")) for line in code))
    assert [line.text for line in lines] == ["for frog in pond:", "  print(frog.name, frog.age_in_days)"]


@protects(pipeline.tabulate_typed_columns)
def test_typed_columns_that_no_longer_fit_become_a_table(desk):
    rows = ("the young of a frog or toad\t\twhat it eats in the first weeks of its life",) * 3
    assert [len(table.format.columns) for table in desk.adapted(*map(desk.doc.p, rows)).tables] == [2]


@protects(pipeline.enlarge_held_back_pictures)
def test_a_long_thin_picture_is_cut_into_strips_that_grow_with_the_text(desk):
    strips = desk.adapted(desk.doc.p(PROSE), desk.doc.p(desk.doc.picture((440, 30)))).drawings
    assert [round(strip.format.height) for strip in strips] == [60, 60]
    assert sum(strip.format.width for strip in strips) > 880  # they overlap


@protects(pipeline.indent_verse)
def test_what_runs_over_in_verse_is_indented(desk):
    verse = (
        "The heron stands all morning in the muddy shallows of the weir,",
        "and waits",
        "and does not stir",
    )
    lines = desk.paragraphs(desk.doc.p("\n".join(verse)))
    assert [(line.text, line.format.left == -line.format.first > EM) for line in lines] == [
        (v, True) for v in verse
    ]


@protects(pipeline.glue_phrases)
def test_a_number_keeps_its_unit(desk):
    (line,) = desk.paragraphs(desk.doc.p("Wait 10 s, then add 5 ml of water."))
    assert line.text == "Wait 10\xa0s, then add 5\xa0ml of water."


@protects(pipeline.fit_spaces)
def test_room_to_write_takes_less_than_half_a_page(desk):
    paragraphs = desk.paragraphs(desk.doc.p("Why?"), *[desk.doc.p()] * 40, desk.doc.p("How?"))
    assert 3 < sum(not paragraph.text for paragraph in paragraphs) < 14  # a page has 27 lines


@protects(pipeline.repeat_word_banks)
def test_a_bank_of_words_stands_on_each_page_of_its_text(desk):
    bank = "spawn, tadpole, froglet, pond"
    paragraphs = desk.paragraphs(desk.doc.p(bank), *[desk.doc.p(f"{PROSE} Each is a ________ then.")] * 12)
    assert [p.format.break_before for p in paragraphs if p.text == bank] == [False, True]


@protects(pipeline.keep_concealed)
def test_a_white_answer_leaves_a_gap(desk):
    (paragraph,) = desk.paragraphs(
        desk.doc.p("A young frog is a ", desk.doc.run("tadpole", colour="FFFFFF"), ".")
    )
    assert paragraph.text == "A young frog is a ______."


@protects(pipeline.keep_links_of_boxes)
def test_the_words_of_a_linked_box_are_still_a_link(desk):
    box = desk.doc.patch((160, 30), (100, 0), desk.doc.p("All about newts"), linked=True)
    (run,) = [run for p in desk.paragraphs(desk.doc.p("More:", box)) for run in p.runs if "newts" in run.text]
    assert run.link is not None
    assert {"link", "https://example.org"} & set(run.link.attrib.values())


@protects(pipeline.leave_template)
def test_a_template_cannot_put_its_styles_back(desk):
    desk.doc.follows_template = True
    markup = everything_in(desk.adapted_file(desk.doc.p(PROSE)))
    assert "linkStyles" not in markup
    assert "school.ott" not in markup


@protects(pipeline.set_script_fonts)
def test_other_scripts_get_a_plain_font_of_their_own(desk):
    texts = ("צפרדע בבריכה", "池のかえる", "池", "กบในสระ")
    formats = [p.runs[0].format for p in desk.paragraphs(*map(desk.doc.p, texts))]
    assert [f.font_complex or f.font_asian for f in formats] == ["Arial", "Yu Gothic", "Yu Gothic", "Tahoma"]


@protects(pipeline.set_colours)
def test_grey_text_turns_black(desk):
    (paragraph,) = desk.paragraphs(desk.doc.p(desk.doc.run(PROSE, colour="999999")))
    assert paragraph.runs[0].format.colour == "000000"


def test_thin_borders_take_the_looks_weight(desk):
    markup = everything_in(desk.adapted_file(desk.doc.table([["Newt"]], [100])))
    assert 'w:val="single" w:sz="18"' in markup or "2.25pt solid" in markup


@pytest.mark.parametrize("step", sorted(STEPS, key=str), ids=lambda step: step.__name__)
def test_a_steps_test_fails_without_it(step, tmp_path, monkeypatch):
    def without_it(steps):
        return tuple(other for other in steps if other is not step)

    monkeypatch.setattr(pipeline, "EXPORT_STEPS", tuple(map(without_it, pipeline.EXPORT_STEPS)))
    for name in GROUPS:
        monkeypatch.setattr(pipeline, name, without_it(getattr(pipeline, name)))
    test = TESTS[step]
    with pytest.raises(AssertionError):
        test(Desk(Docx(), tmp_path))
