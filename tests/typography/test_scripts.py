import pytest

from handoutkit.typography.scripts import directional_runs, family_of, runs_right_to_left


@pytest.mark.parametrize(
    ("family", "texts"),
    [
        ("western", ["frog", "Ωμέγα", "Привет", "3 × 4 → 12 · ✓", "ﬁsh"]),
        ("complex", ["שלום", "مرحبا", "؟", "हिन्दी", "தமிழ்", "ไทย", "မြန်မာ", "བོད", "frog ضفدع"]),
        ("asian", ["汉字", "𠮷", "かな", "한국어", "。", "１２"]),
    ],
)
def test_each_script_is_in_its_family(family, texts):
    assert {family_of(text) for text in texts} == {family}


def test_the_first_letter_gives_the_direction():
    assert [runs_right_to_left(text) for text in ("1. שלום frog", "frog שלום", "12")] == [True, False, False]


def test_vowel_marks_and_punctuation_run_with_their_script():
    runs = list(directional_runs("Say مَرحَبًا، يا صديق؟ to Zoë", right_to_left=False))
    assert "".join(text for text, is_right in runs if is_right) == "مَرحَبًا، يا صديق؟"
    assert "".join(text for text, _ in runs) == "Say مَرحَبًا، يا صديق؟ to Zoë"
