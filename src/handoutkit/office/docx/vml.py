"""Pictures and shapes as older versions of Word store them. Newer ones keep such a copy as a fallback."""

from collections.abc import Iterator
from typing import Literal

from handoutkit.colours import WHITE
from handoutkit.office.docx.names import FLOAT_ALIGNS, V, W
from handoutkit.office.docx.theme import NAMED_COLOURS
from handoutkit.office.formats import ROUND_SHARE, TIGHT_INSET, Position, Size
from handoutkit.office.model import Drawing, DrawingKind, Label, Paragraph
from handoutkit.office.xml import PIXEL, Element, attribute, drop, find, hex_colour, number, points

SHAPES = (V.shape, V.rect, V.roundrect, V.oval, V.line, V.group, V.image, V.polyline, V.arc, V.curve)
_DEFAULT_GROUP_SIDE = 1000  # in the group's own units, where it states no coordsize
_OFF = ("f", "false")
_CONNECTOR_TYPES = ("_t32", "_t34", "_t38")  # straight, bent and curved
_TEXT_BOX_TYPE = "_t202"


def read_shape(source: Element, shape: Element, paragraph: Paragraph) -> Drawing:
    style = _style(shape)
    x, y, size = _bounds(shape, style)
    position = _position(shape, style, x, y) if style.get("position") == "absolute" else None
    drawing = Drawing(source, _kind(shape), size, position, paragraph)
    drawing.description = shape.get("alt") or shape.get("title") or ""
    drawing.decorative = any(name.endswith("}hr") for name in shape.attrib)
    drawing.outlined, drawing.filled = shape.get("stroked") not in _OFF, _fill(shape) is not None
    drawing.holds_text = find(shape, V.textpath) is not None
    for part, share in _parts(shape, Size(1, 1)):
        if (text := find(part, V.textbox, W.txbxContent)) is not None:
            label = Label(part, _fill(part), text, drawing)
            label.share = share if _kind(part) == "box" else share.times(ROUND_SHARE)
            label.grows = "mso-fit-shape-to-text:t" in (attribute(part, V.textbox, "style") or "")
            across, _, down = (attribute(part, V.textbox, "inset") or "").partition(",")
            label.inset = Size(
                points(across, PIXEL, label.inset.width), points(down, PIXEL, label.inset.height)
            )
            drawing.labels.append(label)
    return drawing


def write_shape(drawing: Drawing, shape: Element) -> None:
    style = _style(shape)
    x, y, _ = _bounds(shape, style)
    is_moved = drawing.position != drawing.old_position
    if is_moved:
        kept = {
            name: text for name, text in style.items() if not name.startswith(("mso-position", "margin-"))
        }
        style = {name: text for name, text in kept.items() if name not in ("position", "left", "top")}
        drop(shape, "{*}wrap")
        x, y = drawing.position[:2] if drawing.position else (0, 0)
        if drawing.position:
            style["position"] = "absolute"
            style |= {} if shape.tag == V.line else {"margin-left": f"{x:.2f}pt", "margin-top": f"{y:.2f}pt"}
        else:
            style.pop("z-index", None)
    if is_moved or drawing.format != drawing.was:
        style = {
            name: text for name, text in style.items() if not name.endswith(("-percent", "-relative"))
        } | {name: text for name, text in style.items() if name.startswith("mso-position")}
        if shape.tag == V.line:
            _move_line(shape, x, y, drawing.format)
        else:
            style |= {"width": f"{drawing.format.width:.2f}pt", "height": f"{drawing.format.height:.2f}pt"}
        shape.set("style", ";".join(f"{name}:{text}" for name, text in style.items()))
    if drawing.see_through:
        shape.set("filled", "f")
    for label, box in zip(drawing.labels, shape.iter(V.textbox), strict=False):
        part = box.getparent()
        if label.format != label.was and part is not None:
            drop(part, V.fill)
            part.attrib.update(
                {"filled": "t", "fillcolor": f"#{label.format}"} if label.format else {"filled": "f"}
            )
        if label.tightened:
            box.set("inset", f"{TIGHT_INSET}pt,{TIGHT_INSET}pt,{TIGHT_INSET}pt,{TIGHT_INSET}pt")


def colour_of(text: str | None, default: str) -> str:
    name = (text or "").partition(" ")[0]
    if len(name) == len("#rgb") and name.startswith("#"):
        name = "".join(digit * 2 for digit in name[1:])
    return hex_colour(name) or NAMED_COLOURS.get(name, default)


def _style(shape: Element) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in shape.get("style", "").split(";"))
    return {name.strip(): text.strip() for name, _, text in pairs if text}


def _ends(line: Element) -> list[Size]:
    pairs = (line.get(end, "").partition(",") for end in ("from", "to"))
    return [Size(points(x, PIXEL), points(y, PIXEL)) for x, _, y in pairs]


def _bounds(shape: Element, style: dict[str, str]) -> tuple[float, float, Size]:
    if shape.tag == V.line:
        (x1, y1), (x2, y2) = _ends(shape)
        return min(x1, x2), min(y1, y2), Size(abs(x2 - x1), abs(y2 - y1))
    x, y, width, height = (
        points(style.get(name), PIXEL) for name in ("margin-left", "margin-top", "width", "height")
    )
    return x + points(style.get("left"), PIXEL), y + points(style.get("top"), PIXEL), Size(width, height)


def _move_line(line: Element, x: float, y: float, new: Size) -> None:
    ends = _ends(line)
    left, top = min(end[0] for end in ends), min(end[1] for end in ends)
    for name, (end_x, end_y) in zip(("from", "to"), ends, strict=True):
        line.set(name, f"{x + new.width * (end_x > left):.2f}pt,{y + new.height * (end_y > top):.2f}pt")


def _kind(shape: Element) -> DrawingKind:
    kind = shape.get("type", "")
    if shape.tag == V.group:
        return "group"
    if shape.tag == V.image or find(shape, V.imagedata) is not None:
        return "picture"
    if shape.tag == V.line or kind.endswith(_CONNECTOR_TYPES):
        return "line"
    return "box" if shape.tag in (V.rect, V.roundrect) or kind.endswith(_TEXT_BOX_TYPE) else "shape"


def _position(shape: Element, style: dict[str, str], x: float, y: float) -> Position:
    wrap = attribute(shape, "{*}wrap", "type") or "none"
    origins: dict[str, Literal["margin", "page"]] = {"margin": "margin", "page": "page"}
    return Position(
        x,
        y,
        "page" if style.get("mso-position-horizontal-relative") == "page" else "text",
        origins.get(style.get("mso-position-vertical-relative", ""), "paragraph"),
        FLOAT_ALIGNS.get(style.get("mso-position-horizontal", "")),
        FLOAT_ALIGNS.get(style.get("mso-position-vertical", "")),
        "none" if wrap == "none" else "clear" if wrap == "topAndBottom" else "around",
        number(style.get("z-index")) < 0,
    )


def _fill(shape: Element) -> str | None:
    is_clear = shape.get("filled") in _OFF or attribute(shape, V.fill, "opacity") == "0"
    return None if is_clear else colour_of(shape.get("fillcolor"), WHITE)


def _parts(shape: Element, share: Size) -> Iterator[tuple[Element, Size]]:
    """Each shape with its share of the whole drawing's size."""
    if shape.tag != V.group:
        yield shape, share
        return
    across, _, down = shape.get("coordsize", "").partition(",")
    for part in shape.iterchildren(*SHAPES):
        style = _style(part)
        width = number(style.get("width")) / (number(across) or _DEFAULT_GROUP_SIDE)
        height = number(style.get("height")) / (number(down) or _DEFAULT_GROUP_SIDE)
        yield from _parts(part, Size(share.width * width, share.height * height))
