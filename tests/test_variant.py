import pytest

from handoutkit import HandoutError, look
from handoutkit.colours import contrast


@pytest.mark.parametrize(
    ("name", "size", "spacing", "weight", "bold"),
    [
        ("standard", 14, 1.15, 1, False),
        ("large-print", 18, 1.25, 2.25, False),
        ("high-contrast", 14, 1.15, 3, True),
        ("extra-large", 24, 1.15, 2.25, True),
        ("giant", 36, 1.15, 3, True),
        ("dyslexia-friendly+large-print", 18, 1.5, 2.25, False),
        ("giant+large-print", 36, 1.25, 3, True),
    ],
)
def test_the_largest_of_each_measure_wins(name, size, spacing, weight, bold):
    variant = look(name)
    assert (variant.size, variant.line_spacing, variant.line_weight, variant.bold) == (
        size,
        spacing,
        weight,
        bold,
    )


def test_a_name_lists_variants_in_order_and_then_the_overrides():
    variant = look(
        "Shape_Markers + Large Print",
        size=22,
        bold=True,
        shapes=True,
        colours="Navy on cream",
        font="Verdana",
    )
    assert variant.name == "large-print+shape-markers-22pt-bold-shapes-navy-on-cream-verdana"


def test_contrast_follows_wcag():
    assert contrast("000000", "FFFFFF") == pytest.approx(21)
    assert contrast("000000", "FFFF00") == pytest.approx(19.6, abs=0.05)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("larg-print", {}, 'did you mean "large-print"'),
        ("dark+high-contrast", {}, "each have their own colours"),
        ("standard", {"size": 11.5}, "12 to 72"),
        ("standard", {"size": 73}, "12 to 72"),
        ("standard", {"size": float("nan")}, "12 to 72"),
        ("standard", {"colours": "red-on-white"}, "3.9:1"),
        ("standard", {"colours": "blak-on-white"}, 'did you mean "black"'),
        ("standard", {"font": "../x"}, "not a font name"),
    ],
)
def test_an_unusable_look_is_refused_with_its_cause(name, options, words):
    with pytest.raises(HandoutError, match=words):
        look(name, **options)
