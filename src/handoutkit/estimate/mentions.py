"""Where a sheet speaks of how its own words look, and the keys that adapting has added about that."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from handoutkit.office.model import Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.words import SIGNS_ONLY, Words, all_words, words_for

SWATCH = "■"  # stands for a colour's name in a key, where we have no words
EQUALS = " = "  # between a colour and its cue

# What teachers write besides the phrases that we write ourselves. Each is the start of a word.
_OTHER_NAMES = {
    "italic": r"slanted\b|sloping (?:letters|type)|schräg ?ge(?:druckt|schrieben)|itálic|bastardilla",
    "underlined": r"underlin|unterstreich|soulign|subray",
    "bold": r"negrilla",
}
_ANY_COLOUR = (
    r"colou?red\b|colou?r[- ]cod|in colou?r\b|highlighted|farbig|farblich|markierte|hervorgehoben|hinterlegt"
    r"|en couleur|colorée?s?\b|surligné|en color\b|coloread|resaltad"
)
_GREY = r"gr[ae]y\b|grau(?:e[nrsm]?)?\b|gris(?:es?)?\b"
_WORD = r"(?:words?|verbs?|nouns?|wort|wörter|mots?|palabras?)"
_INFLECTION = re.compile(r"(?<=\w{5})(?:as|a|s)$")
_COLOUR_ENDINGS = r"(?:e[nrsm]?|s|tes?)?"
_NEAR = 2  # words that may stand between "word" and "italics"


class EmphasisKey(NamedTuple):
    """A line of ours that says how a kind of emphasis now looks."""

    paragraph: Paragraph
    words: Words
    old: str  # what it calls the look that the words had
    start: int  # of the name of the new look, in the paragraph's text
    stop: int


class Mentions:
    """Each search gives the paragraphs in reading order. Headers, footers and our own keys don't count."""

    def __init__(self, document: OfficeDocument) -> None:
        self.document = document
        self.paragraphs = [p for p in document.paragraphs if p.flow.root.kind in ("body", "note")]

    @cached_property
    def is_understood(self) -> bool:
        """Whether the text is in a language in which we would notice a mention."""
        return self._own_words.language != SIGNS_ONLY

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

    def of_emphasis(self, trait: str) -> list[Paragraph]:
        return self._search(self._emphasis_pattern(trait))

    def of_italic_passages(self) -> list[Paragraph]:
        """Those that speak of italics, and not plainly of a word in italics."""
        name, gap = self._emphasis_pattern("italic"), rf"(?:\W+\w+){{0,{_NEAR}}}\W+"
        of_a_word = re.compile(rf"\b{_WORD}{gap}(?:{name})|\b(?:{name})\w*{gap}{_WORD}\b", re.IGNORECASE)
        return [p for p in self.of_emphasis("italic") if not of_a_word.search(self._texts[p])]

    def of_colour(self, name: str) -> list[Paragraph]:
        forms = (
            phrase[:-1] + "[oa]s?" if phrase.endswith("o") else phrase + _COLOUR_ENDINGS
            for phrase in self._phrases("colours", name)
        )
        return self._search("|".join(rf"{form}\b" for form in forms))

    def of_grey(self) -> list[Paragraph]:
        return self._search(_GREY)

    def of_any_colour(self) -> list[Paragraph]:
        """Such as "the coloured words" or "the highlighted words"."""
        return self._search(_ANY_COLOUR)

    def _emphasis_pattern(self, trait: str) -> str:
        stems = (_INFLECTION.sub("", phrase.split()[-1]) for phrase in self._phrases("emphasis", trait))
        return "|".join(filter(None, (*map(re.escape, stems), _OTHER_NAMES.get(trait))))

    def _phrases(self, topic: str, name: str) -> Iterable[str]:
        languages = [self._own_words] if self.is_understood else all_words()
        return filter(None, (words.phrase(topic, name) for words in languages))

    def _search(self, pattern: str) -> list[Paragraph]:
        if not pattern:
            return []
        if not re.search(pattern.lower(), self._whole_text):  # much the quicker, and as a rule enough
            return []
        search = re.compile(rf"\b(?:{pattern})", re.IGNORECASE).search
        found = [paragraph for paragraph, text in self._texts.items() if search(text)]
        return found and [paragraph for paragraph in found if paragraph not in self.keys]

    @cached_property
    def keys(self) -> set[Paragraph]:
        return {*self.colour_keys, *(key.paragraph for key in self.emphasis_keys)}

    @cached_property
    def _texts(self) -> dict[Paragraph, str]:
        return {p: text.replace("\u00a0", " ") for p in self.paragraphs if (text := p.text)}

    @cached_property
    def _whole_text(self) -> str:
        return "\n".join(self._texts.values()).lower()

    @cached_property
    def _own_words(self) -> Words:
        return words_for(" ".join(self._texts.values()), self.document.language)


@cache
def _key_pattern(phrase: str) -> re.Pattern[str] | None:
    pattern = re.escape(phrase).replace(r"\{old\}", "(?P<old>.+)").replace(r"\{new\}", "(?P<new>.+)")
    return re.compile(pattern) if phrase else None
