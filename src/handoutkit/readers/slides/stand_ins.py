"""Small drawings that text can stand for: a bullet, a tick box, an arrow or a fraction."""

from collections.abc import Sequence
from math import atan2, tau

from handoutkit.content.nodes import Equation, Inline, Words
from handoutkit.maths import Fraction, Token
from handoutkit.readers.slides.figures import is_bullet, is_slot
from handoutkit.readers.slides.items import Item
from handoutkit.typography.glue import NO_BREAK_SPACE

_ARROWS = "→↘↓↙←↖↑↗"  # clockwise
_BOX_TO_WRITE_IN = Token("text", f"[{NO_BREAK_SPACE * 5}]")


def stand_in_for(figure: Sequence[Item]) -> Inline | None:
    match sorted(figure, key=lambda item: item.seen.y):
        case [top, bar, bottom] if bar.is_rule and (over := _term(top)) and (under := _term(bottom)):
            return Equation((Fraction((over,), (under,)),))
        case [item] if is_bullet(item):
            is_empty = not item.fill or item.fill.colour == item.ground
            return Words(("☐" if item.is_box else "○") if is_empty else "•")
        case [Item(stroke=stroke) as line] if stroke and bool(stroke.starts_with) != bool(stroke.ends_with):
            (x, y), (tip_x, tip_y) = line.ends[:: -1 if stroke.starts_with else 1]
            direction = round(atan2(tip_y - y, tip_x - x) / tau * len(_ARROWS)) % len(_ARROWS)
            return Words(_ARROWS[direction]) if line.is_line else None
    return None


def _term(item: Item) -> Token | None:
    if is_slot(item):
        return _BOX_TO_WRITE_IN
    return Token("number", item.text) if item.text.isdecimal() else None
