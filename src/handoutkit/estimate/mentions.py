"""Where a sheet speaks of how its own words look, and the keys that adapting has added about that."""

import re
from functools import cache, cached_property
from typing import NamedTuple

from handoutkit.content.mentions import EQUALS, SWATCH, TextMentions
from handoutkit.office.model import Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.words import Words, all_words


class EmphasisKey(NamedTuple):
    """A line of ours that says how a kind of emphasis now looks."""

    paragraph: Paragraph
    words: Words
    old: str  # what it calls the look that the words had
    start: int  # of the name of the new look, in the paragraph's text
    stop: int


class Mentions(TextMentions[Paragraph]):
    """Headers, footers and our own keys don't count."""

    def __init__(self, document: OfficeDocument) -> None:
        self.document = document
        self.paragraphs = [p for p in document.paragraphs if p.flow.root.kind in ("body", "note")]
        super().__init__(((p, p.text) for p in self.paragraphs), document.language)

    @cached_property
    def emphasis_keys(self) -> list[EmphasisKey]:
        patterns = [(words, _key_pattern(words.phrase("emphasis", "changed"))) for words in all_words()]
        return [
            EmphasisKey(paragraph, words, match["old"], *match.span("new"))
            for words, pattern in patterns
            if pattern
            for paragraph, text in self._texts.items()
            if (match := pattern.fullmatch(text))
        ]

    @cached_property
    def colour_keys(self) -> list[Paragraph]:
        labels = {words.phrase("colours", "key") for words in all_words()} - {""}
        return [
            paragraph
            for paragraph, text in self._texts.items()
            if EQUALS in text and (text.partition("\n")[0] in labels or text.startswith(SWATCH + EQUALS))
        ]

    def _search(self, pattern: str) -> list[Paragraph]:
        return [paragraph for paragraph in super()._search(pattern) if paragraph not in self.keys]

    @cached_property
    def keys(self) -> set[Paragraph]:
        return {*self.colour_keys, *(key.paragraph for key in self.emphasis_keys)}


@cache
def _key_pattern(phrase: str) -> re.Pattern[str] | None:
    pattern = re.escape(phrase).replace(r"\{old\}", "(?P<old>.+)").replace(r"\{new\}", "(?P<new>.+)")
    return re.compile(pattern) if phrase else None
