"""The formatting in effect: defaults, table style, paragraph style, list, character style, then direct."""

from collections.abc import Sequence
from typing import NamedTuple

from handoutkit.office.docx.names import W, append, value
from handoutkit.office.docx.numbering import Numbering
from handoutkit.office.docx.paragraph_format import paragraph_format, read_paragraph_format
from handoutkit.office.docx.text_format import read_text_format
from handoutkit.office.docx.theme import Theme
from handoutkit.office.formats import DEFAULT_TEXT_SIZE, ParagraphFormat, Stated, TextFormat, text_format
from handoutkit.office.model import LONGEST_STYLE_CHAIN
from handoutkit.office.xml import Element, find
from handoutkit.typography.scripts import Family

# Word turns each of these off if both the paragraph's style and the run's style turn it on.
_TOGGLES = ("bold", "italic", "bold_complex", "italic_complex", "capitals")
# Complex scripts, such as Arabic, do not take their size, bold or italic from the other text.
_COMPLEX_DEFAULTS: Stated = {
    "size_complex": DEFAULT_TEXT_SIZE,
    "bold_complex": False,
    "italic_complex": False,
}


class Context(NamedTuple):
    """What a paragraph takes from its place: the parts of a table style, or a shape's text colour."""

    table_parts: tuple[Element, ...] = ()
    colour: str | None = None


class Styles:
    def __init__(self, root: Element, theme: Theme, numbering: Numbering, hyphenate: bool) -> None:
        self.root, self.theme, self.numbering, self.hyphenate = root, theme, numbering, hyphenate
        self.by_id = {style.get(W.styleId, ""): style for style in root.iterchildren(W.style)}
        self._defaults = {
            style.get(W.type): name
            for name, style in self.by_id.items()
            if style.get(W.default) in ("1", "true")
        }
        self._chains: dict[str, tuple[Element, ...]] = {}
        self.forget()

    def forget(self) -> None:
        """Drop the cached formats. Call this when a style has been changed."""
        self._texts: dict[object, TextFormat] = {}
        self._paragraphs: dict[object, tuple[ParagraphFormat, Element | None]] = {}
        self._paragraph_layers: dict[Element, Stated] = {}
        self._text_layers: dict[tuple[Element, ...], Stated] = {}

    def chain(self, name: str | None, kind: str = "") -> tuple[Element, ...]:
        """A style and its bases, the most basic first. An unknown name gives the default style of `kind`."""
        name = name if name in self.by_id else self._defaults.get(kind)
        if name is None:
            return ()
        if name not in self._chains:
            found: dict[Element, None] = {}
            style = self.by_id.get(name)
            while style is not None and style not in found and len(found) < LONGEST_STYLE_CHAIN:
                found[style] = None
                style = self.by_id.get(value(style, W.basedOn) or "?")
            self._chains[name] = tuple(reversed(found))
        return self._chains[name]

    def text(
        self, chain: tuple[Element, ...], context: Context, direct: Stated, family: Family
    ) -> TextFormat:
        key = (chain, context, family, *direct.items())
        if key not in self._texts:
            merged = read_text_format(find(self.root, W.docDefaults, W.rPrDefault, W.rPr), self.theme)
            merged |= {"colour": context.colour} if context.colour else {}
            of_paragraph, of_run = self.text_layer(chain), self.text_layer(self.chain(direct.get("style")))
            merged |= self.text_layer(context.table_parts) | of_paragraph | of_run
            merged |= {name: False for name in _TOGGLES if of_paragraph.get(name) and of_run.get(name)}
            merged |= direct
            family = "complex" if merged.get("is_complex") else family
            if family == "complex":
                merged = _COMPLEX_DEFAULTS | merged
            self._texts[key] = text_format(merged, family)
        return self._texts[key]

    def paragraph(
        self, chain: tuple[Element, ...], context: Context, direct: Stated
    ) -> tuple[ParagraphFormat, Element | None]:
        """A paragraph's format, and its list level if it has one."""
        key = (chain, context, *direct.items())
        if key not in self._paragraphs:
            defaults = find(self.root, W.docDefaults, W.pPrDefault)
            owners = [*([] if defaults is None else [defaults]), *context.table_parts, *chain]
            layers = [
                {"hyphenate": self.hyphenate, "outline": _outline_by_name(chain)},
                *self._layers(owners),
            ]
            listed = {
                name: layer[name]
                for layer in (*layers, direct)
                for name in ("list", "level")
                if name in layer
            }
            level = self.numbering.level(listed.get("list"), listed.get("level", "0"))
            if level is not None:
                # A list's indents win over a style's, unless that style is the one that names the list.
                named_at = max(i for i, layer in enumerate((*layers, direct)) if "list" in layer)
                layers[named_at:named_at] = self._layers([level])
            self._paragraphs[key] = paragraph_format(*layers, direct), level
        return self._paragraphs[key]

    def character_style(self, name: str) -> str:
        """The id of the style of this name, which is added if it is missing."""
        for identifier, style in self.by_id.items():
            if value(style, W.name) == name:
                return identifier
        self.by_id[name] = append(self.root, W.style, type="character", customStyle="1", styleId=name)
        append(self.by_id[name], W.name, val=name)
        return name

    def text_layer(self, owners: tuple[Element, ...]) -> Stated:
        if owners not in self._text_layers:
            if len(owners) == 1:
                layers = [read_text_format(find(owners[0], W.rPr), self.theme)]
            else:
                layers = [self.text_layer((owner,)) for owner in owners]
            self._text_layers[owners] = {name: found for layer in layers for name, found in layer.items()}
        return self._text_layers[owners]

    def _layers(self, owners: Sequence[Element]) -> list[Stated]:
        for owner in owners:
            if owner not in self._paragraph_layers:
                self._paragraph_layers[owner] = read_paragraph_format(find(owner, W.pPr), self.theme)
        return [self._paragraph_layers[owner] for owner in owners]


def style_name(chain: Sequence[Element]) -> str:
    return (value(chain[-1], W.name) or "") if chain else ""


def _outline_by_name(chain: Sequence[Element]) -> int:
    """The level of a built-in heading, whose style may not state it. Word stores their names in English."""
    word, _, level = style_name(chain).lower().partition(" ")
    return int(level) if word == "heading" and level in tuple("123456789") else 0
