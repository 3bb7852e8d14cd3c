"""An author's words, symbols, maths and pictures, set as a variant shows them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, inf
from typing import Literal, TypeGuard, assert_never

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import Languages, ParagraphStyle, SetInline, SetParagraph, SetText, TextStyle
from handoutkit.layout.emphasis import Look
from handoutkit.layout.equations import set_equation
from handoutkit.layout.languages import ENGLISH, is_same_language, other_language
from handoutkit.marks import GAP, SYMBOL
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.shapes import SHAPE_PITCH, SHAPE_SIZE, row_of_shapes
from handoutkit.typography import scripts
from handoutkit.typography.fonts import MONOSPACE, SCRIPT_SHARE
from handoutkit.variant import Variant
from handoutkit.words import SIGNS_ONLY, Words, word_for_shapes

_USUAL_SIZE = 14  # points; pictures grow with any type that is larger than this
_LEAST_GROWTH = 0.7  # of the text's; a picture that grows less lags behind it
_LEVELS: dict[nodes.Emphasis, tuple[str, Literal["super", "sub"]]] = {
    nodes.Emphasis.RAISED: ("Raised", "super"),
    nodes.Emphasis.LOWERED: ("Lowered", "sub"),
}


@dataclass(frozen=True)
class Typesetter:
    variant: Variant
    language: str
    languages: Languages
    words: Words  # for what handoutkit adds
    looks: dict[nodes.Emphasis, Look]
    longest_line: float = inf  # on a turned page, in mm

    def paragraph(
        self,
        inlines: nodes.Inlines,
        style: ParagraphStyle,
        width: float = inf,
        height: float = inf,
        keep_digits: bool = False,
    ) -> SetParagraph:
        """Pictures and maths keep within `width` and `height`. `keep_digits` keeps digits as text."""
        if len(inlines) == 1 and _is_plain(only := inlines[0]):  # as most are, so it pays to ask
            return SetParagraph(style, (SetText(only.text),))
        right_to_left = scripts.runs_right_to_left(
            "".join(i.text for i in inlines if isinstance(i, nodes.Words))
        )
        parts: list[SetInline] = []
        for inline in inlines:
            if keep_digits and isinstance(inline, nodes.Symbol) and inline.is_digits:
                parts.append(SetText(inline.text, TextStyle(SYMBOL)))
            else:
                parts += self._inline(inline, style, right_to_left, width, height)
        return SetParagraph(style, tuple(parts), right_to_left=right_to_left)

    def ours(self, text: str, style: ParagraphStyle) -> SetParagraph:
        return self.paragraph(our_words(text), style)

    @property
    def growth(self) -> float:
        return max(1, self.variant.size / _USUAL_SIZE)

    def picture(self, picture: nodes.Picture, scale: float, usual: float) -> SetPicture:
        """`usual` is its scale in standard print."""
        lags = scale < usual * self.growth * _LEAST_GROWTH
        return SetPicture(picture.data, picture.width * scale, picture.height * scale, picture.alt, lags=lags)

    def shapes(self, digits: str, diameter: float, pitch: float = 0, fixed: bool = False) -> SetPicture:
        return row_of_shapes(digits, diameter, pitch, self.variant.colours.ink, fixed)

    def _inline(
        self, inline: nodes.Inline, style: ParagraphStyle, right_to_left: bool, width: float, height: float
    ) -> Iterator[SetInline]:
        diameter = style.size * SHAPE_SIZE * MM_PER_POINT
        match inline:
            case nodes.Words():
                for text, is_right in scripts.directional_runs(inline.text, right_to_left):
                    yield SetText(
                        text, self._words_style(inline, text, is_right, style), inline.link, is_right
                    )
            case nodes.Symbol() if self.variant.shapes and inline.is_digits:
                at_once = max(1, int(min(width / (diameter * SHAPE_PITCH), len(inline.text))))
                for start in range(0, len(inline.text), at_once):  # a picture cannot wrap as text does
                    yield self.shapes(inline.text[start : start + at_once], diameter)
            case nodes.Symbol():
                text = word_for_shapes(inline.text) if self.variant.shapes else inline.text
                yield SetText(text, self._emphasised(TextStyle(SYMBOL), inline.emphasis, style))
            case nodes.Shape():
                yield self.shapes(inline.digit, diameter, fixed=True)
            case nodes.Gap():
                yield SetText(inline.text, TextStyle(GAP, is_gap=True))
            case nodes.Equation():
                yield from set_equation(inline.row, style, width, self.longest_line)
            case nodes.Picture():
                most = min(width / inline.width, height / inline.height)
                yield self.picture(inline, min(self.growth, most), usual=min(1, most))
            case _:
                assert_never(inline)

    def _words_style(
        self, words: nodes.Words, text: str, right_to_left: bool, around: ParagraphStyle
    ) -> TextStyle | None:
        """A run has one character style, so each mix of traits gets a style that is named after them."""
        style = TextStyle("")
        if words.link:
            style = _with(style, "Link")
        if nodes.Emphasis.CODE in words.emphasis:
            style = replace(_with(style, "Code"), font=MONOSPACE)
        ours = self.words.language
        if words.ours and ours != SIGNS_ONLY and not is_same_language(ours, self.languages.western):
            name, tag = ("English", ENGLISH) if is_same_language(ours, ENGLISH) else (ours, ours)
            style = replace(_with(style, name), languages=replace(self.languages, western=tag))
        elif right_to_left and (language := other_language(text, self.languages)):
            style = replace(_with(style, language), languages=replace(self.languages, complex=language))
        style = self._emphasised(style, nodes.Emphasis.STRONG if words.link else words.emphasis, around)
        for kind, (name, level) in _LEVELS.items():
            if kind in words.emphasis:
                name += f" {around.size:g}" * (around.size != self.variant.size)
                style = replace(_with(style, name), level=level, size=ceil(around.size / SCRIPT_SHARE))
        return style if style.name else None

    def _emphasised(self, style: TextStyle, emphasis: nodes.Emphasis, around: ParagraphStyle) -> TextStyle:
        kind = next((kind for kind in self.looks if kind in emphasis), None)
        if kind is None or (self.looks[kind] == "bold" and around.bold):  # in Word, bold within bold is plain
            return style
        look = self.looks[kind]
        named = _with(style, "Strong" if look == self.looks[nodes.Emphasis.STRONG] else "Stressed")
        return replace(named, bold=look == "bold", underline=look != "bold", doubled=look == "double")


def _is_plain(inline: nodes.Inline) -> TypeGuard[nodes.Words]:
    return (
        isinstance(inline, nodes.Words)
        and inline.text.isascii()
        and not (inline.emphasis or inline.link or inline.ours)
    )


def _with(style: TextStyle, trait: str) -> TextStyle:
    return replace(style, name=f"{style.name} {trait}".strip())
