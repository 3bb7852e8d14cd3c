"""What every page of one document shares: its styles, margins, legend and footer."""

import re
from collections.abc import Iterable
from dataclasses import replace

from handoutkit import words
from handoutkit.advice import Advice, Control
from handoutkit.content.nodes import Shape, Words
from handoutkit.content.symbols import our_words
from handoutkit.document import (
    Document,
    PageNumber,
    PageSetup,
    ParagraphStyle,
    Section,
    SetInline,
    SetParagraph,
)
from handoutkit.layout import measure
from handoutkit.layout.cues import KnownUnits
from handoutkit.layout.doubts import Doubt, Doubts
from handoutkit.layout.piece_measures import NARROWEST_MARGIN
from handoutkit.layout.styles import Styles
from handoutkit.layout.text import Typesetter
from handoutkit.marks import Stamp
from handoutkit.output import Report
from handoutkit.paper import MARGIN, Paper
from handoutkit.problems import Problem, excerpt

TALLEST_UNDER_HEADING = 0.8  # of the room on a page, for what must stay whole

_PAGE_FIELD = re.compile(r"(\{pages?\})")
_RUNNING_GAP = 4.0  # mm between the body and its header or footer
_SPARE_HEIGHT = 8.0  # mm kept free under pieces, for an empty paragraph and for other programs' rounding


class Frame:
    def __init__(
        self,
        title: str,
        text: Typesetter,
        paper: Paper,
        for_teacher: bool,
        has_legend: bool,
        is_import: bool = False,
    ) -> None:
        text = replace(text, longest_line=paper.height - 2 * MARGIN)
        self.title, self.text, self.variant, self.words = title, text, text.variant, text.words
        self.paper, self._for_teacher, self.is_import = paper, for_teacher, is_import
        self.styles = Styles(text.variant)
        self.gap = SetParagraph(self.styles.table_gap)
        self.units = KnownUnits(self.styles)
        self.warnings: list[Problem] = []
        self.doubts = Doubts()
        self._width = width = paper.width - 2 * MARGIN
        self.header = self.legend(self.styles.header) if has_legend else None
        self.footer = self._footer(for_teacher)
        header_height = measure.height([self.header], width) + _RUNNING_GAP if self.header else 0
        footer_height = measure.height([self.footer], width) + _RUNNING_GAP
        self.upright = PageSetup(
            paper.width, paper.height, MARGIN, MARGIN, header_height, footer_height, _RUNNING_GAP
        )
        self.turned = replace(self.upright, width=paper.height, height=paper.width)

    def on_paper(self, paper: Paper) -> "Frame":
        """To find out whether other paper would help."""
        return Frame(self.title, self.text, paper, self._for_teacher, self.header is not None, self.is_import)

    def legend(self, style: ParagraphStyle) -> SetParagraph:
        return self.first_on_one_line(
            self.text.paragraph((Shape("0"), *our_words(zero), Shape("1"), *our_words(one)), style)
            for zero, one in self.words.legends()
        )

    def first_on_one_line(self, paragraphs: Iterable[SetParagraph]) -> SetParagraph:
        """The first wording that fits across the page, or else the last."""
        for paragraph in paragraphs:
            if self.fits_one_line(paragraph):
                break
        return paragraph

    def fits_one_line(self, paragraph: SetParagraph) -> bool:
        return measure.unwrapped_width(paragraph) <= self._width

    def warn_of_wide_words(self, words: Iterable[str]) -> None:
        for word in dict.fromkeys(words):
            message = f'"{excerpt(word)}" is wider than the page at {self.variant.size:g} pt, so it breaks'
            self.warnings.append(Problem(message, Advice("use a shorter word, or ", Control.A3_PAPER)))

    def ask_for_review(self, message: str, where: str, advice: str, needs_one_side: bool = False) -> None:
        message = f"at {self.variant.size:g} pt {message}"
        self.doubts.add(Doubt("page-fit", message, advice, needs_one_side=needs_one_side), where)

    @property
    def turning_caption(self) -> float:
        """The height of the line that says what a turned page continues. An import has none."""
        return 0 if self.is_import else measure.height([SetParagraph(self.styles.caption)], self._width)

    def report(self, file: str) -> Report:
        """The warnings, and a finding for each kind of trouble on a learner's pages."""
        warnings = [replace(warning, file=file) for warning in dict.fromkeys(self.warnings)]
        return Report(warnings=warnings, findings=[] if self._for_teacher else [*self.doubts.findings(file)])

    def part_caption(self, number: int, count: int) -> SetParagraph:
        return self.text.ours(
            self.words.say("place", "part", number=number, count=count), self.styles.caption
        )

    def document(self, title: str, stamp: Stamp, sections: tuple[Section, ...]) -> Document:
        return Document(
            title=title,
            properties=tuple(stamp.properties.items()),
            language=self.text.language,
            languages=self.text.languages,
            colours=self.variant.colours,
            line_weight=self.variant.line_weight,
            body_style=self.styles.body,
            spare_styles=self.styles.spare(),
            gap_style=self.styles.table_gap,
            header=self.header,
            footer=self.footer,
            sections=sections,
        )

    def _footer(self, for_teacher: bool) -> SetParagraph:
        """The number comes before the title, so that it is in the same place at every size."""
        label = "Teacher: " if for_teacher else ""
        full, short = (w.phrase("place", "page") for w in (self.words, words.Words(words.SIGNS_ONLY)))
        wordings = [(f"{label}{full} – ", self.title), (label + full, ""), (label + short, "")]
        return self.first_on_one_line(self._numbered(*w) for w in (*wordings, (label + "{page}", "")))

    def _numbered(self, wording: str, title: str) -> SetParagraph:
        style = self.styles.footer
        inlines: list[SetInline] = []
        for index, part in enumerate(_PAGE_FIELD.split(wording)):
            inlines += [PageNumber(part == "{pages}")] if index % 2 else self.text.ours(part, style).inlines
        titled = self.text.paragraph((Words(title),) if title else (), style)
        return SetParagraph(style, (*inlines, *titled.inlines))


def room_on(page: PageSetup) -> float:
    """The height that may be filled with something that must not spill."""
    return page.body_height - _SPARE_HEIGHT


def width_with_margins(page: PageSetup) -> float:
    """How wide a grid may be. It may reach into the side margins, which text never does."""
    return page.width - 2 * NARROWEST_MARGIN


def with_narrower_ends(page: PageSetup) -> list[PageSetup]:
    """Pages with more room from top to foot, for a grid that needs it."""
    return [replace(page, end_margin=end) for end in ((MARGIN + NARROWEST_MARGIN) / 2, NARROWEST_MARGIN)]
