"""The line above a piece: the fullest wording that fits across the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import SetParagraph
from handoutkit.layout.frame import Frame
from handoutkit.words import SIGNS_ONLY, Words


@dataclass(frozen=True)
class Captions:
    """For the pieces under one page's title."""

    title: nodes.Inlines
    frame: Frame

    def whole(self, kind: str) -> SetParagraph:
        name = self._say(kind) or self._say("continued")
        return self._first([*self._titled(kind, ""), our_words(name)])

    def continued(self) -> SetParagraph:
        titled = self._titled("", self._say("named_continued", name=""))
        return self._first([*titled, our_words(self._say("continued"))])

    def parts(self, kind: str, spans: Sequence[str]) -> list[SetParagraph]:
        """One for each part, all worded alike. A span names a part's cells, and may be empty."""
        if len(spans) == 1:
            return [self.whole(kind)]
        each = (self._wordings(kind, n, len(spans), span) for n, span in enumerate(spans, 1))
        for wordings in zip(*each, strict=True):
            captions = [self._set(wording) for wording in wordings]
            if all(map(self.frame.fits_one_line, captions)):
                break
        return captions

    def _wordings(self, kind: str, number: int, count: int, span: str) -> list[nodes.Inlines]:
        cells, name = f": {span}" if span else "", self._say(kind)
        ending = self._say("named_part", name="", number=number, count=count)
        part, bare = (
            words.say("place", "part", number=number, count=count)
            for words in (self.frame.words, Words(SIGNS_ONLY))
        )
        ours = [*([name + ending + cells] if name else []), part + cells, part, bare]
        return [*self._titled(kind, ending + cells), *self._titled(kind, ending), *map(our_words, ours)]

    def _say(self, phrase: str, **fields: object) -> str:
        return self.frame.words.say("pieces", phrase, **fields)

    def _titled(self, kind: str, ending: str) -> list[nodes.Inlines]:
        words = tuple(inline for inline in self.title if not isinstance(inline, nodes.Picture))
        return [(*words, *our_words(ending))] if words and kind != "key" else []

    def _first(self, wordings: Sequence[nodes.Inlines]) -> SetParagraph:
        return self.frame.first_on_one_line(map(self._set, wordings))

    def _set(self, wording: nodes.Inlines) -> SetParagraph:
        return self.frame.text.paragraph(wording, self.frame.styles.caption)
