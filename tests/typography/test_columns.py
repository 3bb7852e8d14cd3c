import pytest

from handoutkit.typography.columns import Column, size_columns

LABEL, PROSE = Column(least=20, at_ease=30, preferred=1), Column(least=40, at_ease=200, preferred=3)


@pytest.mark.parametrize(
    ("total", "widths"),
    [
        (400, (100, 300)),  # as preferred
        (232, (32, 200)),  # prose stays at ease
        (100, (30, 70)),  # the label is eased first
        (60, (20, 40)),  # whole words
        (30, (10, 20)),  # too narrow for both alike
    ],
)
def test_whole_words_come_first_then_ease_then_proportion(total, widths):
    assert size_columns([LABEL, PROSE], total) == pytest.approx(widths)
