"""The exact results of sums. No float is used, so 0.1 + 0.2 is 0.3."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv
from typing import NamedTuple

from handoutkit.content.nodes import Operation

_OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}


class Result(NamedTuple):
    value: Fraction
    remainder: int = 0


def work_out(numbers: Sequence[Fraction], operation: Operation, with_remainder: bool) -> Result:
    """`with_remainder` is for whole numbers, which are divided without going on into decimals."""
    if operation == "÷" and with_remainder:
        quotient, remainder = divmod(int(numbers[0]), int(numbers[1]))
        return Result(Fraction(quotient), remainder)
    return Result(reduce(_OPERATIONS[operation], numbers))


def decimal_places(value: Fraction) -> int | None:
    """How many it takes to write it exactly. None if its decimals never end."""
    most = value.denominator.bit_length()
    return next((places for places in range(most + 1) if 10**places % value.denominator == 0), None)
