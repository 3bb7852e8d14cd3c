"""The named paragraph styles of a variant. Pieces add their own, once their sizes are known."""

from dataclasses import replace

from handoutkit import marks
from handoutkit.document import SIDE_RULE_GAP, ParagraphStyle
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.fonts import LINE_HEIGHT, MONOSPACE, text_width
from handoutkit.variant import Variant

DEEPEST_HEADING = 6

_SPACE = 0.45  # of the type size, above and below a paragraph
_SPACE_IN_A_CELL = 0.6  # of that space
_DEEPEST_QUOTE = 8  # mm
_WIDEST_LINE_SPACING = 1.5

# All in points.
_MOST_SPACE = 20
_MOST_EXTRA_ABOVE_HEADING = 8
_ROOM_FOR_SCISSORS = 12
_TITLE_LEAD = 6  # above the body's size
_THINNEST_SIDE_RULE = 2.25
_ABOVE_HEADER_RULE = 2
_ROUND_STACKED_LABEL = 4
_ROUND_SNUG_TEXT = 3
_LINE_WITH_GAPS = 26  # from one to the next, which leaves room to write
_SMALLEST_SUM, _ABOVE_DIGITS = 22, 3  # a child's own digits must fit under those of a sum
_LARGEST_GAP = 14  # the empty paragraph after a table must never need a page of its own


class Styles:
    def __init__(self, variant: Variant) -> None:
        size, self.line_weight = variant.size, variant.line_weight
        # Equal space above and below: the larger of two neighbours counts, and a table has none of its own.
        space = round(min(size * _SPACE, _MOST_SPACE))
        self.body = body = ParagraphStyle(
            "Normal",
            variant.font,
            size,
            variant.bold,
            variant.line_spacing,
            variant.letter_spacing,
            space_before=space,
            space_after=space,
        )
        above_heading = min(2 * space, space + _MOST_EXTRA_ABOVE_HEADING)
        for_scissors = max(space, _ROOM_FOR_SCISSORS)
        label = replace(body, bold=True, keep_with_next=True)
        self.title = replace(label, name="Title", size=size + _TITLE_LEAD, space_before=0)
        self.headings = {
            level: replace(
                label,
                name=f"Heading {level}",
                size=variant.heading_size(level),
                space_before=above_heading,
                outline_level=level,
            )
            for level in range(1, DEEPEST_HEADING + 1)
        }
        self.caption = replace(label, name="Caption", space_before=above_heading, space_after=for_scissors)
        self.page_mark = replace(body, name=marks.PAGE_MARK, keep_with_next=True, space_before=above_heading)
        self.answer_label = replace(label, name="Answer Label")
        self.list_number = replace(body, name="List Number")
        self.last_option = replace(body, name="Last Option", space_after=above_heading)
        number_width = text_width("0. ", size, variant.bold, variant.font, variant.letter_spacing)
        self.question = replace(
            body, name=marks.QUESTION, indent=round(number_width * MM_PER_POINT, 1), hangs=True
        )
        self.question_part = replace(self.question, name="Question Part", hangs=False)
        self.list_bullet = replace(body, name="List Bullet")
        self.list_continue = replace(body, name="List Continue")
        self.quote = replace(
            body,
            name="Quote",
            indent=min(size * MM_PER_POINT, _DEEPEST_QUOTE),
            side_rule=max(variant.line_weight, _THINNEST_SIDE_RULE),
        )
        self.verse_start = replace(
            body, name="Verse Start", space_after=0, indent=self.quote.indent, hangs=True
        )
        self.verse = replace(self.verse_start, name="Verse", space_before=0)
        self.code = replace(body, name="Code Block", font=MONOSPACE)
        self.code_start = replace(
            self.verse_start, name="Code Start", font=MONOSPACE, indent=2 * self.quote.indent
        )
        self.code_line = replace(self.code_start, name="Code Line", space_before=0)
        self.figure = replace(body, name=marks.FIGURE, line_spacing=1)
        self.legend = replace(body, name=marks.LEGEND, keep_with_next=True, space_after=for_scissors)
        self.instruction = replace(body, name="Instruction", space_after=for_scissors)

        in_a_cell = round(space * _SPACE_IN_A_CELL)
        padded = replace(body, space_before=in_a_cell, space_after=in_a_cell)
        self.table_text = replace(padded, name="Table Text")
        self.table_heading = replace(padded, name="Table Heading", bold=True)
        self.table_key = replace(padded, name="Table Key")

        self.tight = tight = replace(body, line_spacing=1, space_before=0, space_after=0)
        self.table_square = replace(tight, name=marks.TABLE_SQUARE, centred=True)
        self.answer_line = replace(body, name="Answer Line", space_before=0, space_after=0)
        self.table_gap = replace(tight, name=marks.TABLE_GAP, size=min(size, _LARGEST_GAP))
        self.header = replace(tight, name="Header", bar=variant.line_weight / 2, bar_gap=_ABOVE_HEADER_RULE)
        self.stacked_label = replace(
            tight,
            name=marks.STACKED_LABEL,
            space_before=_ROUND_STACKED_LABEL,
            space_after=_ROUND_STACKED_LABEL,
        )
        self.footer = replace(tight, name="Footer")
        self.grid_label = self.piece(marks.GRID_LABEL, size)
        self.board_label = replace(self.piece(marks.BOARD_LABEL, size), space_before=in_a_cell)
        self.space, self.line = space * MM_PER_POINT, variant.line_weight * MM_PER_POINT  # both in mm

        for_handwriting = min(_LINE_WITH_GAPS / (size * LINE_HEIGHT), _WIDEST_LINE_SPACING)
        self.gap_text = replace(
            body, name="Gap Text", line_spacing=max(variant.line_spacing, round(for_handwriting, 2))
        )
        snug = min(in_a_cell, _ROUND_SNUG_TEXT)
        self.word_bank = replace(body, name=marks.WORD_BANK, space_before=snug, space_after=snug)
        self.match_text = replace(self.word_bank, name=marks.MATCH_TEXT)
        self.match_picture = replace(self.word_bank, name="Match Picture", line_spacing=1)
        self.match_label = replace(self.word_bank, name="Match Label", bold=True, centred=True)
        self._add_sum_styles(replace(tight, size=max(size, _SMALLEST_SUM)))

    def _add_sum_styles(self, digits: ParagraphStyle) -> None:
        weight = self.line_weight
        self.sum_number = replace(digits, name="Sum Number", flush_right=True, space_before=_ABOVE_DIGITS)
        self.sum_label = replace(digits, name=marks.SUM_LABEL, bold=True, space_before=_ABOVE_DIGITS)
        self.sum_last_number = replace(
            self.sum_number, name="Sum Last Number", bar=weight, bar_gap=_ABOVE_DIGITS
        )
        self.division = replace(self.sum_number, name="Division", flush_right=False)
        # The bar under the answer's place and the rule beside the dividend make a division's corner.
        self.quotient = replace(self.division, name="Quotient", bar=weight)
        self.dividend = replace(
            digits, name="Dividend", side_rule=weight, indent=(SIDE_RULE_GAP + weight) * MM_PER_POINT
        )
        self.divisor = replace(self.sum_number, name="Divisor", space_before=weight)

    def piece(self, name: str, size: float) -> ParagraphStyle:
        return replace(self.tight, name=name, size=size, bold=True, centred=True)

    def drawing(self, name: str) -> ParagraphStyle:
        """For pictures on cards. It holds no text, and large type would only add blank space."""
        return self.piece(name, self.table_gap.size)

    def heading(self, level: int) -> ParagraphStyle:
        return self.headings[min(level, DEEPEST_HEADING)] if level else self.title

    def is_heading(self, style: ParagraphStyle) -> bool:
        return style.outline_level > 0 or style in (self.title, self.caption)

    def spare(self) -> tuple[ParagraphStyle, ...]:
        return (self.title, *map(self.heading, (1, 2, 3)), self.caption, self.quote)
