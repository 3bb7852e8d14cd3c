"""What a slide takes from its layout, its master and its theme."""

from collections.abc import Iterator

from handoutkit.office.docx.names import A
from handoutkit.office.xml import Element, find
from handoutkit.readers.slides.markup import P, Part, children, related_as, root_of
from handoutkit.readers.slides.palette import Palette

_ON_THE_MASTER = {"title": "title", "ctrTitle": "title", "dt": "dt", "ftr": "ftr", "sldNum": "sldNum"}


def placeholder_of(shape: Element) -> Element | None:
    return find(shape, "*", P.nvPr, P.ph)


def role_of(shape: Element) -> str:
    return "" if (placeholder := placeholder_of(shape)) is None else placeholder.get("type", "obj")


def shapes_on(part: Part | None) -> Element | None:
    return find(root_of(part), P.cSld, P.spTree)


class Design:
    """One for all the slides of a layout."""

    def __init__(self, layout: Part | None, presentation: Part) -> None:
        self.layout = layout
        self.master = layout and related_as(layout, "/slideMaster")
        self.table_styles = root_of(related_as(presentation, "/tableStyles"))
        self._theme = root_of(self.master and related_as(self.master, "/theme"))
        self._default_text = find(root_of(presentation), P.defaultTextStyle)
        self._placeholders = [
            [(shape, ph) for shape in children(shapes_on(part)) if (ph := placeholder_of(shape)) is not None]
            for part in (self.layout, self.master)
        ]

    def palette(self, slide: Element) -> Palette:
        maps = [find(root, P.clrMapOvr, A.overrideClrMapping) for root in (slide, root_of(self.layout))]
        maps.append(find(root_of(self.master), P.clrMap))
        return Palette(self._theme, next((found for found in maps if found is not None), None))

    def shown_behind(self, slide: Element) -> list[Part]:
        """The parts whose shapes show on this slide, from the back."""
        parts: list[Part] = []
        for root, behind in ((slide, self.layout), (root_of(self.layout), self.master)):
            if root is None or behind is None or root.get("showMasterSp") in ("0", "false"):
                break
            parts.insert(0, behind)
        return parts

    def ancestors(self, shape: Element) -> Iterator[Element]:
        """The placeholders that it inherits from: the layout's, then the master's."""
        if (own := placeholder_of(shape)) is None:
            return
        on_layout, on_master = self._placeholders
        kind = _kind(own)
        alike = [(other, ph) for other, ph in on_layout if _kind(ph) == kind]
        same = [other for other, ph in alike if ph.get("idx", "0") == own.get("idx", "0")]
        yield from (same or [other for other, _ in alike])[:1]
        yield from [other for other, ph in on_master if _kind(ph) == kind][:1]

    def text_defaults(self, role: str) -> list[Element | None]:
        kind = _ON_THE_MASTER.get(role, "body") if role else ""
        style = {"title": P.titleStyle, "body": P.bodyStyle}.get(kind)
        return [find(root_of(self.master), P.txStyles, style) if style else None, self._default_text]


def _kind(placeholder: Element) -> str:
    return _ON_THE_MASTER.get(placeholder.get("type", ""), "body")
