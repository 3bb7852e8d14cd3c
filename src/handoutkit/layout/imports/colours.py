"""All text prints in the look's ink, so each colour that carries meaning gets a line or box instead."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from handoutkit.content import nodes
from handoutkit.content.colour_codes import (
    NAME_IN_CODE,
    ColourCode,
    Hue,
    Setting,
    doubtful_places,
    hues_of,
    meaningful_codes,
    without_body_ink,
)
from handoutkit.content.markings import Marking, clash
from handoutkit.content.mentions import EQUALS, SWATCH, TextMentions
from handoutkit.content.symbols import our_words
from handoutkit.layout.emphasis import Looks
from handoutkit.layout.imports.emphasis import EmphasisPlan, in_words
from handoutkit.layout.imports.paragraphs import Spot, is_word, paragraphs_of, rewritten
from handoutkit.words import Words

_Code = ColourCode[Spot, nodes.Words]


def without_decoration(blocks: Sequence[nodes.Prose]) -> Sequence[nodes.Prose]:
    """The colours of headings, links and a program's keywords mean nothing to a task."""
    coloured = [(spot, words) for spot in paragraphs_of(blocks) for words in spot.inlines if _hues(words)]
    has_syntax = any(
        isinstance(words, nodes.Words)
        and words.colour
        and _is_code(words, spot)
        and NAME_IN_CODE.search(words.text)
        for spot, words in coloured
    )

    def plainer(inline: nodes.Inline, spot: Spot) -> nodes.Inline:
        if not isinstance(inline, nodes.Words) or not _hues(inline):
            return inline
        if spot.role == "heading" or inline.link:
            return replace(inline, colour="", highlight="")
        return replace(inline, colour="") if has_syntax and _is_code(inline, spot) else inline

    return (
        rewritten(blocks, lambda spot: tuple(plainer(i, spot) for i in spot.inlines)) if coloured else blocks
    )


class ColourPlan:
    """`unshown` are the places where a colour may matter and nothing stands for it."""

    def __init__(self, emphasis: EmphasisPlan, mentions: TextMentions[Spot]) -> None:
        used = _used(paragraphs_of(emphasis.blocks))
        meaningful, free = meaningful_codes(used, mentions), emphasis.free_markings()
        if mentions.is_understood:
            meaningful = [code for code in meaningful if code.mentions or _mostly_picks_words(code)]
        others = [code for code in used.values() if code not in meaningful]
        self.unshown = list(doubtful_places(others))
        if not mentions.is_understood:  # the sheet may name a colour, and we would not notice
            self.unshown += [spot for code in others for spot in code.items]
        self._cues: dict[_Code, Marking] = {}
        for code in meaningful:
            own = {Looks(emphasis.markings).of_words(words) for _, words in code.runs}
            own |= {cue for other, cue in self._cues.items() if _overlap(code, other)}
            cue = next((cue for cue in free if not any(clash(cue, marking) for marking in own)), None)
            # In a column sum, a line would pass for the rule, and a box would push the digits out of line.
            if cue and all(spot.role != "code" for spot, _ in code.runs):
                free.remove(cue)
                self._cues[code] = cue
            else:
                self.unshown += [spot for spot, _ in code.runs]

    @property
    def cues(self) -> dict[Hue, Marking]:
        return {code.hue: cue for code, cue in self._cues.items()}

    def keys(self, words: Words) -> Iterator[tuple[int, nodes.Passage]]:
        """The key, if there are cues, with the first block that needs it."""
        if self._cues:
            label = our_words(words.phrase("colours", "key"))
            lines = [i for code in self._cues for i in (*our_words("\n"), self._entry(code, words))]
            first = min(spot.block for code in self._cues for spot in (code.runs[0][0], *code.mentions[:1]))
            yield first, nodes.Passage((*label, *lines) if label else tuple(lines[1:]))

    def _entry(self, code: _Code, words: Words) -> nodes.Words:
        """Such as "blue = underlined". It has that colour, and so is set with its cue."""
        name, example = words.phrase("colours", code.called or code.hue.name), code.runs[0][1]
        if code.hue.is_ground:
            name = words.say("colours", "highlighted", colour=name)
        entry = nodes.Words((name or SWATCH) + EQUALS + in_words(self._cues[code], words), ours=True)
        return (
            replace(entry, highlight=example.highlight)
            if code.hue.is_ground
            else replace(entry, colour=example.colour)
        )


def _used(spots: Sequence[Spot]) -> dict[Hue, _Code]:
    codes: dict[Hue, _Code] = {}
    for spot in (spot for spot in spots if any(map(_hues, spot.inlines))):
        setting = Setting(spot.text, spot.role in ("cell", "head"), spot.role == "head", spot.role == "code")
        for hues, group in groupby(spot.inlines, _hues):
            runs = [words for words in group if isinstance(words, nodes.Words)]
            for hue in hues if any(map(is_word, runs)) else ():
                codes.setdefault(hue, ColourCode(hue)).add(spot, runs, setting)
    return (
        without_body_ink(codes, sum(len(spot.text) for spot in spots if spot.role != "heading"))
        if codes
        else {}
    )


def _mostly_picks_words(code: _Code) -> bool:
    """Slides colour whole lines for show, and lines under all of those would only make them hard to read."""
    return 2 * len(set(code.items)) >= len({spot for spot, _ in code.runs})


def _overlap(code: _Code, other: _Code) -> bool:
    return any(other.hue in _hues(words) for _, words in code.runs)


def _hues(inline: nodes.Inline) -> tuple[Hue, ...]:
    return hues_of(inline.colour, inline.highlight) if isinstance(inline, nodes.Words) else ()


def _is_code(words: nodes.Words, spot: Spot) -> bool:
    return spot.role == "code" or nodes.Emphasis.CODE in words.emphasis
