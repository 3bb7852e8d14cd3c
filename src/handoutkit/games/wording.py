"""Numbers and symbols as they stand in a sentence."""

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def number_word(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def symbol(digit: str) -> str:
    return f"{{{digit}}}"


def plural(digit: str) -> str:
    return "{zeros}" if digit == "0" else "{ones}"


def amount(number: int, digit: str) -> str:
    """Such as "two {zeros}". A single digit is shown as its symbol, because "one one" would confuse."""
    return f"one {symbol(digit)}" if number == 1 else f"{number_word(number)} {plural(digit)}"
