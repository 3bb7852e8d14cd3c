"""An author's words, symbols and pictures, set as a variant shows them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import assert_never

from handoutkit.activity import model
from handoutkit.activity.symbols import our_words, word_for_shapes
from handoutkit.document import Inline, Languages, Paragraph, ParagraphStyle, Picture, Text, TextStyle
from handoutkit.fonts import MONOSPACE
from handoutkit.layout import scripts
from handoutkit.paper import MM_PER_POINT
from handoutkit.shapes import describe_shapes, draw_shapes
from handoutkit.variant import Variant

SYMBOL_STYLE = "Symbol"  # marks what stood in braces, so that `adapt` can change it later
SHAPE_SIZE = 0.85  # of the type size: taller than a capital, yet within the line
_SHAPE_PITCH = 1.2  # of a shape's diameter
_USUAL_SIZE = 14  # pictures grow with any type that is larger than this


@dataclass(frozen=True)
class Typesetter:
    variant: Variant
    language: str
    languages: Languages

    def paragraph(
        self,
        inlines: model.Inlines,
        style: ParagraphStyle,
        width: float = inf,
        height: float = inf,
        keep_digits: bool = False,
    ) -> Paragraph:
        """Pictures stay within `width` and `height`. With `keep_digits`, digits never become shapes."""
        right_to_left = scripts.runs_right_to_left(
            "".join(i.text for i in inlines if isinstance(i, model.Words))
        )
        parts: list[Inline] = []
        for inline in inlines:
            if keep_digits and isinstance(inline, model.Symbol) and inline.is_digits:
                parts.append(Text(inline.text, TextStyle(SYMBOL_STYLE)))
            else:
                parts += self._inline(inline, style, right_to_left, width, height)
        return Paragraph(style, tuple(parts), right_to_left=right_to_left)

    def ours(self, text: str, style: ParagraphStyle) -> Paragraph:
        return self.paragraph(our_words(text), style)

    def shapes(self, digits: str, diameter: float, pitch: float = 0, fixed: bool = False) -> Picture:
        return row_of_shapes(digits, diameter, pitch, self.variant.colours.ink, fixed)

    def _inline(
        self, inline: model.Inline, style: ParagraphStyle, right_to_left: bool, width: float, height: float
    ) -> Iterator[Inline]:
        diameter = style.size * SHAPE_SIZE * MM_PER_POINT
        match inline:
            case model.Words():
                for text, is_right in scripts.directional_runs(inline.text, right_to_left):
                    yield Text(text, self._words_style(inline, text, is_right, style), inline.link, is_right)
            case model.Symbol() if self.variant.shapes and inline.is_digits:
                at_once = max(1, int(min(width / (diameter * _SHAPE_PITCH), len(inline.text))))
                for start in range(0, len(inline.text), at_once):  # a picture cannot wrap as text does
                    yield self.shapes(inline.text[start : start + at_once], diameter)
            case model.Symbol():
                text = word_for_shapes(inline.text) if self.variant.shapes else inline.text
                yield Text(text, self._emphasised(TextStyle(SYMBOL_STYLE), inline.strong, style))
            case model.Shape():
                yield self.shapes(inline.digit, diameter, fixed=True)
            case model.Picture():
                growth = max(1, self.variant.size / _USUAL_SIZE)
                scale = min(growth, width / inline.width, height / inline.height)
                yield Picture(inline.data, inline.width * scale, inline.height * scale, inline.alt)
            case _:
                assert_never(inline)

    def _words_style(
        self, words: model.Words, text: str, right_to_left: bool, around: ParagraphStyle
    ) -> TextStyle | None:
        """A run has one character style, so each mix of traits gets a style that is named after them."""
        style = TextStyle("")
        if words.link:
            style = _with(style, "Link")
        if words.code:
            style = replace(_with(style, "Code"), font=MONOSPACE)
        if words.ours and not scripts.is_english(self.languages.western):
            style = replace(
                _with(style, "English"), languages=replace(self.languages, western=scripts.ENGLISH)
            )
        elif right_to_left and (language := scripts.other_language(text, self.languages)):
            style = replace(_with(style, language), languages=replace(self.languages, complex=language))
        style = self._emphasised(style, words.strong or bool(words.link), around)
        return style if style.name else None

    def _emphasised(self, style: TextStyle, strong: bool, around: ParagraphStyle) -> TextStyle:
        if strong and self.variant.bold:
            return _with(style, "Strong", underline=True)
        if strong and not around.bold:  # in Word, bold within bold is plain
            return replace(_with(style, "Strong"), bold=True)
        return style


def row_of_shapes(digits: str, diameter: float, pitch: float, ink: str, fixed: bool = False) -> Picture:
    """`fixed` shapes were written as {circle} or {square}, and stand for no digit."""
    pitch = pitch or diameter * _SHAPE_PITCH
    data = draw_shapes(digits, round(diameter, 2), round(pitch, 2), ink)
    return Picture(data, pitch * len(digits), diameter, describe_shapes(digits, fixed), is_shapes=True)


def _with(style: TextStyle, trait: str, underline: bool = False) -> TextStyle:
    return replace(style, name=f"{style.name} {trait}".strip(), underline=style.underline or underline)
