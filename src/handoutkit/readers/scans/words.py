"""Lines of ink become words, or are given back as something that is no text."""

from dataclasses import dataclass, field
from statistics import median

import numpy as np

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import Word, around
from handoutkit.readers.scans.lines import Line
from handoutkit.readers.scans.mending import mended
from handoutkit.readers.scans.models import Letter
from handoutkit.readers.scans.pixels import Patch
from handoutkit.readers.scans.raised import scripts_in
from handoutkit.readers.scans.signs import sign_of
from handoutkit.readers.scans.spelling import Print, Token, tokens_of
from handoutkit.readers.scans.trust import Trust, is_foreign, is_legible, trust_in
from handoutkit.readers.scans.type_sizes import size_of, snapped, stroke_width

_STOPS = (",", ".")  # which may follow a blank closely
_SCRIPT_SIZE = 0.65  # of its line's
_AXIS = 0.3  # of the type size: the height of a sign's middle over the baseline
_SAME_BASELINE = 0.22  # ems
_BOLD = 1.27  # times as thick as most strokes, for their size
_NEARLY_BOLD = 0.93  # times that, for the words beside a bold one
_MOST = 0.8  # of the words of a line
_BOLD_ALONE = 1.08  # the same, for a word among plain ones
_FEWEST_TO_WEIGH = 3  # letters
_FEWEST_IN_WRITING = 6  # glyphs. An illegible line that is shorter may be anything
_UNEVEN = 2.5  # the height of a line, to that of its usual glyph
_MOSTLY_UNREAD = 0.35  # of a page's writing
_LEAST_IN_OTHER_SCRIPT = 0.96  # confidence, for a line on such a page
_LEAST_FOREIGN = 0.2  # of a page's words, for it to be in Chinese or Japanese


@dataclass
class Transcript:
    """Lengths are in pixels."""

    words: list[Word] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    rest: list[Patch] = field(default_factory=list)
    has_unread_writing: bool = False


@dataclass(eq=False)
class _Reading:
    line: Line  # without its scripts
    tokens: list[Token]
    scripts: list[Token]
    size: float = 0
    baseline: float = 0

    @property
    def count(self) -> int:
        return sum(len(token.letters) for token in self.tokens)

    @property
    def blots(self) -> list[Patch]:
        return _blots([*self.tokens, *self.scripts])


def transcribe(lines: list[Line], page: Print) -> Transcript:
    transcript = Transcript()
    readings = [reading for line in lines for reading in _read_apart(line, page)]
    legible = _legible(readings)
    for reading in readings:
        if reading not in legible:
            transcript.rest += reading.blots
            transcript.has_unread_writing |= _is_writing(reading.line)
    if legible:
        _measure(legible, page.em)
        bold = _bold(legible, page)
        for reading in legible:
            _write(reading, bold, transcript)
    return transcript


def _read_apart(line: Line, page: Print) -> list[_Reading]:
    """A logo beside a heading may have been taken for part of it, and spoilt the whole."""
    reading, glyphs = _read(line, page), line.glyphs
    is_uneven = line.box.height > _UNEVEN * median(glyph.box.height for glyph in glyphs)
    if not (is_uneven and _is_writing(line)) or is_legible(reading.line, reading.tokens):
        return [reading]
    widest = min(range(1, len(glyphs)), key=lambda at: glyphs[at - 1].box.shared_width(glyphs[at].box))
    return [_read(line.with_only(part), page) for part in (glyphs[:widest], glyphs[widest:])]


def _read(line: Line, page: Print) -> _Reading:
    scripts = scripts_in(line, page)
    apart = {glyph for script in scripts for glyph in script.glyphs}
    if len(apart) == len(line.glyphs):
        scripts = []
    elif scripts:
        line = line.with_only([glyph for glyph in line.glyphs if glyph not in apart])
    sign = line.sign or (sign_of(line.glyphs[0], page.em) if len(line.glyphs) == 1 else "")
    letters = [Letter(sign, line.box.x, 1)] if sign else page.letters(line)
    tokens = tokens_of(line, letters, [script.box for script in scripts])
    return _Reading(line, [mended(token, line, page.em) for token in tokens], scripts)


def _is_writing(line: Line) -> bool:
    return line.has_core and len(line.glyphs) >= _FEWEST_IN_WRITING


def _legible(readings: list[_Reading]) -> list[_Reading]:
    legible = [reading for reading in readings if is_legible(reading.line, reading.tokens)]
    tokens = [token for reading in legible for token in reading.tokens]
    foreign = [token for token in tokens if is_foreign(token.text)]
    if sum(len(token.letters) for token in foreign) < _LEAST_FOREIGN * sum(one.count for one in legible) + 3:
        for token in foreign:
            token.letters = []
    written = {reading: len(reading.line.glyphs) for reading in readings if _is_writing(reading.line)}
    if sum(written.get(reading, 0) for reading in legible) < (1 - _MOSTLY_UNREAD) * sum(written.values()):
        legible = [
            reading
            for reading in legible
            if _is_writing(reading.line)
            and all(token.confidence >= _LEAST_IN_OTHER_SCRIPT for token in reading.tokens)
        ]
    return [reading for reading in legible if reading.count]


def _measure(readings: list[_Reading], em: float) -> None:
    """Parts of one row share a baseline, which the longest of them shows best."""
    sizes = [size_of(reading.line, reading.tokens) for reading in readings]
    known = snapped([size or em for size in sizes], [reading.count for reading in readings])
    done: list[_Reading] = []
    for reading, size, seen in sorted(
        zip(readings, known, sizes, strict=True), key=lambda one: -one[0].count
    ):
        line = reading.line
        is_sign = seen is None and not any(token.text.strip("+-−–—=×÷<>*") for token in reading.tokens)
        baseline = line.box.y + _AXIS * size if is_sign else line.baseline
        beside = [other for other in done if abs(other.baseline - baseline) <= _SAME_BASELINE * em]
        nearest = min(beside, key=lambda other: -other.line.box.shared_width(line.box), default=None)
        reading.size, reading.baseline = size, nearest.baseline if nearest else baseline
        done.append(reading)


def _bold(readings: list[_Reading], page: Print) -> set[Token]:
    """A short word is too little to judge by, so it goes with those beside it."""
    weights = {
        token: stroke_width(token, page.darkness) / reading.size
        for reading in readings
        for token in reading.tokens
    }
    least = _BOLD * float(np.percentile(list(weights.values()), 40))
    bold: set[Token] = set()
    for reading in readings:
        long = [token for token in reading.tokens if len(token.letters) >= _FEWEST_TO_WEIGH]
        heavy = [token for token in long if weights[token] > least]
        if heavy and sum(weights[token] > _NEARLY_BOLD * least for token in long) >= _MOST * len(long):
            bold.update(reading.tokens)
        else:
            bold.update(token for token in heavy if weights[token] > _BOLD_ALONE * least)
    return bold


def _write(reading: _Reading, bold: set[Token], transcript: Transcript) -> None:
    for token in reading.tokens:
        trust = trust_in(token, reading.line)
        if trust is Trust.NO_TEXT:
            transcript.rest += _blots([token])
            continue
        word = _word(token, reading.baseline, reading.size)
        word.emphasis = Emphasis.STRONG if token in bold else Emphasis.NONE
        word.is_unsure = trust is Trust.UNSURE
        if word.is_unsure and token.box.top < word.box.top:  # or its picture would lose a dot or a bar
            word.ink = around([word.box, token.box])
        transcript.words.append(word)
        if trust is Trust.DOUBTFUL:
            transcript.doubts.append(token.text)
    for script in reading.scripts:
        foot = median(glyph.box.bottom for glyph in script.glyphs if glyph.box.height > script.box.height / 2)
        transcript.words.append(_word(script, foot, reading.size * _SCRIPT_SIZE))


def _word(token: Token, baseline: float, size: float) -> Word:
    is_spaced = token.is_spaced and token.text not in _STOPS
    return Word(token.text, token.box.left, token.box.right, baseline, size, is_spaced=is_spaced)


def _blots(tokens: list[Token]) -> list[Patch]:
    return [blot for token in tokens for glyph in token.glyphs for blot in glyph.blots]
