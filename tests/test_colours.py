import pytest
from hypothesis import given
from hypothesis import strategies as st

from handoutkit.colours import BLACK, WHITE, contrast, shifted

colours = st.binary(min_size=3, max_size=3).map(lambda rgb: rgb.hex().upper())


@given(colours, colours)
def test_a_shifted_colour_has_the_contrast_or_is_as_near_as_can_be(colour, against):
    best = max(contrast(BLACK, against), contrast(WHITE, against))
    assert contrast(shifted(colour, against, 7), against) >= min(7, best)


@pytest.mark.parametrize(("colour", "against"), [("FF0000", WHITE), ("FFFF00", WHITE), ("0000FF", BLACK)])
def test_a_colour_is_shifted_no_further_than_it_must_be(colour, against):
    assert 7 <= contrast(shifted(colour, against, 7), against) < 8.5


def test_a_colour_with_enough_contrast_stays():
    assert shifted("000080", WHITE, 7) == "000080"
