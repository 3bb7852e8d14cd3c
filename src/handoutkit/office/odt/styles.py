"""Finding a style's properties, and giving an element a style of its own."""

from collections.abc import Callable, Hashable, Sequence
from copy import deepcopy
from typing import TypeAlias

from lxml import etree

from handoutkit.colours import WHITE, contrast
from handoutkit.office.formats import LEAST_OPACITY
from handoutkit.office.model import LONGEST_STYLE_CHAIN
from handoutkit.office.odt.names import (
    DRAW,
    FO,
    LOEXT,
    OFFICE,
    SIDES,
    STYLE,
    SVG,
    TABLE,
    TEXT,
    XLINK,
    Attributes,
    Edits,
    apply,
)
from handoutkit.office.xml import PERCENT, Element, add, child, detach, find, hex_colour, local_name, number

Chain: TypeAlias = tuple[Element, ...]
"""A style and those that it inherits from, the most basic first."""

_ROOT_ORDER = (OFFICE.scripts, OFFICE.font_face_decls, OFFICE.styles, OFFICE.automatic_styles)
_PROPERTIES_ORDER = (
    STYLE.table_cell_properties,
    STYLE.graphic_properties,
    LOEXT.graphic_properties,
    STYLE.paragraph_properties,
    STYLE.text_properties,
)
_GROUNDS = (
    *(
        STYLE[f"{owner}-properties"]
        for owner in ("page-layout", "drawing-page", "paragraph", "table", "table-cell")
    ),
    LOEXT.graphic_properties,
)
_PALE = 1.5  # contrast with white; nobody sets white text on a paler ground
_UNREAD_GROUNDS = (STYLE.section_properties, STYLE.header_footer_properties)
_NAMED_BY = {"paragraph": TEXT, "text": TEXT, "section": TEXT, "graphic": DRAW, "drawing-page": DRAW}
_SHORTHANDS = {FO[name]: [FO[f"{name}-{side}"] for side in SIDES] for name in ("margin", "padding", "border")}
_STYLE_NAMES = etree.XPath("//@*[contains(local-name(), 'style-name')]", smart_strings=False)


class Styles:
    """The styles that one part can use: the document's named ones, and its own automatic ones."""

    def __init__(self, part: Element, styles_part: Element) -> None:
        self._part, self._styles_part = part, styles_part
        self._common = find(styles_part, OFFICE.styles)
        self.named = _index(self._common)
        self._automatic = _index(find(part, OFFICE.automatic_styles))
        self.fonts = {
            face.get(STYLE.name, ""): face
            for root in (styles_part, part)
            for faces in root.iterchildren(OFFICE.font_face_decls)
            for face in faces
        }
        self._derived: dict[Hashable, str] = {}
        self._names = {name for _, name in (*self.named, *self._automatic)}
        self._last_number = 0
        self.forget()

    def forget(self) -> None:
        """Drop the cached formats. Call this when a style has been changed."""
        self._chains: dict[tuple[str, str], Chain] = {}
        self._properties: dict[tuple[Chain, str], Attributes] = {}
        self.resolved: dict[Hashable, object] = {}

    def get(self, family: str, name: str | None) -> Element | None:
        key = (family, name or "?")
        return self._automatic.get(key, self.named.get(key))

    def is_automatic(self, style: Element) -> bool:
        return self._automatic.get(_key(style)) is style

    def chain(self, family: str, name: str | None) -> Chain:
        key = (family, name or "")
        if key not in self._chains:
            found: dict[Element, None] = {}
            style = self.get(family, name)
            while style is not None and style not in found and len(found) < LONGEST_STYLE_CHAIN:
                found[style] = None
                style = self.named.get((family, style.get(STYLE.parent_style_name) or "?"))
            default = self.named.get((family, ""))
            self._chains[key] = (*([] if default is None else [default]), *reversed(found))
        return self._chains[key]

    def chain_of(self, element: Element, family: str) -> Chain:
        return self.chain(family, element.get(_style_attribute(family)))

    def merged(self, chain: Chain, tag: str) -> Attributes:
        if (chain, tag) not in self._properties:
            start = shared_start(chain)
            merged = dict(self.merged(start, tag)) if start else {}
            for style in chain[len(start) :]:
                for own in style.iterchildren(tag):
                    merged |= _spelled_out(own)
            self._properties[chain, tag] = merged
        return self._properties[chain, tag]

    def properties(self, element: Element, family: str) -> Attributes:
        """The properties of an element's own family, such as a cell's table-cell-properties."""
        return self.merged(self.chain_of(element, family), STYLE[f"{family}-properties"])

    def set(self, element: Element, family: str, edits: Edits) -> None:
        """Change the properties of an element's own family, for this element alone."""
        if edits:
            tag = STYLE[f"{family}-properties"]
            self.derive(element, family, tuple(edits.items()), lambda style: apply(own(style, tag), edits))

    def derive(
        self,
        element: Element,
        family: str,
        change: Hashable,
        edit: Callable[[Element], None],
        attribute: str = "",
    ) -> None:
        """Give an element an edited copy of its style, since others may use the original.

        Elements with the same style and an equal `change` share one copy.
        """
        attribute = attribute or _style_attribute(family)
        old_name = element.get(attribute)
        key = (family, old_name, change)
        if key not in self._derived:
            style = self._copy(family, old_name)
            edit(style)
            self._derived[key] = style.get(STYLE.name, "")
        element.set(attribute, self._derived[key])

    def add_automatic(self, tag: str, name: str) -> Element:
        style = add(child(self._part, OFFICE.automatic_styles, _ROOT_ORDER), tag, {STYLE.name: name})
        self._automatic[_key(style)] = style
        return style

    def add_named(self, family: str, name: str) -> Element:
        if (family, name) not in self.named:
            holder = child(self._styles_part, OFFICE.styles, _ROOT_ORDER)
            self.ensure_default(family)
            self.named[family, name] = add(holder, STYLE.style, {STYLE.name: name, STYLE.family: family})
        return self.named[family, name]

    def adopt(self, element: Element, other: "Styles") -> None:
        """Take over the automatic styles of an element that comes from the other part."""
        theirs = {name: style for (_, name), style in other._automatic.items()}
        for user in element.iter("*"):
            for attribute, name in user.items():
                if attribute.endswith("style-name") and name in theirs:
                    if (key := ("adopted", name)) not in self._derived:
                        copy = deepcopy(theirs[name])
                        self._derived[key] = self._add(copy)
                        self.adopt(copy, other)
                        if family := copy.get(STYLE.family):
                            self.ensure_default(family)
                    user.set(attribute, self._derived[key])

    def drop_unused(self) -> None:
        """Remove the automatic styles that edited copies have replaced."""
        if not self._derived:
            return
        used = set(_STYLE_NAMES(self._part))
        for (_, name), style in self._automatic.items():
            if style.tag == STYLE.style and name not in used:
                detach(style)

    def font_family(self, name: str) -> str:
        face = self.fonts.get(name)
        return first_family(name if face is None else face.get(SVG.font_family, name))

    def declare_font(self, font: str) -> str:
        """The name by which this part's styles can use a font."""
        for root in (self._part, self._styles_part):
            faces = child(root, OFFICE.font_face_decls, _ROOT_ORDER)
            if all(face.get(STYLE.name) != font for face in faces):
                self.fonts[font] = add(
                    faces, STYLE.font_face, {STYLE.name: font, SVG.font_family: f"'{font}'"}
                )
        return font

    def _copy(self, family: str, name: str | None) -> Element:
        if (old := self._automatic.get((family, name or "?"))) is not None:
            style = deepcopy(old)
        else:
            style = self._part.makeelement(STYLE.style, {STYLE.family: family})
            self.ensure_default(family)
            if name and (family, name) in self.named:
                style.set(STYLE.parent_style_name, name)
        self._add(style)
        return style

    def _add(self, style: Element) -> str:
        """Make it an automatic style of this part, and give its new name."""
        child(self._part, OFFICE.automatic_styles, _ROOT_ORDER).append(style)
        style.set(STYLE.name, name := self._unused_name())
        self._automatic[_key(style)] = style
        return name

    def ensure_default(self, family: str) -> None:
        """Add a default style if this family has none, since validators ask for one."""
        defaults = [] if self._common is None else self._common.iterchildren(STYLE.default_style)
        if self._common is not None and all(style.get(STYLE.family) != family for style in defaults):
            self.named[family, ""] = add(self._common, STYLE.default_style, {STYLE.family: family})
            self.forget()

    def _unused_name(self) -> str:
        prefix = "Adapted" if self._part.tag == OFFICE.document_content else "AdaptedPage"
        while True:
            self._last_number += 1
            if (name := f"{prefix}{self._last_number}") not in self._names:
                return name


def shared_start(chain: Chain) -> Chain:
    """The part that is worth remembering for other styles. A chain that was cut short has none."""
    return chain[:-1] if len(chain) < LONGEST_STYLE_CHAIN else ()


def own(style: Element, tag: str) -> Element:
    """A style's properties element, made if need be."""
    return child(style, tag, _PROPERTIES_ORDER)


def display_name(style: Element) -> str:
    return style.get(STYLE.display_name) or style.get(STYLE.name, "").replace("_20_", " ")


def first_family(families: str) -> str:
    return families.replace(";", ",").partition(",")[0].strip("'\" ")


def fill_of(properties: Attributes) -> str | None:
    """The colour behind a paragraph, frame, shape or page. There is an old and a new way to state it."""
    if (
        number(properties.get(DRAW.opacity), PERCENT) < LEAST_OPACITY
        or number(properties.get(STYLE.background_transparency)) > PERCENT - LEAST_OPACITY
    ):
        return None
    if properties.get(DRAW.fill, "none") != "none":
        return hex_colour(properties.get(DRAW.fill_color))
    return None if DRAW.fill in properties else hex_colour(properties.get(FO.background_color))


def has_unread_grounds(roots: Sequence[Element]) -> bool:
    """Whether text may stand on something that the model lacks: a picture, or a dark section or header."""
    holders = (
        holder for root in roots for holder in root.iterchildren(OFFICE.styles, OFFICE.automatic_styles)
    )
    grounds = (found for holder in holders for found in holder.iter(*_GROUNDS, *_UNREAD_GROUNDS))
    owners = [found.getparent() for found in grounds if _is_unread_ground(found)]
    names = {owner.get(STYLE.name) for owner in owners if owner is not None and owner.tag == STYLE.style}
    is_of_page = any(owner is not None and owner.tag != STYLE.style for owner in owners)
    return is_of_page or bool(names and any(names.intersection(_STYLE_NAMES(root)) for root in roots))


def _is_unread_ground(properties: Element) -> bool:
    picture = find(properties, STYLE.background_image)
    if picture is not None and (len(picture) or picture.get(XLINK.href)):
        return True
    shading = fill_of(dict(properties.items())) if properties.tag in _UNREAD_GROUNDS else None
    is_dark = contrast(shading or WHITE, WHITE) > _PALE
    return is_dark or properties.get(DRAW.fill, "none") not in ("none", "solid")


def _style_attribute(family: str) -> str:
    return _NAMED_BY.get(family, TABLE).style_name


def _key(style: Element) -> tuple[str, str]:
    family = style.get(STYLE.family) or local_name(style)
    return family, style.get(STYLE.name, "")


def _index(holder: Element | None) -> dict[tuple[str, str], Element]:
    return {} if holder is None else {_key(style): style for style in holder.iterchildren("*")}


def _spelled_out(properties: Element) -> dict[str, str]:
    """The properties, with a value for all four sides given to each, so that it overrides inherited sides."""
    stated = dict(properties.items())
    for name in _SHORTHANDS.keys() & stated:
        if (value := stated.pop(name)) and value != "100%":
            stated = dict.fromkeys(_SHORTHANDS[name], value) | stated
    return stated
