"""A chart, as a table of the data that is stored with it. Its workbook is never opened."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby, takewhile
from math import isfinite

from handoutkit.content.nodes import DataTable, Emphasis, Inlines, Passage, Prose, Words
from handoutkit.office.docx.names import A, C
from handoutkit.office.xml import PERCENT, Element, find, number
from handoutkit.readers.slides.markup import children

_DAY_ZERO, _LAST_DAY = date(1899, 12, 30), 2_900_000  # as spreadsheets count
_DIGITS = 12  # any more are the noise of binary fractions
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|[#0?][#0?,.]*(?:e[+-]0+)?|.', re.I)
_PLACES = re.compile(r"general|[#0?].*", re.I)
_INTRICATE = re.compile(r"[#0?].*,|\[[<>=].*|[s/]")  # thousands, a condition, seconds or a fraction


def chart_blocks(root: Element | None) -> Iterator[Prose]:
    """Nothing, if it has no data that can be read."""
    plot = find(root, C.chart, C.plotArea)
    series = [one for kind in children(plot) for one in children(kind, C.ser)]
    columns = [(_points(one, C.cat, C.xVal), _title(one), _points(one, C.val, C.yVal)) for one in series]
    if not any(values for _, _, values in columns):
        return
    if title := _title(find(root, C.chart, C.title)):
        yield Passage((Words(title, Emphasis.STRONG),))
    axes = [
        _title(find(axis, C.title)) for tag in (C.catAx, C.dateAx, C.valAx) for axis in children(plot, tag)
    ]
    across, *others = axes or [""]
    yield from (Passage((Words(title),)) for title in others if title)
    for labels, group in groupby(columns, lambda column: column[0]):
        alike = list(group)
        indices = sorted({*labels, *(index for _, _, values in alike for index in values)})
        rows = ([labels.get(i, str(i + 1)), *(values.get(i, "") for _, _, values in alike)] for i in indices)
        header = _cells([across, *(name for _, name, _ in alike)])
        yield DataTable(header, tuple(_cells([text or "–" for text in row]) for row in rows))


def _cells(texts: list[str]) -> tuple[Inlines, ...]:
    return tuple((Words(text),) if text else () for text in texts)


def _title(holder: Element | None) -> str:
    if (text := find(holder, C.tx)) is None:
        return ""
    lines = ["".join(typed.text or "" for typed in line.iter(A.t)) for line in text.iter(A.p)]
    return " ".join(lines or [value.text or "" for value in text.iter(C.v)]).strip()


def _points(series: Element, *tags: str) -> dict[int, str]:
    """Labels on several levels are joined, the outer one first."""
    found: dict[int, str] = {}
    for data in children(series, *tags):
        is_number = next(data.iter(C.numCache, C.numLit), None) is not None
        usual = data.findtext(f".//{C.formatCode}")
        for point in data.iter(C.pt):
            index, value = int(number(point.get("idx"))), point.findtext(C.v) or ""
            shown = _as_shown(value, point.get("formatCode") or usual or "") if is_number else value
            found[index] = f"{shown} {found.get(index, '')}".strip()
    return found


def _as_shown(stored: str, pattern: str) -> str:
    value = number(stored, default=float("inf"))
    if not isfinite(value):
        return stored
    codes = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", pattern).lower()
    if re.search("[dy]", codes) and 0 <= value < _LAST_DAY:
        return (_DAY_ZERO + timedelta(value)).isoformat()
    if "h" in codes:
        return "{}:{:02}".format(*divmod(round(value * 24 * 60), 60))
    return _with_units(value, pattern)


def _with_units(value: float, pattern: str) -> str:
    """As its first section says, so that a negative number has a minus and not brackets or a colour."""
    tokens = list(takewhile(lambda token: token != ";", _TOKEN.findall(pattern)))
    value *= PERCENT if "%" in tokens else 1
    places = [token for token in tokens if _PLACES.fullmatch(token)]
    if len(places) != 1 or any(map(_INTRICATE.fullmatch, tokens)):
        return f"{value:.{_DIGITS}g}" + "%" * ("%" in tokens)
    shown = (_digits(abs(value), token) if token in places else _literal(token) for token in tokens)
    return "-" * (value < 0) + "".join(shown).strip()


def _digits(value: float, places: str) -> str:
    """Never rounded, as a bar's length shows the whole value."""
    exact = Decimal(f"{value:.{_DIGITS}g}")
    wanted = places.lower().partition("e")[0].partition(".")[2].count("0")
    decimals = max(wanted, len(f"{exact:f}".partition(".")[2]))
    return f"{exact:.{decimals}f}"


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its locale
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")
