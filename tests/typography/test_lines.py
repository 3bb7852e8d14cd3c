import pytest

from handoutkit.typography.lines import Span, break_lines, split_into_words, widest_word


def words_of(*texts, at_doubtful_breaks=False):
    """Each character is ten points wide."""
    return split_into_words((Span(text, lambda part: 10 * len(part)) for text in texts), at_doubtful_breaks)


def lines_of(text, characters, **indents):
    lines = break_lines(words_of(text), 10 * characters, **indents)
    return [text[line.start : line.stop] for line in lines]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a well-known fact", ["a", "well-", "known", "fact"]),
        ("pages 10-12", ["pages", "10-12"]),
        ("and/or ไทย", ["and/or", "ไทย"]),
        ("10\xa0cm", ["10\xa0cm"]),
        ("汉字 かな 한국어", ["汉", "字", "か", "な", "한국어"]),
    ],
)
def test_where_a_line_may_break(text, words):
    assert [word.text for word in words_of(text) if word.text] == words


def test_some_programs_also_break_after_a_slash_and_within_thai():
    words = words_of("and/or 3/4 ไทย", at_doubtful_breaks=True)
    assert [word.text for word in words if word.text] == ["and/", "or", "3/4", "ไ", "ท", "ย"]


def test_a_change_of_format_within_a_word_is_no_place_to_break():
    assert [word.text for word in words_of("un", "kind words")] == ["unkind", "words"]


def test_lines_take_what_fits_and_end_at_a_break():
    assert lines_of("one two three\nfour", 7) == ["one two", "three", "four"]
    assert lines_of("one two three", 7, first=10) == ["one", "two", "three"]


def test_a_word_that_is_wider_than_the_line_is_cut_and_nothing_is_lost():
    assert lines_of("a abcdefghijkl b", 5) == ["a", "abcde", "fghij", "kl b"]


def test_a_typed_blank_needs_only_a_few_ems():
    assert widest_word(words_of("Name: " + "_" * 80), lambda: 20) == 60
    assert widest_word(words_of("Metamorphosis " + "_" * 80), lambda: 20) == 130
