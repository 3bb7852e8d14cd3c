"""Frames, shapes and groups, read and written."""

from math import degrees
from typing import Literal

from handoutkit.colours import BLACK
from handoutkit.office.formats import (
    HIDING_OPACITY,
    ROUND_SHARE,
    TIGHT_INSET,
    Box,
    Paint,
    Position,
    Size,
    fills_its_bounds,
)
from handoutkit.office.model import Drawing, DrawingKind, Label, Paragraph, Shape
from handoutkit.office.odt.geometry import LINES, SHAPES, angle_of, bounds, fit_into, members
from handoutkit.office.odt.names import (
    DRAW,
    DRAW_EXTENDED,
    FO,
    LOEXT,
    SIDES,
    STYLE,
    SVG,
    TABLE,
    TEXT,
    XLINK,
    Attributes,
    Edits,
    has_border,
    pt,
)
from handoutkit.office.odt.paragraph_format import fill_edits
from handoutkit.office.odt.styles import Styles, fill_of
from handoutkit.office.xml import (
    PERCENT,
    Element,
    add,
    attribute,
    drop,
    find,
    hex_colour,
    local_name,
    number,
    points,
    unset,
)
from handoutkit.set_picture import SetPicture

DRAWN = frozenset((*SHAPES, DRAW.a))
# The share of the spare room that lies before a floating drawing.
_ALIGNS = {
    "left": 0,
    "inside": 0,
    "top": 0,
    "center": 0.5,
    "middle": 0.5,
    "right": 1,
    "outside": 1,
    "bottom": 1,
}
_BOXES = ("rectangle", "round-rectangle", "ooxml-rect", "ooxml-roundRect", "mso-spt202", "flowchart-process")
_CONNECTORS = (
    "mso-spt20",
    "mso-spt32",
    "mso-spt34",
    "ooxml-line",
    "ooxml-straightConnector1",
    "ooxml-bentConnector3",
)
_DEFAULT_FILL = "729FCF"  # the blue that LibreOffice gives a shape that states no colour
_IN_LINE: Edits = {STYLE.vertical_pos: "top", STYLE.vertical_rel: "baseline"}
_AT_OFFSET: Edits = {
    STYLE.wrap: "run-through",
    STYLE.vertical_pos: "from-top",
    STYLE.vertical_rel: "paragraph",
    STYLE.horizontal_pos: "from-left",
    STYLE.horizontal_rel: "paragraph",
}


def read_drawing(source: Element, paragraph: Paragraph, styles: Styles) -> Drawing:
    """A drawing with empty labels. The caller reads their text."""
    shape = shape_of(source)
    stated, box = styles.properties(shape, "graphic"), bounds(shape)
    drawing = Drawing(source, _kind(shape), box.size, _position(shape, stated, box), paragraph)
    drawing.description = shape.findtext(SVG.desc) or shape.findtext(SVG.title) or ""
    drawing.decorative = "true" in (shape.get(LOEXT.decorative), stated.get(LOEXT.decorative))
    drawing.paint, drawing.layer = _paint(shape, styles), number(shape.get(DRAW.z_index))
    drawing.hangs_on_line = stated.get(STYLE.vertical_rel) == "char"
    drawing.is_hidden, drawing.is_link = _is_hidden(shape, styles), source.tag == DRAW.a
    for member in members(shape):
        content = find(member, DRAW.text_box) if member.tag == DRAW.frame else member
        has_label = content is not None and any(_holds_something(block) for block in content)
        label = _label(member, content, drawing, styles) if content is not None and has_label else None
        is_hidden = any(_is_hidden(part, styles) for part in (member, *member.iterancestors(DRAW.g)))
        drawing.add(
            Shape(
                bounds(member).moved(-box.left, -box.top),
                _paint(member, styles),
                label,
                is_hidden,
                _kind(member) == "picture",
            )
        )
    return drawing


def write_drawing(drawing: Drawing, styles: Styles) -> None:
    shape, position = shape_of(drawing.source), drawing.position
    is_moved = position != drawing.old_position
    if is_moved or drawing.format != drawing.was:
        left, top = (position or Position())[:2] if is_moved else bounds(shape)[:2]
        fit_into(shape, Box.at(left, top, drawing.format))
    if is_moved:
        shape.set(TEXT.anchor_type, "paragraph" if position else "as-char")
        unset(shape, TEXT.anchor_page_number, *([SVG.y] if shape.tag == DRAW.g else []))
        layer = {STYLE.run_through: "background" if position and position.behind else "foreground"}
        margins = {FO[f"margin-{side}"]: "0pt" for side in SIDES}
        styles.set(shape, "graphic", (_AT_OFFSET if position else _IN_LINE) | layer | margins)
    if drawing.see_through:
        set_fill(shape, None, styles)
    for label in drawing.labels:
        if label.format != label.was:
            set_fill(label.source, label.format, styles)
        if label.tightened:
            padding: Edits = {FO[f"padding-{side}"]: pt(TIGHT_INSET) for side in SIDES}
            sizing = {DRAW.auto_grow_width: "false", DRAW.fit_to_size: "false", STYLE.shrink_to_fit: None}
            styles.set(label.source, "graphic", padding | sizing | {FO.wrap_option: "wrap", FO.padding: None})


def add_picture(parent: Element, name: str, picture: SetPicture, styles: Styles) -> None:
    size = {SVG.width: f"{picture.width:.2f}mm", SVG.height: f"{picture.height:.2f}mm"}
    frame = add(parent, DRAW.frame, {TEXT.anchor_type: "as-char", SVG.x: "0mm", SVG.y: "0mm", **size})
    frame.set(DRAW.style_name, "Graphics")
    styles.set(frame, "graphic", _IN_LINE)
    add(frame, DRAW.image, {XLINK.href: name, XLINK.type: "simple"})
    add(frame, SVG.desc).text = picture.alt


def group(paragraph: Paragraph, styles: Styles) -> None:
    """Make a paragraph's shapes one inline group. LibreOffice can misplace loose ones on a new page."""
    shapes = [drawing.source for drawing in paragraph.drawings]
    if any(next(shape.iter(DRAW.a, DRAW.text_box, DRAW.object), None) is not None for shape in shapes):
        return  # within a group, these would lose their links, styles or contents
    whole = add(paragraph.source, DRAW.g, {TEXT.anchor_type: "as-char"})
    styles.set(whole, "graphic", _IN_LINE)
    for shape in sorted(shapes, key=lambda shape: number(shape.get(DRAW.z_index))):
        unset(shape, TEXT.anchor_type, DRAW.z_index)
        whole.append(shape)


def set_fill(shape: Element, colour: str | None, styles: Styles) -> None:
    old_way = {
        FO.background_color: f"#{colour}" if colour else "transparent",
        STYLE.background_transparency: None,
    }
    styles.set(shape, "graphic", fill_edits(colour) | (old_way if shape.tag == DRAW.frame else {}))
    if shape.get(DRAW.text_style_name):  # LibreOffice keeps a second copy of the fill there
        styles.derive(
            shape, "paragraph", "no fill", lambda s: drop(s, LOEXT.graphic_properties), DRAW.text_style_name
        )


def shape_of(source: Element) -> Element:
    """The shape itself, without any link that is wrapped round it."""
    return next(source.iterchildren(*SHAPES), source) if source.tag == DRAW.a else source


def _holds_something(block: Element) -> bool:
    return block.tag in (TEXT.p, TEXT.h, TEXT.list, TEXT.section, TABLE.table, LOEXT.table) and bool(
        block.text or len(block)
    )


def _geometry(shape: Element) -> str:
    return attribute(shape, DRAW.enhanced_geometry, DRAW.type) or ""


def _kind(shape: Element) -> DrawingKind:
    if shape.tag == DRAW.g:
        return "group"
    if shape.tag == DRAW.frame:
        return "picture" if find(shape, DRAW.text_box) is None else "box"
    if shape.tag in LINES or _geometry(shape) in _CONNECTORS:
        return "line"
    return "box" if shape.tag == DRAW.rect or _geometry(shape) in _BOXES else "shape"


def _is_frame(shape: Element, styles: Styles) -> bool:
    """Whether it is a text frame and not a drawn text box. Only the frame inherits from a named style."""
    named = (
        s for s in styles.chain_of(shape, "graphic") if s.tag == STYLE.style and not styles.is_automatic(s)
    )
    return shape.tag == DRAW.frame and next(named, None) is not None


def _fill(shape: Element, styles: Styles) -> str | None:
    stated = styles.properties(shape, "graphic")
    if shape.tag == DRAW.frame or shape.tag in LINES:
        return fill_of(stated)
    return fill_of({DRAW.fill: "solid", DRAW.fill_color: _DEFAULT_FILL, **stated})


def _paint(shape: Element, styles: Styles) -> Paint:
    stated, fill = styles.properties(shape, "graphic"), _fill(shape, styles)
    if _is_frame(shape, styles):
        line = BLACK if has_border(stated) else None
    else:
        line = (
            None if stated.get(DRAW.stroke) == "none" else hex_colour(stated.get(SVG.stroke_color)) or BLACK
        )
    opacity = number(stated.get(DRAW.opacity), PERCENT) - number(stated.get(STYLE.background_transparency))
    is_dense = (opacity >= HIDING_OPACITY or not fill) and not stated.get(DRAW.opacity_name)
    geometry = "rect" if _kind(shape) == "box" else _geometry(shape) or local_name(shape)
    return Paint(
        fill,
        line,
        is_plain=is_dense and stated.get(DRAW.fill, "none") in ("none", "solid"),
        hides=bool(fill) and is_dense and fills_its_bounds(geometry, degrees(angle_of(shape))),
        weight=points(stated.get(SVG.stroke_width)),
    )


def _is_hidden(shape: Element, styles: Styles) -> bool:
    """On paper, that is. It may show on a screen."""
    is_printed = styles.properties(shape, "graphic").get(STYLE.print_content) != "false"
    return not is_printed or any(
        shape.get(space.display) in ("none", "screen") for space in (DRAW, DRAW_EXTENDED)
    )


def _position(shape: Element, stated: Attributes, box: Box) -> Position | None:
    anchor = shape.get(TEXT.anchor_type) or stated.get(TEXT.anchor_type, "as-char")
    if anchor == "as-char":
        return None
    usual = "page" if anchor == "page" else "paragraph"
    origins: dict[str, Literal["margin", "page"]] = {"page": "page", "page-content": "margin"}
    wrap = stated.get(STYLE.wrap, "run-through")
    return Position(
        box.left,
        box.top,
        "page"
        if stated.get(STYLE.horizontal_rel, usual) in ("page", "page-start-margin")
        else "letter"
        if stated.get(STYLE.horizontal_rel) == "char"
        else "text",
        origins.get(stated.get(STYLE.vertical_rel, usual), "paragraph"),
        _ALIGNS.get(stated.get(STYLE.horizontal_pos, "")),
        _ALIGNS.get(stated.get(STYLE.vertical_pos, "")),
        "none" if wrap == "run-through" else "clear" if wrap == "none" else "around",
        wrap == "run-through" and stated.get(STYLE.run_through) == "background",
        int(number(shape.get(TEXT.anchor_page_number), 1)) if anchor == "page" else 0,
    )


def _label(shape: Element, content: Element, drawing: Drawing, styles: Styles) -> Label:
    label, stated = Label(shape, _fill(shape, styles), content, drawing), styles.properties(shape, "graphic")
    usable = ROUND_SHARE if _kind(shape) == "shape" else 1
    if drawing.kind == "group":
        label.share = bounds(shape).size.share_of(drawing.was, usable)
    else:
        label.share = Size(usable, usable)
    label.inset = Size(points(stated.get(FO.padding_left)), points(stated.get(FO.padding_top)))
    label.grows = FO.min_height in content.attrib or stated.get(DRAW.auto_grow_height) == "true"
    return label
