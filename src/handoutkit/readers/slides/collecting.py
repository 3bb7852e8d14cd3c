"""Everything that is drawn on one slide, from the back to the front."""

from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.office.docx.names import DGM, MC, A, R
from handoutkit.office.xml import Element, find, local_name
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.charts import chart_blocks
from handoutkit.readers.slides.design import placeholder_of, shapes_on
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.markup import (
    P,
    children,
    first,
    is_on,
    own_properties,
    related,
    root_of,
    stated,
)
from handoutkit.readers.slides.outlines import geometry_of
from handoutkit.readers.slides.palette import FILLS
from handoutkit.readers.slides.placement import Placement, frame_in
from handoutkit.readers.slides.shapes import Source, paint, read_shape
from handoutkit.readers.slides.smart_art import smart_art_list
from handoutkit.readers.slides.tables import read_table

_MEDIA = (A.videoFile, A.audioFile, A.wavAudioFile, A.quickTimeFile, A.audioCd, "{*}media")


class _Group(NamedTuple):
    place: Placement
    inner: Box
    name: str


def background_of(source: Source, size: Box) -> Item:
    place = Placement(size)
    item = Item(place, outlines=geometry_of(None, place).outlines, origin="design")
    for part in (source.part, source.design.layout, source.design.master):
        if (background := find(root_of(part), P.cSld, P.bg)) is not None:
            own = source._replace(part=part)
            paint(item, first([find(background, P.bgPr)], *FILLS), find(background, P.bgRef), own)
            item.origin = "background" if part is source.part else "design"
            break
    return item


def items_on(slide: Element, source: Source, size: Box) -> Iterator[Item]:
    for part in source.design.shown_behind(slide):
        quiet = _Collector(source._replace(part=part, tell=lambda _: None), size)
        for shape in children(shapes_on(part)):
            for item in quiet.read(shape, ()) if placeholder_of(shape) is None else ():
                item.origin, item.names = "design", ()
                yield item
    yield from _Collector(source, size).within(shapes_on(source.part), ())


class _Collector(NamedTuple):
    source: Source
    size: Box

    def within(self, parent: Element | None, groups: tuple[_Group, ...]) -> Iterator[Item]:
        for shape in children(parent):
            yield from self.read(shape, groups)

    def read(self, shape: Element, groups: tuple[_Group, ...]) -> Iterator[Item]:
        """`groups` are those that it is in, the innermost first."""
        kind, own = local_name(shape), [own_properties(shape)]
        name = stated(own, "id") or ""
        if is_on(stated(own, "hidden")):
            self.source.tell(remarks.HIDDEN_SHAPE)
        elif remark := remarks.STAND_INS.get((stated(own, "name") or "").partition(" ")[0]):
            self.source.tell(remark)
        elif shape.tag == MC.AlternateContent:
            has_maths = next(shape.iter("{*}oMath"), None) is not None
            plain = None if has_maths else find(shape, MC.Fallback)
            yield from self.within(
                find(shape, MC.Choice) if plain is None or not len(plain) else plain, groups
            )
        elif kind == "grpSp":
            transform = find(shape, "{*}grpSpPr", A.xfrm)
            place = Placement(self.size) if transform is None else Placement.read(transform)
            has_own_measure = transform is not None and find(transform, A.chExt) is not None
            inner = (
                frame_in(transform, A.chOff, A.chExt)
                if transform is not None and has_own_measure
                else place.frame
            )
            yield from self.within(shape, (_Group(place, inner, name), *groups))
        elif kind == "contentPart":
            self.source.tell(remarks.OBJECT)
        elif kind in ("sp", "cxnSp", "pic", "graphicFrame"):
            place = self._place(shape, groups)
            for item in self._frame(shape, place) if kind == "graphicFrame" else self._shape(shape, place):
                item.alt = item.alt or " ".join((stated(own, "descr") or stated(own, "title") or "").split())
                item.names = (name, *(group.name for group in groups))
                yield item

    def _place(self, shape: Element, groups: tuple[_Group, ...]) -> Placement:
        line = [shape, *self.source.design.ancestors(shape)]
        transform = first((e for each in line for e in (each, find(each, "{*}spPr"))), A.xfrm, P.xfrm)
        place = Placement(self.size) if transform is None else Placement.read(transform)
        for group in groups:
            place = place.in_group(group.place, group.inner)
        return place

    def _shape(self, shape: Element, place: Placement) -> Iterator[Item]:
        if (extras := find(shape, "*", P.nvPr)) is not None and next(extras.iter(*_MEDIA), None) is not None:
            self.source.tell(remarks.MEDIA)
            if next(extras.iter(A.videoFile), None) is None:  # the picture of a sound is only a button
                return
        item = read_shape(shape, place, self.source)
        if item.text or item.bitmap or (item.is_painted and not item.role):
            yield item

    def _frame(self, frame: Element, place: Placement) -> Iterator[Item]:
        data, source = find(frame, A.graphic, A.graphicData), self.source
        if (table := find(data, A.tbl)) is not None:
            yield read_table(table, place, source)
        elif (chart := find(data, "{*}chart")) is not None:
            blocks = tuple(chart_blocks(root_of(related(source.part, chart.get(R.id)))))
            source.tell(remarks.CHART if blocks else remarks.UNREAD_CHART)
            yield from [Item(place, blocks=blocks)] if blocks else []
        elif (links := find(data, DGM.relIds)) is not None:
            yield from self._smart_art(root_of(related(source.part, links.get(R.dm))), place)
        else:
            source.tell(remarks.OBJECT)
            if (picture := next(frame.iter(P.pic), None)) is not None:
                yield from self._shape(picture, place)

    def _smart_art(self, data: Element | None, place: Placement) -> Iterator[Item]:
        """PowerPoint stores a drawing of it, which is read like any shapes."""
        self.source.tell(remarks.SMART_ART)
        link = None if data is None else next(data.iter("{*}dataModelExt"), None)
        part = related(self.source.part, stated([link], "relId"))
        inside = _Collector(self.source._replace(part=part), self.size)
        group = _Group(place, Box(0, 0, place.frame.width, place.frame.height), "")
        shapes = [shape for shape in children(find(root_of(part), "{*}spTree")) if local_name(shape) == "sp"]
        if drawn := [item for shape in shapes for item in inside.read(shape, (group,))]:
            yield from drawn
        elif blocks := tuple(smart_art_list(data)):
            yield Item(place, blocks=blocks)
