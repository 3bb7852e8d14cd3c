import pytest

from handoutkit.inputs.learner_names import LearnerNames

CLASS = [
    "Zoë Müller",
    "Okafor, Sam",
    "Mark Green",
    "Will O'Neill",
    "Ada van Dijk",
    "田中 花子",
    "Learner A",
    "Ada Li",
]
NAMES = LearnerNames(enumerate(CLASS, 2))


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Zoë Müller reading", "Row 2 reading"),
        ("MULLER, ZOE", "Row 2"),
        ("zoe\u0308_mueller_sums", "Row 2_sums"),
        ("sumsForZoe2", "sumsForRow 2 2"),
        ("zoemuller", "Row 2"),
        ("zmuller@school", "Row 2@school"),
        ("Sam's sums", "Row 3's sums"),
        ("sam okafor", "Row 3"),
        ("Okafors Heft", "Row 3 Heft"),
        ("green mark", "Row 4"),
        ("Mark spelling", "Row 4 spelling"),
        ("mark_spelling", "Row 4_spelling"),
        ("spelling for will", "spelling for Row 5"),
        ("ONEILL", "Row 5"),
        ("van Dijk", "Row 6"),
        ("田中花子さんの宿題", "Row 7さんの宿題"),
        ("Learner A sums", "Row 8 sums"),
        ("Ada and Sam", "Someone and Row 3"),
    ],
)
def test_a_name_is_found_however_it_is_written(text, hidden):
    assert NAMES.hide(text) == hidden


@pytest.mark.parametrize(
    "text",
    [
        "Samples of the same adaptation in Canada",
        "Green plants",
        "Mark scheme",
        "Will it float?",
        "You will get a mark",
        "The red van",
        "question mark",
        "Give each learner a card. A learner reads it.",
        "Fish O Rama",
        "花と田",
    ],
)
def test_ordinary_words_stay(text):
    assert NAMES.hide(text) == text


def test_an_author_is_never_an_ordinary_word():
    assert NAMES.hide("green", is_a_person=True) == "Row 4"


USERS = LearnerNames(
    enumerate(["Aisha Mary Khan", "Hall, Sam", "Ada van Dijk", "Ann Abbott", "Anna Lee-Wu"], 2)
)


@pytest.mark.parametrize(
    ("row", "names"),
    [
        (2, "akhan AKHAN amkhan khana aishak aishakhan"),
        (5, "aabbott"),
        (4, "avandijk adijk"),
        (6, "aleewu anna"),
    ],
)
def test_a_user_name_is_found(row, names):
    assert {USERS.hide(f"sums_{name}") for name in names.split()} == {f"sums_Row {row}"}


def test_a_user_name_that_is_a_word_counts_only_where_it_is_a_person():
    assert USERS.hide("Shall we sweep the halls?") == "Shall we sweep the halls?"
    assert USERS.hide("shall", is_a_person=True) == "Row 3"
    assert USERS.hide("shall09 and shall@school") == "Row 3 09 and Row 3@school"
