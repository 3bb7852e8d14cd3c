"""The line above a piece: the fullest wording that fits across the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import SetParagraph
from handoutkit.layout.frame import Frame


@dataclass(frozen=True)
class Captions:
    """For the pieces under one page's title."""

    title: nodes.Inlines
    frame: Frame

    def whole(self, kind: str) -> SetParagraph:
        return self._first([*self._titled(kind, ""), our_words(kind.capitalize())])

    def continued(self) -> SetParagraph:
        return self._first([*self._titled("", ", continued"), our_words("Continued")])

    def parts(self, kind: str, spans: Sequence[str]) -> list[SetParagraph]:
        """One for each part, all worded alike. A span names a part's cells, and may be empty."""
        if len(spans) == 1:
            return [self.whole(kind)]
        each = (self._wordings(kind, f"{n} of {len(spans)}", span) for n, span in enumerate(spans, 1))
        for wordings in zip(*each, strict=True):
            captions = [self._set(wording) for wording in wordings]
            if all(map(self.frame.fits_one_line, captions)):
                break
        return captions

    def _wordings(self, kind: str, part: str, span: str) -> list[nodes.Inlines]:
        name, detail = kind.capitalize(), f"{part}: {span}" if span else part
        ours = (f"{name}, part {detail}", f"{name} {detail}", f"{name} {part}", f"Part {part}", part)
        titled = (*self._titled(kind, f", part {detail}"), *self._titled(kind, f", part {part}"))
        return [*titled, *map(our_words, ours)]

    def _titled(self, kind: str, ending: str) -> list[nodes.Inlines]:
        words = tuple(inline for inline in self.title if not isinstance(inline, nodes.Picture))
        return [(*words, *our_words(ending))] if words and kind != "key" else []

    def _first(self, wordings: Sequence[nodes.Inlines]) -> SetParagraph:
        return self.frame.first_on_one_line(map(self._set, wordings))

    def _set(self, wording: nodes.Inlines) -> SetParagraph:
        return self.frame.text.paragraph(wording, self.frame.styles.caption)
