"""Words of handoutkit's own on a learner's page, which export writes and adapt must know again."""

SHAPES_EXPLAINED = "A circle stands for 0, and a square for 1."
# What follows the circle and the square, from the fullest wording to the shortest.
LEGENDS = ((" circle is 0, ", " square is 1"), (" is 0, ", " is 1"), ("=0 ", "=1"))
_SHAPE_WORDS = {"zero": "circle", "one": "square", "digit": "shape"}


def part_caption(number: int, count: int) -> str:
    return f"Part {number} of {count}"


def position_heading(number: int) -> str:
    return f"Position {number}"


def short_position_heading(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def word_for_shapes(word: str) -> str:
    """The word for a learner who reads shapes: "Circles" for "Zeros"."""
    return _translate(word.replace("oes", "os"), _SHAPE_WORDS)


def word_for_digits(word: str) -> str:
    return _translate(word, {shape: digit for digit, shape in _SHAPE_WORDS.items()})


def _translate(word: str, dictionary: dict[str, str]) -> str:
    singular = word.lower().removesuffix("s")
    if singular not in dictionary:
        return word
    translated = dictionary[singular] + word.lower()[len(singular) :]
    return translated.capitalize() if word[0].isupper() else translated
