from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from handoutkit import HandoutError, look
from handoutkit.content import nodes
from handoutkit.handouts.making import make
from handoutkit.handouts.orders import Order
from handoutkit.paper import A4
from handoutkit.readers.activity.reader import read_activity
from support.mutations import mutated

PLAYER = "# Player page: Play\n\nVisible words.\n\n"
EVERYTHING = """---
title: Café pairs
players: 2
---

# Player page: Play

Find {0011}, with two {zeros}.

1. One
   - Two

| Name | Answer |
|---|---|
| Zoë | |

```cards
2 x {01}
```

```board
2 x 3
```

```binary-puzzle
00..
...1
1.10
....
```

```line-question
0000 0001 0010 0011
```

# Teacher page: Key

Secret.
"""


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        path = tmp_path / "game.md"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_activity(path)

    return read_text


@pytest.fixture
def mistakes(read):
    def mistakes_in(text):
        with pytest.raises(HandoutError) as refusal:
            read(text)
        return refusal.value.problems

    return mistakes_in


def text_of(pages):
    return " ".join(nodes.plain_text((*page.title, *nodes.inlines_in(page.blocks))) for page in pages)


@pytest.mark.parametrize(
    "saved",
    [
        EVERYTHING.encode("utf-8-sig"),
        EVERYTHING.encode("utf-16"),
        EVERYTHING.encode("utf-16-le"),
        EVERYTHING.encode("cp1252"),
        EVERYTHING.replace("\n", "\r\n").encode(),
        EVERYTHING.replace("\n", "\r").encode(),
        EVERYTHING.replace("\n", " \t\n").encode(),
        EVERYTHING.replace(" ", "\xa0").encode(),
        EVERYTHING.replace("é", "e\u0301").encode(),
    ],
    ids=range(9),
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert replace(read(saved), warnings=()) == read(EVERYTHING)


@pytest.mark.parametrize(
    "heading",
    [
        "# Teacher page: Key",
        "#Teacher page",
        "### TEACHER'S PAGE - key",
        "## Teacher notes",
        "**Teacher page: Key**",
        "Teacher page\n============",
        "# Techer page: Key",
        "## Techer page: Key",
        "> # Teacher page",
        "# Answers",
        "#answers",
        "#teacher page",
    ],
)
def test_whatever_looks_like_a_teachers_heading_ends_the_player_page(read, heading):
    activity = read(f"{PLAYER}{heading}\n\nSecret words.\n")
    assert "Secret" not in text_of(activity.player_pages)
    assert "Secret words." in text_of(activity.teacher_pages)


def test_text_under_no_heading_goes_to_the_teacher_with_a_warning(read):
    activity = read(f"Secret words.\n\n{PLAYER}")
    assert "Secret" in text_of(activity.teacher_pages)
    assert [warning.line for warning in activity.warnings] == [1]


def test_a_subheading_that_promises_answers_gets_a_warning(read):
    (warning,) = read(f"{PLAYER}## Answers\n\nSeven.\n").warnings
    assert (warning.line, warning.message) == (5, 'the players will see "Answers"')


@pytest.mark.parametrize("text", ["<b>bold</b>", "fish &amp; chips", "=1+1", "2*3*4", "{two}"])
def test_text_stays_text(read, text):
    assert text in text_of(read(f"{PLAYER}{text}\n").player_pages)


def test_only_braces_are_symbols(read):
    inlines = nodes.inlines_in(read(f"{PLAYER}In 10 minutes, find {{10}}.").player_pages[0].blocks)
    assert [inline.text for inline in inlines if isinstance(inline, nodes.Symbol)] == ["10"]


def test_every_mistake_is_reported_at_once_with_its_line_and_remedy(mistakes):
    lines = [
        "# Player page: Play",
        "![](gone.png)",
        "",
        "| a | b |\n|---|---|\n| 1 |",
        "",
        "```binary-puzzle\n000.\n....\n....\n....\n```",
        "```binary-puzzle\n00..\n...\n....\n....\n```",
        "```cards\nowl",
    ]
    found = mistakes("\n".join(lines))
    expected = ["no description", "missing", "1 cells", "no solution", "3 cells", "closed"]
    assert [problem.line for problem in found] == [2, 2, 6, 8, 16, 20]
    assert all(words in problem.message for words, problem in zip(expected, found, strict=True))
    assert all(problem.advice and problem.file.endswith("game.md") for problem in found)


def test_a_file_with_no_player_page_is_refused_with_an_example(mistakes):
    assert "# Player page: How to play" in str(mistakes("Just words.")[0])


def test_a_puzzle_with_two_solutions_gets_a_warning(read):
    activity = read(f"{PLAYER}```binary-puzzle\n00..\n.1..\n1.10\n..0.\n```")
    assert "more than one solution" in activity.warnings[0].message


@pytest.mark.parametrize(
    ("address", "words"), [("https://example.org/a.png", "not fetched"), ("../a.png", "outside")]
)
def test_pictures_come_only_from_the_files_own_folder(mistakes, address, words):
    assert words in mistakes(f"{PLAYER}![A kite]({address})")[0].message


def nested(depth):
    return "".join(f"{'  ' * level}- item\n" for level in range(depth))


PUZZLE = "```binary-puzzle\n00..\n...1\n1.10\n....\n```\n"


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        (nested(20), nested(21), "20 deep"),
        (PUZZLE * 500, PUZZLE * 501, "500 puzzles"),
        ("```cards\n2000 x a\n```", "```cards\n2001 x a\n```", "2,000 cards"),
        ("```board\n26 x 26\n```", "```board\n27 x 2\n```", "26 x 26"),
        (" " * (2**21 - 100), " " * 2**21, "2 MB"),
    ],
    ids=["nesting", "puzzles", "cards", "board", "size"],
)
def test_a_limit_is_named_and_input_within_it_works(read, mistakes, within, past, limit):
    assert read(PLAYER + within).player_pages
    assert limit in str(mistakes(PLAYER + past)[0])


def test_a_picture_past_the_limit_is_refused(mistakes, tmp_path):
    Image.new("1", (10_001, 10_000)).save(tmp_path / "huge.png")
    assert "100 megapixels" in mistakes(f"{PLAYER}![A kite](huge.png)")[0].message


def test_a_mangled_file_is_exported_or_refused_clearly(read, fuzz_rounds):
    for seed in range(fuzz_rounds):
        try:
            activity = read(mutated(EVERYTHING.encode(), Random(seed)))
        except HandoutError as refusal:
            assert all(problem.file and problem.advice for problem in refusal.problems)
        else:
            for audience in ("players", "teacher"):
                assert len(make(Order(activity, look(shapes=True), A4, ("docx",), audience)).files) == 1


@pytest.mark.parametrize(("mode", "clear"), [("RGB", (0, 0, 0)), ("L", 0), ("P", 0)])
def test_a_colour_that_a_picture_names_as_see_through_prints_white(read, tmp_path, mode, clear):
    Image.new(mode, (8, 8)).save(tmp_path / "clear.png", transparency=clear)
    (block,) = read(b"# Player page: Look\n\n![Nothing at all](clear.png)\n").player_pages[0].blocks
    assert Image.open(BytesIO(block.inlines[0].data)).getextrema() == ((255, 255),) * 3
