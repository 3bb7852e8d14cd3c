"""The worksheet fences: what they give, their keys, and their mistakes."""

from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handoutkit.content import nodes
from handoutkit.content.audience import part_for
from handoutkit.content.nodes import Emphasis, Gap, inlines_in, plain_text
from support.activities import FIRST_LINE, errors, fence, only_block, read, text_of
from support.files import SAMPLES

WORDS = st.text("abcdefgh", min_size=3, max_size=8)


def texts(labels):
    return [plain_text(label) for label in labels]


def key_lines(keyed):
    return [
        text_of(item[0]) for block in keyed.key if isinstance(block, nodes.ItemList) for item in block.items
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["shark", "* whale", "trout"],
        ["shark", "", "  *whale  ", "trout"],
        ["a) shark", "*b) whale", "c) trout"],
        ["A. shark", "B. *whale", "C. trout"],
        ["- shark", "- * whale", "- trout"],
        ["- shark", "* whale", "- trout"],
        ["a) shark", "* whale", "c) trout"],
        ["[ ] shark", "* [x] whale", "[ ] trout"],
        ["α) shark", "* β) whale", "γ) trout"],
        ["- [ ] shark", "- [x] whale", "- [ ] trout"],
    ],
)
def test_choices_are_read_however_they_are_marked(lines):
    keyed = only_block(fence("choices", *lines))
    assert [text_of(*item) for item in keyed.question.items] == ["shark", "whale", "trout"]
    assert [(key.numerals.label(key.start), text_of(key)) for key in keyed.key] == [("b)", "whale")]


def test_stars_of_emphasis_and_of_sums_mark_no_option():
    keyed = only_block(fence("choices", "*Hamlet*", "*3*4", "2*5", "* *Emma*"))
    assert [text_of(key) for key in keyed.key] == ["3*4", "Emma"]


def test_the_players_part_is_the_same_whichever_option_is_right():
    one, other = (read(fence("choices", *lines)) for lines in (["* yes", "no"], ["yes", "* no"]))
    assert part_for("players", one) == part_for("players", other)


def test_the_same_letter_again_and_again_gets_a_warning():
    (warning,) = read("\n\n".join([fence("choices", "* yes", "no")] * 4)).warnings
    assert "a) 4 times in a row" in warning.message


def test_a_key_repeats_its_question_with_the_authors_number():
    typed = f"6. Write your name.\n7. Tick one.\n\n{fence('choices', 'a', '* b')}\n\n{fence('sums', '1 + 1')}"
    _, question, _, heading, _ = part_for("teacher", read(typed)).pages[-1].blocks
    assert (text_of(question), text_of(heading)) == ("7. Tick one.", "Sums")


def test_a_key_is_found_by_its_section_its_number_and_its_last_words():
    typed = "## Part B\n\n**Question 9**\n\nTom has pets.\n\nHow many?\n\n| a |\n|---|\n| b |\n\n"
    typed += fence("choices", "1", "* 2")
    _, *asked, _ = part_for("teacher", read(typed)).pages[-1].blocks
    assert list(map(text_of, asked)) == ["Part B", "Question 9", "How many?"]


def test_gaps_have_one_width_and_the_key_has_the_full_text():
    keyed = only_block(
        fence("gaps", "1. An [[ox]] is no [[hippopotamus]].", r"2. $2x = [[\pi]]$", "---", "cat, dog")
    )
    assert len({inline.letters for inline in inlines_in(keyed.question.text) if isinstance(inline, Gap)}) == 1
    assert sorted(texts(keyed.question.bank)) == ["cat", "dog", "hippopotamus", "ox", "π"]
    assert not {"ox", "hippo", "π"} & set(text_of(*keyed.question.text).split())
    assert key_lines(keyed) == ["An ox is no hippopotamus.", "2x = π"]
    strong = [i.text for i in inlines_in(keyed.key) if getattr(i, "emphasis", None) == Emphasis.STRONG]
    assert strong == ["ox", "hippopotamus"]


@given(st.lists(WORDS, min_size=3, max_size=12, unique=True), st.integers(0, 3))
def test_a_bank_is_never_in_the_order_of_its_gaps(words, extras):
    keyed = only_block(fence("gaps", *(f"It is [[{word}]]." for word in words), "---", *"xyz"[:extras]))
    bank = texts(keyed.question.bank)
    assert sorted(bank) == sorted([*words, *"xyz"[:extras]])
    assert [word for word in bank if word in words] != words
    assert not any(word == offered for word, offered in zip(words, bank, strict=False))


@given(st.lists(WORDS, min_size=3, max_size=26, unique=True))
def test_nothing_stands_opposite_its_partner_and_the_key_finds_it(words):
    keyed = only_block(fence("match", *(f"{word} = {word.upper()}" for word in words)))
    right = texts(keyed.question.right)
    assert texts(keyed.question.left) == words
    assert not any(word.upper() == opposite for word, opposite in zip(words, right, strict=True))
    assert [right[ord(line[0]) - ord("A")].lower() for line in key_lines(keyed)] == words


@pytest.mark.parametrize(
    ("line", "left", "right"),
    [
        ("dog=puppy", "dog", "puppy"),
        ("dog => puppy", "dog", "puppy"),
        ("dog\tpuppy", "dog", "puppy"),
        ("$x + 1 = 3$ = two", "x + 1 = 3", "two"),
        (r"x \= 2 = two", "x = 2", "two"),
        ("x=2 = two", "x=2", "two"),
    ],
)
def test_a_pair_is_parted_at_its_own_sign(line, left, right):
    matching = only_block(fence("match", line, "cat = kitten")).question
    assert (texts(matching.left), set(texts(matching.right))) == ([left, "cat"], {right, "kitten"})


def test_a_description_that_names_its_partner_gets_a_warning():
    typed = fence("match", "![A fish](pictures/fish.png) = fish", "![A bright disc](pictures/sun.png) = sun")
    assert [warning.line for warning in read(typed, folder=SAMPLES).warnings] == [FIRST_LINE + 1]


@pytest.mark.parametrize(
    ("typed", "language", "result"),
    [
        ("0.1 + 0.2", "", "0.3"),
        ("348+276 =", "", "624"),
        ("1.10 + 2.90", "", "4"),
        ("3 - 5", "", "−2"),
        ("1.1 X 1.1", "", "1.21"),
        ("257 / 4", "", "64 remainder 1"),
        ("256 ÷ 4", "", "64"),
        ("0.3 / 0.1", "", "3"),
        ("1.0 / 3", "", "1/3, or about 0.333"),
        ("999999999999 * 999999999999", "", "999999999998000000000001"),
        ("12 + 30 + 400", "", "442"),
        ("£3.50 + £1.20", "", "£4.70"),
        ("£7 / 2", "", "£3.50"),
        ("£10 / 3", "", "£10/3, or about £3.33"),
        ("1.0 / 3000", "", "1/3000, or about 0.000333"),
        ("4,50 € + 1,25 €", "de", "5,75\xa0€"),
        ("1,250 + 3,400", "en-GB", "4,650"),
        ("1,250 + 3,400", "de", "4,65"),
        ("1.250 + 900", "de", "2.150"),
        ("0,1 + 0,2", "", "0,3"),
        ("12 500 - 500", "fr", "12\xa0000"),
    ],
)
def test_results_are_exact(typed, language, result):
    (line,) = key_lines(only_block(fence("sums", typed), language))
    assert line.partition(" = ")[2] == result


@given(*[st.decimals(0, 99999, places=2)] * 2, st.sampled_from("+-x"))
def test_results_agree_with_decimal_arithmetic(one, other, sign):
    (line,) = key_lines(only_block(fence("sums", f"{abs(one)} {sign} {abs(other)}")))
    expected = {"+": one + other, "-": one - other, "x": one * other}[sign]
    assert Decimal(line.partition(" = ")[2].replace("−", "-")) == expected


def test_a_comma_that_could_be_either_gets_a_warning():
    (warning,) = read(fence("sums", "1 + 1", "1,250 + 3")).warnings
    assert (warning.line, warning.message) == (FIRST_LINE + 2, "1,250 is read as 1250")


def places_of(word, rows):
    """Every set of cells that spells it, in eight directions."""
    cells = {(y, x): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    steps = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]
    lines = ([(y + n * dy, x + n * dx) for n in range(len(word))] for y, x in cells for dy, dx in steps)
    return {frozenset(line) for line in lines if "".join(cells.get(cell, " ") for cell in line) == word}


@st.composite
def unrelated_words(draw):
    alphabet = draw(
        st.sampled_from(["abcde", "abcdefghijklmnop", "αβγδεζηθ", "бвгдежз", "אבגדהוז", "山川日月火水"])
    )
    words = draw(st.lists(st.text(alphabet, min_size=3, max_size=10), min_size=1, max_size=14, unique=True))
    return [w for w in words if not any(w in o or w[::-1] in o for o in words if o != w)] or ["word"]


@given(unrelated_words())
def test_each_word_is_in_its_square_once_and_where_the_key_says(words):
    keyed = only_block(fence("word-search", *words))
    rows = keyed.question.rows
    assert {len(row) for row in rows} == {len(rows)}
    for word, line in zip(words, key_lines(keyed), strict=True):
        (cells,) = places_of(word.upper(), rows)
        (row, column), last = min(cells), max(cells)
        assert line == f"{word}: row {row + 1}, column {column + 1}, {'across' if last[0] == row else 'down'}"


@pytest.mark.parametrize(
    ("word", "language", "letters"),
    [("sea horse", "", "SEAHORSE"), ("Fuß", "de", "FUẞ"), ("kedi", "tr", "KEDİ"), ("किताब", "hi", "किताब")],
)
def test_a_word_has_a_cell_for_each_of_its_own_letters(word, language, letters):
    rows = only_block(fence("word-search", word), language).question.rows
    assert any(letters in "".join(row) for row in rows)
    assert "ि" not in {letter for row in rows for letter in row}


def test_a_word_within_another_is_found_there_with_a_warning():
    content = read(fence("word-search", "sun", "sunflower", "rose"))
    assert len(places_of("SUN", content.player_pages[0].blocks[0].question.rows)) == 1
    assert [warning.line for warning in content.warnings] == [FIRST_LINE + 1]


@given(st.integers(1, 35), st.integers(1, 4), st.integers(2, 4), st.integers(3, 20))
def test_bingo_cards_all_differ(cards, columns, rows, spare):
    items = [f"item{n}" for n in range(max(columns * rows + spare, 9))]
    keyed = only_block(
        fence("bingo", f"{cards} cards", f"{columns} x {rows}", *(f"{i} = call{i}" for i in items))
    )
    held = [frozenset(plain_text(cell) for row in card for cell in row) for card in keyed.question.cards]
    assert len(set(held)) == cards and {len(card) for card in held} == {columns * rows}
    assert set().union(*held) <= set(items)
    assert sorted(key_lines(keyed)) == sorted(f"call{item} → {item}" for item in items)


def test_every_card_that_can_differ_can_be_made():
    assert len(set(only_block(fence("bingo", "2x2, 15 Cards", *"abcdef")).question.cards)) == 15


@given(st.lists(WORDS, min_size=3, max_size=40, unique=True))
def test_dominoes_make_one_loop_and_are_not_printed_in_it(words):
    pieces = [
        texts(piece)
        for piece in only_block(fence("dominoes", *(f"{w}? = {w}" for w in words))).question.pieces
    ]
    following = {answer: question.rstrip("?") for answer, question in pieces}
    loop = [words[0]]
    while following[loop[-1]] != loop[0]:
        loop.append(following[loop[-1]])
    assert loop == words and len(pieces) == len(words)
    assert not any(one[1] == f"{other[0]}?" for one, other in pairwise(pieces))


@pytest.mark.parametrize("lines", [["A | B", " | "], ["| A | B |", "|---|---|", "| | |"]])
def test_a_board_takes_rows_of_labels(lines):
    assert [texts(row) for row in only_block(fence("board", *lines)).rows] == [["A", "B"], ["", ""]]


@pytest.mark.parametrize(
    ("name", "lines", "at", "words"),
    [
        ("choices", ["yes", "no"], 0, "no option is marked"),
        ("choices", ["* yes"], 0, "at least 2"),
        ("choices", ["* yes", "no", "yes"], 3, "twice"),
        ("choices", ["*", "no"], 1, "empty"),
        ("choices", ["* a", *map(str, range(26))], 0, "limit is 26"),
        ("gaps", ["No gap."], 0, "no gap"),
        ("gaps", ["A [[b]].", "An [[open] one."], 2, "not closed"),
        ("gaps", ["A [[ ]]."], 1, "no word"),
        ("gaps", ["[[a]] " * 61], 0, "limit is 60"),
        ("match", ["a = b", "alone"], 2, "not a pair"),
        ("match", ["a = b", "1 + 1 = 2 = two"], 2, "more than one ="),
        ("match", [f"{n} = {n}" for n in range(27)], 0, "limit is 26"),
        ("sums", ["1 + 1", "ten + 2"], 2, "not a sum"),
        ("sums", ["1 + 1 = 2"], 1, "leave out the answer"),
        ("sums", ["£3 + $4"], 1, "two currencies"),
        ("choices", ["Which one?", "* this", "that"], 1, "above a fence"),
        ("choices", ["Tick one.", "a) this", "* b) that"], 1, "above a fence"),
        ("sums", ["45p + 30p"], 1, "units"),
        ("gaps", ["A [[pond|lake]]."], 1, "several answers"),
        ("word-search", ["10 x 10", "cat"], 1, "no word"),
        ("word-search", ["cat dog hen cow"], 1, "one word"),
        ("sums", ["4 / 0"], 1, "by zero"),
        ("sums", ["1 + 2 x 3"], 1, "several signs"),
        ("sums", ["1.5 + 2,5"], 1, "unclear"),
        ("sums", ["1234567890123 + 1"], 1, "limit of 12"),
        ("sums", ["1 + 1"] * 101, 0, "limit is 100"),
        ("word-search", ["cat", "a" * 21], 2, "limit is 20"),
        ("word-search", ["cat", "x"], 2, "too short"),
        ("word-search", ["cat", "dog?"], 2, "no letter"),
        ("word-search", ["sun", "sunny", "sunset"], 1, "2 times"),
        (
            "word-search",
            [f"{'abcdefghij'[n % 10] * 10}{'klmn'[n // 10] * 10}" for n in range(40)],
            0,
            "fewer or shorter",
        ),
        ("bingo", ["3 x 3", "a"], 1, "how many cards"),
        ("bingo", ["16 cards", "2 x 2", *"abcdef"], 1, "at least 7 items"),
        ("bingo", ["101 cards", "2 x 2", "a"], 1, "limit of 100"),
        ("bingo", ["2 cards", "7 x 7", "a"], 1, "limit of 6 x 6"),
        ("bingo", ["1 card", "1 x 1", "a", "a"], 4, "twice"),
        ("dominoes", ["2 + 2 = 4", "1 + 1 = 2", "1 + 3 = 4"], 3, "loop"),
        ("dominoes", [f"{n} = {n}" for n in range(101)], 0, "limit is 100"),
        ("board", ["a | b", "c | d | e"], 2, "3 cells"),
    ],
)
def test_a_mistake_is_an_error_with_its_line_and_what_to_do(name, lines, at, words):
    (problem,) = errors(fence(name, *lines))
    assert problem.line == FIRST_LINE + at and problem.advice and words in str(problem)


@pytest.mark.parametrize(
    ("name", "meant"), [("math", "match"), ("patch", "match"), ("sums for monday", "sums")]
)
def test_a_name_close_to_a_new_fence_stays_code(name, meant):
    content = read(fence(name, "a = b"))
    assert content.player_pages[0].blocks[0].kind == "code"
    assert [f'did you mean "{meant}"' in warning.advice for warning in content.warnings] == [True]


def test_what_a_fence_keeps_for_its_key_gets_no_warning():
    typed = [
        fence("gaps", "Answer: [[12]]"),
        fence("word-search", "answers", "teacher"),
        fence("match", "answer = Antwort", "key = Schlüssel"),
    ]
    assert read("\n\n".join(typed)).warnings == ()


@pytest.mark.parametrize(
    "typed",
    [
        fence("choices", "shark", "* whale (correct)"),
        fence("choices", "shark", "* **whale**"),
        fence("choices", "* whale", "bat *", "shark"),
        fence("gaps", "A [[frog]].", "A [toad]."),
        fence("", "A", "A [[frog]]."),
        "Look.\n\n'''match",
        "Look.\n\n" + fence("", "match", "a = b"),
    ],
)
def test_an_answer_that_would_show_gets_a_warning(typed):
    assert {(w.line, "players will see" in w.message) for w in read(typed).warnings} == {
        (FIRST_LINE + 2, True)
    }


def test_numbers_that_do_not_count_up_belong_to_their_lines():
    options = only_block(fence("choices", "* 3. Oktober", "9. November")).question.items
    assert [text_of(*option) for option in options] == ["3. Oktober", "9. November"]
    matching = only_block(fence("match", "1. dog = b) puppy", "2. cat = a) kitten")).question
    assert sorted(texts(matching.left + matching.right)) == ["cat", "dog", "kitten", "puppy"]


def test_of_two_answers_the_right_one_is_not_always_the_other():
    banks = (only_block(fence("gaps", f"It is [[yes{n}]].", "---", "no")).question.bank for n in range(20))
    assert {texts(bank).index("no") for bank in banks} == {0, 1}
    kinds = ["even", "odd"] * 3
    right = only_block(fence("match", *(f"{n} = {kind}" for n, kind in enumerate(kinds)))).question.right
    assert {one == other for one, other in zip(kinds, texts(right), strict=True)} == {True, False}


@pytest.mark.parametrize(
    ("typed", "asked", "filled"),
    [
        ("Type `print([[x]])`", "Type print(______)", "Type print(x)"),
        ("$[[12]]$", "______", "12"),
        ("Pay $[[5]]+$[[6]]", "Pay $______+$______", "Pay $5+$6"),
        ("H~[[2]]~O", "H______O", "H2O"),
    ],
)
def test_a_gap_may_stand_in_code_maths_or_money(typed, asked, filled):
    keyed = only_block(fence("gaps", f"So: {typed}"))
    assert (text_of(*keyed.question.text), text_of(*keyed.key)) == (f"So: {asked}", f"So: {filled}")


def test_one_line_does_not_overrule_the_language_in_silence():
    (warning,) = read(fence("sums", "1.250 + 750", "2.5 + 1"), "de").warnings
    assert warning.message == "1.250 is read as a number with three decimals"


def test_two_short_words_of_a_large_alphabet_can_be_hidden():
    rows = only_block(fence("word-search", "日本", "東京")).question.rows
    assert [len(places_of(word, rows)) for word in ("日本", "東京")] == [1, 1]
