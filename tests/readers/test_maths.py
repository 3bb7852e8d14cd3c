"""Maths, gaps, tick boxes and raised text, and what only looks like them."""

import pytest

from handoutkit.content.nodes import Emphasis, Equation, Gap, Words, plain_text
from handoutkit.maths import Accent, Brackets, Fraction, Matrix, Root, Scripts, Token
from support.activities import FIRST_LINE, fence, only_block, read


def n(text):
    return (Token("number", text),)


X = (Token("letter", "x"),)


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        (r"\frac{3}{4}", (Fraction(n("3"), n("4")),)),
        (r"\frac 3 14", (Fraction(n("3"), n("14")),)),
        (r"x_1^2", (Scripts(X, n("1"), n("2")),)),
        (r"x^10", (Scripts(X, high=n("10")),)),
        (r"\sqrt 16", (Root(n("16")),)),
        (r"\sqrt[3]{x}", (Root(X, n("3")),)),
        (r"\pi\Omega", (Token("letter", "π"), Token("letter", "Ω"))),
        (r"\vec{x}", (Accent(X, "arrow"),)),
        (r"1,250.5", n("1,250.5")),
        (r"(\frac12)^2", (Scripts((Brackets("(", (Fraction(n("1"), n("2")),), ")"),), high=n("2")),)),
        (r"\binom{x}{2}", (Brackets("(", (Matrix(((X,), (n("2"),)), ("center",)),), ")"),)),
    ],
)
def test_latex_gives_the_parts_of_an_equation(typed, row):
    assert only_block(f"${typed}$").inlines == (Equation(row),)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("$1 1/2$", "1 1/2"),
        ("$50% + 25%$", "50% + 25%"),
        ("$5 cm$", "5 cm"),
        ("$5 m s^{-1}$", "5 m s^(−1)"),
        (r"$7 \times 8 = $", "7 × 8="),
        ("$ 2x + 1 = 7 $", "2x + 1 = 7"),
        (r"\(3(x+2)\)", "3(x + 2)"),
        (r"\[ y = x^2 \]", "y = x^2"),
        ("$Cl^-$", "Cl^−"),
        ("$Ca^2+$", "Ca^(2+)"),
        ("$<$", "<"),
        ("$xy - 1$", "xy − 1"),
        ("$A = {1, 2}$", "A = {1, 2}"),
        ("$frac{1}{2}x$", "(1/2)x"),
        ("$2 + _ = 5$", "2 + ___ = 5"),
        (r"$\sqrt[3]125$", "(3)√125"),
        (r"$\textcolor{red}{5}$", "5"),
        ("$10^-3$", "10^(−3)"),
        (r"$90^\circ$", "90°"),
        ("$3 + ____ = 7$", "3 + ____ = 7"),
        (r"$\{1, 0\}$", "{1, 0}"),
        (r"$ \frac{1}{0} $", "1/0"),
        (r"$2\frac{1}{3}$", "2 1/3"),
    ],
)
def test_maths_says_what_was_typed(typed, meant):
    (equation,) = only_block(typed).inlines
    assert equation.text.replace("\xa0", " ") == meant


@pytest.mark.parametrize(
    "typed",
    [
        "$2 and $5",
        "$____ + $____",
        "$____+$____=$____",
        "$3+$4=$____",
        "$5-$10, or $1.50/$2",
        "5$ and 6$, 7$,8$",
        "5 $ + 3 $ = 8 $",
        "US$5 or A$",
        "=$A$1+$B$2",
        "$HOME/$USER",
        "Prices: $, $$ and $$$",
        "2^3 + 4^2",
        "2^3+4^2",
        "x^a+y^b",
        "~5 to ~8",
        "~5-~8 and 5~10~15",
        "~~gone~~ ^_^",
        "$5 x 3 = $ ____",
        "=SUM($A1:$B1)",
        "$5=$",
        "(x^2)^n and a^m.a^n",
        "A~C,D~F",
    ],
)
def test_money_and_typed_powers_stay_text(typed):
    inlines = only_block(typed).inlines
    assert plain_text(inlines) == typed
    assert all(isinstance(i, Gap) or (isinstance(i, Words) and not i.emphasis) for i in inlines)


def test_money_may_stand_beside_maths():
    inlines = only_block(r"Take $\frac{1}{2}$ of $8 and \$x$.").inlines
    assert [type(inline) for inline in inlines] == [Words, Equation, Words]
    assert inlines[2].text == " of $8 and $x$."


def test_two_dollars_give_maths_a_line_of_its_own():
    assert plain_text(only_block("Solve $$x = 1$$ for x.").inlines) == "Solve \nx = 1\nfor x."
    assert only_block("$$\nx\n$$").inlines == (Equation(X),)


@pytest.mark.parametrize(
    "typed",
    [
        r"$\foo{1}$",
        r"$\frac{1}$",
        r"$\cancel{3}$",
        r"$a^2\\b$",
        "$" + "x+" * 400 + "1$",
        r"\frac{1}{2}",
    ],
)
def test_maths_that_cannot_be_set_stays_as_typed_with_a_warning(typed):
    content = read(f"First line.\n{typed}")
    assert plain_text(content.player_pages[0].blocks[0].inlines).endswith(typed)
    ((line, message),) = [(warning.line, warning.message) for warning in content.warnings]
    assert line == FIRST_LINE + 1 and "printed as it was typed" in message


def test_past_the_limit_maths_stays_as_typed():
    content = read("\n\n".join(["$x$"] * 2002))
    assert [type(block.inlines[0]) for block in content.player_pages[0].blocks[1999:]] == [
        Equation,
        Words,
        Words,
    ]
    assert ["limit of 2,000" in warning.message for warning in content.warnings] == [True]


@pytest.mark.parametrize(
    ("typed", "raised", "lowered"),
    [
        ("H~2~O and cm^3^", ["3"], ["2"]),
        ("C~6~H~12~O~6~", [], ["6", "12", "6"]),
        ("^14^C, 1^st^ and 10^-3^", ["14", "st", "−3"], []),
        ("SO~4~^2-^ and **Na^+^**", ["2−", "+"], ["4"]),
    ],
)
def test_text_is_raised_and_lowered(typed, raised, lowered):
    for inlines in (only_block(typed).inlines, only_block(fence("cards", typed)).labels[0]):
        assert [i.text for i in inlines if Emphasis.RAISED in i.emphasis] == raised
        assert [i.text for i in inlines if Emphasis.LOWERED in i.emphasis] == lowered


def test_a_gap_keeps_its_width_but_code_has_none():
    assert only_block("A ______ `____`").inlines == (
        Words("A "),
        Gap(6),
        Words(" "),
        Words("____", Emphasis.CODE),
    )


def test_a_box_takes_the_place_of_a_bullet():
    lists = read("- [ ] hat\n- [] coat\n- plain\n- [x] done").player_pages[0].blocks
    found = [(items.box, [plain_text(item[0].inlines) for item in items.items]) for items in lists]
    assert found == [("empty", ["hat", "coat"]), ("", ["plain"]), ("ticked", ["done"])]


def test_a_box_before_a_sign_is_a_missing_number():
    (items,) = read("1. [ ] + 4 = 9\n2. [x] is 3").player_pages[0].blocks
    assert [plain_text(item[0].inlines) for item in items.items] == ["[ ] + 4 = 9", "[x] is 3"]
