"""One shape or picture: its outline, paint and text."""

from typing import NamedTuple

from handoutkit.office.docx.names import A, R
from handoutkit.office.xml import Element, attribute, find
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.design import Design, role_of
from handoutkit.readers.slides.items import Bitmap, Item, Stroke
from handoutkit.readers.slides.markup import P, Part, first, length, related, share, stated
from handoutkit.readers.slides.outlines import form_of, geometry_of
from handoutkit.readers.slides.palette import FILLS, Paint, Palette
from handoutkit.readers.slides.placement import Placement, centred, frame_in
from handoutkit.readers.slides.setting import set_in_shape
from handoutkit.readers.slides.text import TextStyle, read_paragraphs

_USUAL_LINE = 0.75  # points
_FAINTEST = 0.03  # opacity; anything less cannot be seen


class Source(NamedTuple):
    """What it takes to read the shapes of one part."""

    part: Part
    design: Design
    palette: Palette
    tell: remarks.Tell


def read_shape(shape: Element, place: Placement, source: Source) -> Item:
    """Tags are matched in any namespace, since SmartArt has shapes of the same build in its own."""
    line = [shape, *source.design.ancestors(shape)]
    formats = [find(each, "{*}spPr") for each in line]
    style = first(line, "{*}style")
    form = first(formats, A.prstGeom, A.custGeom)
    geometry = geometry_of(form, place)
    name = "rect" if form is None else form.get("prst") or form_of(geometry.outlines)
    item = Item(place, name, geometry.outlines, role=role_of(shape))
    fill = first([shape], P.blipFill)
    if fill is None and any(outline.fill != "none" for outline in item.outlines):
        fill = _fill_of(shape, formats)
        paint(item, fill, find(style, A.fillRef), source)
    elif fill is not None:
        paint(item, fill, None, source)
    item.stroke = read_stroke([find(each, A.ln) for each in formats], find(style, A.lnRef), source.palette)
    bodies = [find(each, "{*}txBody") for each in line]
    if bodies[0] is not None and next(bodies[0].iter(A.t, "{*}oMath"), None) is not None:
        settings = [find(body, A.bodyPr) for body in bodies]
        lists = [find(body, A.lstStyle) for body in bodies]
        ink = source.palette.colour(find(style, A.fontRef))
        scale = share(attribute(settings[0], A.normAutofit, "fontScale"), 1)
        defaults = [*lists[1:], *source.design.text_defaults(item.role)]
        item.paragraphs = read_paragraphs(
            bodies[0], TextStyle(lists[:1], defaults, ink, source.palette, source.part, scale)
        )
        item.text_place = set_in_shape(
            item.paragraphs, settings, *_room_for_text(shape, place, geometry.text_frame)
        )
    return item


def _room_for_text(shape: Element, place: Placement, inner: Box) -> tuple[Placement, Box]:
    """SmartArt states it apart from the shape, and turns it back where the shape is turned."""
    text, whole = find(shape, "{*}txXfrm"), find(shape, "{*}spPr", A.xfrm)
    if text is None or whole is None:
        return place, inner
    own, frame = Placement.read(text), frame_in(whole, A.off, A.ext)
    centre = own.frame.x - frame.x + place.frame.x, own.frame.y - frame.y + place.frame.y
    moved = centred(centre, own.frame.width, own.frame.height)
    return Placement(moved, (own.angle + place.angle) % 360), moved


def _fill_of(shape: Element, formats: list[Element | None]) -> Element | None:
    fill = first(formats, *FILLS)
    if fill is not None and fill.tag == A.grpFill:
        groups = (find(group, P.grpSpPr) for group in shape.iterancestors(P.grpSp))
        return first(groups, *(tag for tag in FILLS if tag != A.grpFill))
    return fill


def paint(item: Item, fill: Element | None, reference: Element | None, source: Source) -> None:
    """With no fill of its own, it takes the one of the theme that `reference` names."""
    if fill is not None and (blip := find(fill, A.blip)) is not None:
        if picture := related(source.part, blip.get(R.embed)):
            item.bitmap = Bitmap(picture, fill)
        else:
            source.tell(
                remarks.LINKED_PICTURE if blip.get(R.link) or not len(blip) else remarks.UNREAD_PICTURE
            )
    else:
        item.fill = _if_seen(
            source.palette.fill(source.palette.style(reference) if fill is None else fill, reference)
        )


def read_stroke(lines: list[Element | None], reference: Element | None, palette: Palette) -> Stroke | None:
    lines = [*lines, palette.style(reference)]
    if not (colour := _if_seen(palette.fill(first(lines, *FILLS), reference))):
        return None
    heads = (
        (stated([first(lines, end)], "type") or "").replace("none", "") for end in (A.headEnd, A.tailEnd)
    )
    is_dashed = stated([first(lines, A.prstDash)], "val") not in (None, "solid")
    return Stroke(colour, length(stated(lines, "w")) or _USUAL_LINE, is_dashed, *heads)


def _if_seen(colour: Paint | None) -> Paint | None:
    return colour if colour and colour.opacity >= _FAINTEST else None
