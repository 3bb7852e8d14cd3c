"""The fence `sums`: sums to be worked in columns."""

import re
from collections.abc import Sequence

from handoutkit.content.nodes import ColumnSums, Emphasis, ItemList, Keyed, Passage, Sum, Words
from handoutkit.content.symbols import our_words
from handoutkit.games.arithmetic import Operation, Result, decimal_places, work_out
from handoutkit.numerals import Numerals
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.typed import Line, TypedFence, first_number, without_markers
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
_ROUNDED_PLACES = 3  # shown beside a result whose decimals never end


def read(fence: TypedFence) -> Keyed | None:
    if not fence.holds(len(fence.lines), 1, MOST_SUMS, "sums"):
        return None
    typed = [(line, terms) for line in without_markers(fence.lines) if (terms := _terms(line, fence))]
    mark, doubtful = decimal_mark(
        (number for _, terms in typed for number in terms[::2]), fence.source.language
    )
    if doubtful:
        line = next(line for line, _ in typed if doubtful in line.text)
        advice = 'if the comma is a decimal one, put a line like "language: de" at the top of the file'
        fence.source.warn(line.number, f"{doubtful} is read as {doubtful.replace(',', '')}", advice)
    worked = [done for line, terms in typed if (done := _worked(line, terms, mark, fence))]
    if fence.is_wrong:
        return None
    start = first_number(fence.lines)
    key = ItemList(start, tuple((answer,) for _, answer in worked), Numerals(after=")"))
    return Keyed(ColumnSums(start, tuple(question for question, _ in worked), mark), (key,), name="Sums")


def _terms(line: Line, fence: TypedFence) -> list[str]:
    """Its numbers, with the signs between them. Nothing if it is no sum that can be set in columns."""
    name = f'"{excerpt(line.text)}"'
    if not (found := _SUM.fullmatch(" ".join(line.text.split()))):
        has_answer = _SUM.fullmatch(line.text.partition("=")[0])
        advice = (
            "leave out the answer, which is worked out for you" if has_answer else 'write it like "348 + 276"'
        )
        fence.error(
            line.number,
            f"{name} is not a sum to set in columns",
            f"{advice}, with +, -, x or /" if not has_answer else advice,
        )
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
    else:
        return terms
    return []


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
    is_whole = not any(number.places or number.currency for number in numbers)
    result = work_out([number.value for number in numbers], operation, with_remainder=is_whole)
    sign = terms[1] if terms[1] in _PRINTED_AS_TYPED else operation
    question = Sum(tuple(write_number(number, mark) for number in numbers), operation, sign)
    answer = our_words(_written(result, numbers, operation, mark), Emphasis.STRONG)
    return question, Passage((Words(f" {sign} ".join(question.numbers) + " = "), *answer))


def _written(result: Result, numbers: Sequence[Number], operation: Operation, mark: str) -> str:
    """In the manner of the sum's own numbers. Money keeps its pence, unless it is divided by money."""
    money = [number for number in numbers if number.currency]
    money = [] if operation == "÷" and numbers[1].currency else money
    places = decimal_places(result.value)
    least = max((number.places for number in money), default=0)
    least = 2 if money and places else least
    grouping = max(number.grouping for number in numbers)
    shown = Number(result.value, max(places or 0, least), money[0].currency if money else "", grouping)
    if places is None:
        rounded = write_number(shown._replace(places=_ROUNDED_PLACES), mark)
        return f"{shown.currency}{result.value}, or about {rounded}"
    return write_number(shown, mark) + (f" remainder {result.remainder}" if result.remainder else "")
