import pytest

from handoutkit.typography.glue import glued


@pytest.mark.parametrize(
    "wanted",
    [
        "after 10~s, add 2.5~ml at 20~°C",
        "it is 10~000~km away",
        "so 3~+~4~=~____ here",
        "spell c~_~t and d~_~_~r",
        "☐~yes ☐~no",
        "☒~yes ☑~no",
        "Name it. [2~marks]",
        "Pourquoi~? Dis «~oui~».",
        "it is (3)~______ or ______~cm",
        "A ______ B~______ C~______",
        "In 1990 a man had 3 small sons",
    ],
)
def test_what_belongs_together_is_joined_and_nothing_else(wanted):
    assert glued(wanted.replace("~", " ")) == wanted.replace("~", "\xa0")


def test_a_sum_that_no_line_could_hold_may_break_after_its_signs():
    assert glued("120 + 130 + 140 + 150").split(" ") == ["120\xa0+", "130\xa0+", "140\xa0+", "150"]
