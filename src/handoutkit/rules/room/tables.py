"""Columns wide enough for their words, and rows tall enough for their lines."""

from collections.abc import Sequence

from handoutkit.office.model import Table
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.needs import LEAST_PADDING, Needs
from handoutkit.rules.room.ruler import Ruler

_TALLEST_WHOLE, _TALLEST_HEADER = 0.75, 0.3  # of the page
_LOWEST_CARD = 50
_MOST_ROW_GROWTH = 1.3


def fit_columns(table: Table, room: float, needs: Needs) -> Faults:
    """Columns keep their proportions as far as their words allow."""
    old, growth = table.format, needs.scope.growth
    for cell in table.cells:
        cell.format = cell.format._replace(no_wrap=False, turned=False)
    least = needs.of_columns(table, old.padding)
    is_inside = old.indent > -old.padding - 2 and old.indent + sum(old.columns) <= room + old.padding + 2
    is_wide_enough = all(width > need - 1.5 for width, need in zip(old.columns, least, strict=True))
    is_full = sum(old.columns) > room - 2 and old.padding < LEAST_PADDING + 0.1 and sum(least) > room
    if growth == 1 and is_inside and (is_wide_enough or is_full):
        return
    padding = old.padding if sum(least) <= room else min(old.padding, LEAST_PADDING)
    if padding != old.padding:
        least = needs.of_columns(table, padding)
    at_ease = needs.of_columns(table, padding, at_ease=True)
    total = min(room, max(sum(old.columns) * growth, sum(at_ease)))
    share = min((total - sum(least)) / max(sum(at_ease) - sum(least), 1), 1)
    floors = [low + (high - low) * max(share, 0) for low, high in zip(least, at_ease, strict=True)]
    columns = _shared_out(total, old.columns, floors)
    table.format = old._replace(
        columns=columns, padding=padding, indent=min(max(old.indent, 0), room - total)
    )
    yield from fixed([table], "refitted the columns of a table")


def fit_rows(table: Table, ruler: Ruler, growth: float) -> Faults:
    page = ruler.page_height(table.flow.page)
    widening = sum(table.format.columns) / sum(table.was.columns) if table.was.columns else 1
    cards_grew = False
    for row in table.rows:
        old = row.format
        content = ruler.content_height(row)
        cards_grew |= (
            old.exact and old.height > _LOWEST_CARD and (content > old.height or abs(widening - 1) > 0.02)
        )
        height = min(old.height * max(min(widening, growth, _MOST_ROW_GROWTH), 1), page * 0.8)
        row.format = old._replace(
            height=height if abs(height - old.height) > 1 else old.height,
            exact=False,
            whole=max(content, height) < page * _TALLEST_WHOLE,
            header=old.header and content < page * _TALLEST_HEADER,
        )
    if table.format.whole and ruler.height(table, 0) > page / 2:  # LibreOffice might cut it off
        table.format = table.format._replace(whole=False)
    if any(row.was.exact for row in table.rows):
        yield from fixed([table], "let rows of a fixed height grow")
    if cards_grew and len(table.rows) > 1:
        message = "cells of a fixed size, such as cards, have changed their size"
        yield from review(
            [table], message, "if they are printed on both sides, see that fronts and backs line up"
        )


def _shared_out(total: float, shares: Sequence[float], floors: Sequence[float]) -> tuple[float, ...]:
    """Widths in proportion to `shares`, but none below its floor, unless even the floors don't fit."""
    if sum(floors) >= total:
        return tuple(floor * total / sum(floors) for floor in floors)
    left, rest, scale = total, sum(shares), 0.0
    for floor, share in sorted(zip(floors, shares, strict=True), key=lambda pair: -pair[0] / pair[1]):
        scale = left / rest
        if share * scale >= floor:
            break
        left, rest = left - floor, rest - share
    return tuple(max(floor, share * scale) for floor, share in zip(floors, shares, strict=True))
