"""Words of handoutkit's own on a learner's page, which export writes and adapt must know again."""

SHAPES_EXPLAINED = "A circle stands for 0, and a square for 1."
# What follows the circle and the square, from the fullest wording to the shortest.
LEGENDS = ((" circle is 0, ", " square is 1"), (" is 0, ", " is 1"), ("=0 ", "=1"))


def part_caption(number: int, count: int) -> str:
    return f"Part {number} of {count}"


def position_heading(number: int) -> str:
    return f"Position {number}"


def short_position_heading(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"
