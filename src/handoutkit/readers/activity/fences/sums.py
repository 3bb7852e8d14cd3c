"""The fence `sums`: sums to be worked in columns."""

import re
from collections.abc import Sequence

from handoutkit.content.nodes import ColumnSums, Emphasis, ItemList, Keyed, Operation, Passage, Sum, Words
from handoutkit.content.symbols import our_words
from handoutkit.games.arithmetic import Result, decimal_places, work_out
from handoutkit.numerals import Numerals
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.markers import MARKED, first_number, without_markers
from handoutkit.readers.activity.fences.typed import Line, TypedFence
from handoutkit.readers.activity.fences.written_numbers import (
    NUMBER,
    Number,
    decimal_mark,
    read_number,
    write_number,
)
from handoutkit.readers.activity.limits import LONGEST_NUMBER, MOST_NUMBERS_IN_A_SUM, MOST_SUMS

_OPERATIONS: dict[str, Operation] = {
    "+": "+",
    **dict.fromkeys("-−–—", "−"),
    **dict.fromkeys("xX×*·⋅", "×"),
    **dict.fromkeys("/÷:", "÷"),
}
_PRINTED_AS_TYPED = "·⋅:"  # as they are taught in some countries
_SIGN = rf"\s*([{re.escape(''.join(_OPERATIONS))}])\s*"
_SUM = re.compile(rf"(?P<sum>{NUMBER}(?:{_SIGN}{NUMBER})+)\s*(?:=[\s_?.…]*)?")
_ROUNDED_PLACES = 3  # beside a result whose decimals never end, after any zeros that it starts with
_PLACES_OF_MONEY = 2


def read(fence: TypedFence) -> Keyed | None:
    if not fence.holds(len(fence.lines), 1, MOST_SUMS, "sums"):
        return None
    start = first_number(fence.lines)
    lines = without_markers(fence.lines, fence, start=start)
    typed = [(line, terms) for line in lines if (terms := _terms(line, fence))]
    numbers = (number for _, terms in typed for number in terms[::2])
    mark, doubtful = decimal_mark(numbers, fence.source.language)
    if doubtful:
        _warn_of_reading(doubtful, mark, next(line for line in lines if doubtful in line.text), fence)
    worked = [done for line, terms in typed if (done := _worked(line, terms, mark, fence))]
    if fence.is_wrong:
        return None
    key = ItemList(start, tuple((answer,) for _, answer in worked), Numerals(after=")"))
    return Keyed(ColumnSums(start, tuple(question for question, _ in worked), mark), (key,), name="Sums")


def _warn_of_reading(number: str, mark: str, line: Line, fence: TypedFence) -> None:
    reading = "a number with three decimals" if mark in number else re.sub("[.,]", "", number)
    advice = 'if that is wrong, write all decimals alike, and state the language, as in "language: de"'
    fence.source.warn(line.number, f"{number} is read as {reading}", advice)


def _terms(line: Line, fence: TypedFence) -> list[str]:
    """Its numbers, with the signs between them. Nothing if it is no sum that can be set in columns."""
    name, text = f'"{excerpt(line.text)}"', " ".join(line.text.split())
    if not (found := _SUM.fullmatch(text)):
        fence.error(line.number, f"{name} is not a sum to set in columns", _how_to_mend(text))
        return []
    terms = re.split(_SIGN, found["sum"])
    operations = [_OPERATIONS[sign] for sign in terms[1::2]]
    if len(operations) > 1 and set(operations) != {"+"}:
        advice = "split it into steps, or write it outside the fence as maths between dollars"
        fence.error(line.number, f"{name} has several signs, and only additions can share a column", advice)
    elif len(operations) >= MOST_NUMBERS_IN_A_SUM:
        fence.error(
            line.number, f"{name} is over the limit of {MOST_NUMBERS_IN_A_SUM} numbers", "split it in two"
        )
    elif max(sum(map(str.isdigit, term)) for term in terms) > LONGEST_NUMBER:
        fence.error(
            line.number, f"{name} has a number over the limit of {LONGEST_NUMBER} digits", "shorten it"
        )
    elif len(set(re.findall("[£$€]", text))) > 1:
        fence.error(line.number, f"{name} has two currencies", "use one")
    else:
        return terms
    return []


def _how_to_mend(text: str) -> str:
    if _SUM.fullmatch(text.partition("=")[0]):
        return "leave out the answer, which is worked out for you"
    if _SUM.fullmatch(re.sub(r"(?<=\d) ?(?!x)[a-z]+", "", text)):
        return "leave out the units, and name them in the question"
    if MARKED.fullmatch(text):
        return "leave out the number or letter before it, or number every line in order"
    return 'write it like "348 + 276", with +, -, x or /'


def _worked(line: Line, terms: Sequence[str], mark: str, fence: TypedFence) -> tuple[Sum, Passage] | None:
    numbers = [number for text in terms[::2] if (number := read_number(text, mark))]
    operation = _OPERATIONS[terms[1]]
    if len(numbers) < len(terms[::2]):
        message = f'the commas and points in "{excerpt(line.text)}" are unclear'
        fence.error(
            line.number, message, f'write decimals with "{mark}" in every sum, and leave thousands unmarked'
        )
        return None
    if operation == "÷" and not numbers[1].value:
        fence.error(line.number, f'"{excerpt(line.text)}" divides by zero', "change the second number")
        return None
    is_whole = not any(number.places or number.is_money for number in numbers)
    result = work_out([number.value for number in numbers], operation, with_remainder=is_whole)
    if result.remainder and not result.value:
        message = f'the key to "{excerpt(line.text)}" is 0 remainder {result.remainder}'
        fence.source.warn(line.number, message, f"for a decimal, write {terms[0]}{mark}0 / {terms[2]}")
    sign = terms[1] if terms[1] in _PRINTED_AS_TYPED else operation
    question = Sum(tuple(write_number(number, mark) for number in numbers), operation, sign)
    answer = our_words(_written(result, numbers, operation, mark), Emphasis.STRONG)
    return question, Passage((Words(f" {sign} ".join(question.numbers) + " = "), *answer))


def _written(result: Result, numbers: Sequence[Number], operation: Operation, mark: str) -> str:
    """In the manner of the sum's own numbers. Money stays money, unless it is divided by money."""
    money = [] if operation == "÷" and numbers[1].is_money else [n for n in numbers if n.is_money]
    value, places = result.value, decimal_places(result.value)
    exact = Number(value, places or 0, grouping=max(number.grouping for number in numbers))
    if money:
        has_pence = places != 0 or any(number.places for number in money)
        exact = exact._replace(
            currency=money[0].currency, places=max(exact.places, _PLACES_OF_MONEY * has_pence)
        )
    if places is not None and not (money and places > _PLACES_OF_MONEY):
        return write_number(exact, mark) + (f" remainder {result.remainder}" if result.remainder else "")
    zeros = len(str(int(1 / abs(value)))) - 1
    rounded = exact._replace(places=_PLACES_OF_MONEY if money else _ROUNDED_PLACES + zeros)
    in_full = str(value).join(exact.currency) if places is None else write_number(exact, mark)
    return f"{in_full}, or about {write_number(rounded, mark)}"
