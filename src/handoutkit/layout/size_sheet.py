"""One page with a sentence in each size and look, on which to find what a learner reads best."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import cycle
from typing import NamedTuple

from PIL import Image, ImageDraw

from handoutkit.colours import Colours
from handoutkit.content.audience import AudiencePart
from handoutkit.content.nodes import Words as Text
from handoutkit.document import (
    RULED,
    Document,
    ParagraphStyle,
    Section,
    SetBlock,
    SetCell,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
    TextStyle,
    paragraphs_in,
)
from handoutkit.layout import measure
from handoutkit.layout.emphasis import choose_looks
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.languages import ENGLISH, choose_wording, is_same_language
from handoutkit.layout.sheets import SCALE_BAR
from handoutkit.layout.text import Typesetter
from handoutkit.marks import Stamp
from handoutkit.paper import Paper
from handoutkit.problems import HandoutError, Problem, excerpt
from handoutkit.set_picture import SetPicture
from handoutkit.variant import Variant, look, variant_descriptions
from handoutkit.words import Words

SIZES = (48, 36, 28, 24, 20, 18, 14)  # points

_TOPIC = "size_sheet"
# In points. The largest that fits is used, since whoever needs large type cannot judge a look in small.
_SIZES_FOR_LOOKS, _SMALLER_SIZES_FOR_LOOKS = (24, 20), (18, 14)
_LEAST_SPACE, _MOST_SPACE = 0, 10  # points above and below a sentence
_PADDING = 1.5  # mm at each side of a cell
_BAR_HEIGHT = 3  # mm
_PIXELS_PER_MM, _BAR_WEIGHT = 10, 4  # the second in pixels
_LONGEST_SENTENCE = 400  # characters; no paper holds more, so no more are measured


class SizeSheet(NamedTuple):
    document: Document
    warnings: list[Problem]


class _Sample(NamedTuple):
    label: str  # what to choose
    variant: Variant


class _Looks(NamedTuple):
    """Those that have no size of their own are shown in `size`."""

    size: float
    samples: list[_Sample]
    left_out: list[_Sample]


def lay_out_size_sheet(paper: Paper, language: str = "", sentence: str = "") -> SizeSheet:
    """With `sentence` in every row, or else with a different one of ours in each."""
    page = _Page(paper, language, sentence)
    if not (looks := page.looks_that_fit(sentence)):
        raise page.too_long(sentence)
    warnings = []
    if names := " and ".join(sample.label.partition(",")[0] for sample in looks.left_out):
        message = f"there was no room for {names}, which differ from the rest only in size and in being bold"
        warnings.append(Problem(message, "use a shorter sentence or larger paper, to see them too"))
    return SizeSheet(page.document(looks, sentence), warnings)


def _ways_to_show_looks() -> Iterator[_Looks]:
    """From the best. What a size and bold type also give is the first to go."""
    for size in _SIZES_FOR_LOOKS:
        yield _Looks(size, _look_samples(size), [])
    for size in (_SIZES_FOR_LOOKS[-1], *_SMALLER_SIZES_FOR_LOOKS):
        samples, bold = _look_samples(size), _on_one_line(look(bold=True))
        spare = [s for s in samples[1:] if _on_one_line(s.variant) == bold and s.variant.size in SIZES]
        yield _Looks(size, [sample for sample in samples if sample not in spare], spare)


def _look_samples(size: float) -> list[_Sample]:
    """Bold type, and each look in which a line of text differs from standard print by more than its size."""
    standard = look()
    usual, sized = [_Sample("Bold", look(size=size, bold=True))], []
    for name in variant_descriptions():
        variant, label = look(name), name.replace("-", " ").capitalize()
        if variant.tactile or (_on_one_line(variant) == _on_one_line(standard) and variant.size in SIZES):
            continue
        if variant.size == standard.size:
            usual.append(_Sample(label, look(name, size=size)))
        else:
            sized.append(_Sample(f"{label}, {variant.size:g} pt", variant))
    return usual + sorted(sized, key=lambda sample: sample.variant.size)


def _on_one_line(variant: Variant) -> tuple[object, ...]:
    return variant.font, variant.bold, variant.letter_spacing, variant.colours


class _Page:
    def __init__(self, paper: Paper, language: str, sentence: str) -> None:
        self._words = Words(language or ENGLISH)
        if not self._words.phrase(_TOPIC, "sentences"):
            if not sentence:
                message = f'handoutkit has no sentences in the language "{excerpt(language)}"'
                raise HandoutError.of(message, "type a short sentence of your own")
            self._words = Words(ENGLISH)
        own_language, languages, _ = choose_wording(AudiencePart("players", sentence, language, (), ()), "")
        text = Typesetter(look(), own_language, languages, self._words, choose_looks((), False))
        self._title = self._say("title")
        self._frame = Frame(self._title, text, paper, for_teacher=False, has_legend=False)
        self._styles, self._setup = self._frame.styles, self._frame.upright

    def looks_that_fit(self, sentence: str) -> _Looks | None:
        if len(sentence) > _LONGEST_SENTENCE:
            return None
        ways = _ways_to_show_looks()
        return next((way for way in ways if self._fits(self._blocks(way, sentence, _LEAST_SPACE))), None)

    def too_long(self, sentence: str) -> HandoutError:
        """How much fits depends on the letters, so it is told of this very sentence."""
        paper = self._frame.paper.name
        if not sentence:
            return HandoutError.of(f"there are too many looks for one page of {paper}", "use larger paper")
        lengths = range(1, min(len(sentence), _LONGEST_SENTENCE) + 1)
        most = bisect_left(lengths, True, key=lambda length: not self.looks_that_fit(sentence[:length]))
        message = (
            f"a sentence of {len(sentence)} characters does not fit on one page of {paper} in every size"
        )
        return HandoutError.of(message, f"use short words, and about {most} characters at most")

    def document(self, looks: _Looks, sentence: str) -> Document:
        """Room that is left over goes between the sentences, so that one is easier to follow."""
        spaces = range(_MOST_SPACE, _LEAST_SPACE - 1, -1)
        blocks = next(filter(self._fits, (self._blocks(looks, sentence, space) for space in spaces)))
        stamp = Stamp("note", "teacher", self._frame.variant.name)
        document = self._frame.document(self._title, stamp, (Section(self._setup, tuple(blocks)),))
        styles = dict.fromkeys((*document.spare_styles, *(p.style for p in paragraphs_in(blocks))))
        del styles[document.body_style]
        return replace(document, footer=self._footer(), spare_styles=tuple(styles))

    def _fits(self, blocks: Sequence[SetBlock]) -> bool:
        tables = [block for block in blocks if isinstance(block, SetTable)]
        rules = sum(len(table.rows) for table in tables) * self._styles.line
        return measure.height(blocks, self._setup.body_width) + rules <= room_on(self._setup) and all(
            measure.widest_word(row.cells[0].paragraphs[0]) <= table.widths[0] - 2 * _PADDING
            for table in tables
            for row in table.rows
        )

    def _blocks(self, looks: _Looks, sentence: str, space: float) -> list[SetBlock]:
        sentences = cycle([sentence] if sentence else self._say("sentences").splitlines())
        sizes = [_Sample(f"{size} pt", look(size=size)) for size in SIZES]
        return [
            self._ours(self._title, self._styles.title),
            self._table(self._say("size"), sizes, sentences, space),
            self._frame.gap,
            self._table(self._say("look", size=f"{looks.size:g} pt"), looks.samples, sentences, space),
            # It comes last, since Word puts an empty paragraph after a table that ends a document.
            self._ours(self._say("help"), self._styles.body),
        ]

    def _table(
        self, heading: str, samples: Sequence[_Sample], sentences: Iterator[str], space: float
    ) -> SetTable:
        """The labels come second, so that the learner's eye starts each line at the sentence."""
        label_style = replace(self._styles.body, name="Sample Label", space_before=0, space_after=0)
        head_style = replace(label_style, name="Table Heading", bold=True)
        rows = [(self._ours(self._say("sentence"), head_style), self._ours(heading, head_style))]
        for sample in samples:
            words = self._frame.text.paragraph((Text(next(sentences)),), self._style(sample, space))
            # The looks have English names wherever they are chosen.
            rows.append((words, self._ours(sample.label, label_style, ENGLISH)))
        for_labels = max(measure.unwrapped_width(label) for _, label in rows) + 2 * _PADDING
        set_rows = (
            SetRow(tuple(SetCell((paragraph,), RULED) for paragraph in row), is_header=not index)
            for index, row in enumerate(rows)
        )
        return SetTable(heading, (self._setup.body_width - for_labels, for_labels), tuple(set_rows), _PADDING)

    def _style(self, sample: _Sample, space: float) -> ParagraphStyle:
        variant = sample.variant
        return replace(
            self._styles.body,
            name=f"Sample {sample.label.replace(',', '')}",
            font=variant.font,
            size=variant.size,
            bold=variant.bold,
            line_spacing=variant.line_spacing,
            letter_spacing=variant.letter_spacing,
            space_before=space,
            space_after=space,
            colours=None if variant.colours == Colours() else variant.colours,
        )

    def _footer(self) -> SetParagraph:
        """One page needs no number. The bar takes its place, and leaves the page to the sentences."""
        bar = SetPicture(_bar(), SCALE_BAR, _BAR_HEIGHT, self._say("bar", length=SCALE_BAR))
        label = self._ours(" " + self._words.say("pieces", "scale", length=SCALE_BAR), self._styles.footer)
        return replace(label, inlines=(bar, *label.inlines))

    def _ours(self, text: str, style: ParagraphStyle, language: str = "") -> SetParagraph:
        """Marked with its language, if the sentences are in another."""
        language, own = language or self._words.language, self._frame.text
        if is_same_language(language, own.language):
            return SetParagraph(style, (SetText(text),))
        marked = TextStyle(f"Language {language}", languages=replace(own.languages, western=language))
        return SetParagraph(style, (SetText(text, marked),))

    def _say(self, name: str, **fields: object) -> str:
        return self._words.say(_TOPIC, name, **fields)


def _bar() -> bytes:
    """A line with a tick at each end, from one edge of the picture to the other."""
    width, height = SCALE_BAR * _PIXELS_PER_MM, _BAR_HEIGHT * _PIXELS_PER_MM
    picture, file = Image.new("L", (width, height), "white"), BytesIO()
    draw = ImageDraw.Draw(picture)
    draw.line((0, height // 2, width, height // 2), "black", _BAR_WEIGHT)
    for left in (0, width - _BAR_WEIGHT):
        draw.rectangle((left, 0, left + _BAR_WEIGHT - 1, height), "black")
    picture.save(file, "PNG")
    return file.getvalue()
