"""Where a sheet speaks of how its own words look."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

from handoutkit.colours import GREY
from handoutkit.words import SIGNS_ONLY, Words, all_words, words_for

Place = TypeVar("Place")  # a paragraph, in either model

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
_SHADED = r"shaded\b|shading\b|schattiert|gefärbt|unterlegt|grisée?s?\b|ombrée?s?\b|coloriée?s?\b|sombread"
_WORD = r"(?:words?|verbs?|nouns?|wort|wörter|mots?|palabras?)"
_INFLECTION = re.compile(r"(?<=\w{5})(?:as|a|s)$")
_COLOUR_ENDINGS = r"(?:e[nrsm]?|s|tes?)?"
_NEAR = 2  # words that may stand between "word" and "italics"


class TextMentions(Generic[Place]):
    """Each search gives the places in reading order."""

    def __init__(self, texts: Iterable[tuple[Place, str]], language: str) -> None:
        self._unread, self._language = texts, language

    @cached_property
    def is_understood(self) -> bool:
        """Whether the text is in a language in which we would notice a mention."""
        return self._own_words.language != SIGNS_ONLY

    def of_emphasis(self, trait: str) -> list[Place]:
        return self._search(self._emphasis_pattern(trait))

    def of_italic_passages(self) -> list[Place]:
        """Those that speak of italics, and not plainly of a word in italics."""
        name, gap = self._emphasis_pattern("italic"), rf"(?:\W+\w+){{0,{_NEAR}}}\W+"
        of_a_word = re.compile(rf"\b{_WORD}{gap}(?:{name})|\b(?:{name})\w*{gap}{_WORD}\b", re.IGNORECASE)
        return [p for p in self.of_emphasis("italic") if not of_a_word.search(self._texts[p])]

    def of_colour(self, name: str) -> list[Place]:
        if name == GREY:
            return self.of_grey()
        forms = (
            phrase[:-1] + "[oa]s?" if phrase.endswith("o") else phrase + _COLOUR_ENDINGS
            for phrase in self._phrases("colours", name)
        )
        return self._search("|".join(rf"{form}\b" for form in forms))

    def of_grey(self) -> list[Place]:
        return self._search(_GREY)

    def of_shading(self) -> list[Place]:
        return self._search(_SHADED)

    def of_any_colour(self) -> list[Place]:
        """Such as "the coloured words" or "the highlighted words"."""
        return self._search(_ANY_COLOUR)

    def _emphasis_pattern(self, trait: str) -> str:
        stems = (_INFLECTION.sub("", phrase.split()[-1]) for phrase in self._phrases("emphasis", trait))
        return "|".join(filter(None, (*map(re.escape, stems), _OTHER_NAMES.get(trait))))

    def _phrases(self, topic: str, name: str) -> Iterable[str]:
        languages = [self._own_words] if self.is_understood else all_words()
        return filter(None, (words.phrase(topic, name) for words in languages))

    def _search(self, pattern: str) -> list[Place]:
        if not pattern:
            return []
        if not re.search(pattern.lower(), self._whole_text):  # much the quicker, and as a rule enough
            return []
        search = re.compile(rf"\b(?:{pattern})", re.IGNORECASE).search
        return [place for place, text in self._texts.items() if search(text)]

    @cached_property
    def _texts(self) -> dict[Place, str]:
        return {place: text.replace("\u00a0", " ") for place, text in self._unread if text}

    @cached_property
    def _whole_text(self) -> str:
        return "\n".join(self._texts.values()).lower()

    @cached_property
    def _own_words(self) -> Words:
        return words_for(" ".join(self._texts.values()), self._language)
