"""A workbook's numbers and dates as their cells show them, so that learner 0007 is not called 7."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_DIGITS = ("0", "#", "?")
_EXCELS_PRECISION = 15  # digits
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)  # enough digits for any float
_LONGEST_FORMAT = 255  # characters, as in Excel


def shown(value: float, code: str, epoch: datetime) -> str:
    """`code` is a format such as 0000 or dd/mm/yyyy. A rare one, or one that shows nothing, is not used."""
    plain = f"{value:.{_EXCELS_PRECISION}g}"
    if code == "General" or value < 0:
        return plain
    positive, *others = code[:_LONGEST_FORMAT].split(";")
    tokens = _TOKEN.findall(others[1] if value == 0 and len(others) > 1 else positive)
    kinds = {token[0].lower() for token in tokens}
    try:
        if kinds & set("ymdhs"):
            return _date(epoch + timedelta(seconds=round(value * 24 * 60 * 60)), tokens)
        if kinds & set("g@"):
            return "".join(plain if token[0] in "Gg@" else _literal(token) for token in tokens)
        is_rare = "e" in kinds or {"?", "/"} <= kinds or re.search(r"\[[<>=]", code)
        return plain if is_rare else _number(Decimal(plain), tokens).strip() or plain
    except (ArithmeticError, ValueError):  # no date or decimal is so large
        return plain


def _literal(token: str) -> str:
    """Colours and padding show nothing."""
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _number(value: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    places = sum(token in _DIGITS for token in after)
    rounded = _ROUNDING.quantize(value * 100 ** tokens.count("%"), Decimal(1).scaleb(-places))
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if whole and "," in before:
        whole = f"{int(whole):,}"
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    ending = "".join(_literal(token) for token in after if token not in _DIGITS)
    return _filled(before, whole) + f".{fraction}" * bool(fraction) + ending


def _filled(tokens: list[str], digits: str) -> str:
    """Digits take their places from the right, as in 000-000, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    parts = ["" if token == "," else _literal(token) for token in tokens]
    for index in reversed(places):
        parts[index], digits = (digits, "") if index == places[0] else (digits[-1:], digits[:-1])
    return "".join(parts)


def _date(moment: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y", "am/pm": "%p"}
    parts = []
    for token, code in zip(tokens, codes, strict=True):
        if code in names:
            parts.append(moment.strftime(names[code]))
        elif code[0] in numbers:
            parts.append(str(numbers[code[0]]).zfill(len(code)))
        else:
            parts.append(_literal(token))
        if code[0] == "h":  # after the hour, m is for minutes
            numbers["m"] = moment.minute
    return "".join(parts)
