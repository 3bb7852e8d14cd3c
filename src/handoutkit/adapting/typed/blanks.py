"""Typed blanks and rules. A gap holds as many letters as before, and none is broken by a line's end."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import replace_text
from handoutkit.content.cues import label_of
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import largest_size
from handoutkit.rules.typed_layout import RULE
from handoutkit.typography.glue import NO_BREAK_SPACE
from handoutkit.typography.lines import BLANK

_FITTED = RULE.fixed("fitted typed blanks to their lines")

_LINE = re.compile(r"[^\n\f\v]+")
# Fewer stars or dots, or spaced ones, may be there to be counted.
_TYPED_RULE = re.compile(r"([-–—─━═=~✂] ?)\1{7,}|([*#+•·])\2{39,}|(?:\. ){8,}")
_BLANK_OR_RULE = re.compile(f"{_TYPED_RULE.pattern}|{BLANK.pattern}")
_BETWEEN_BLANKS = re.compile(r"(?:\s{2,}|\t)(?=[\w \xa0]+:)")  # before the next label of a form
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[^ \t\n_]*\Z"), re.compile(r"[^ \t\n_]*")

# In ems.
_SHORTEST_IN_A_FORM = 5.5  # after a label, as in "Name: ____"
_SHORTEST_TO_FILL_A_LINE = 10
_SHORTEST_LEADER = 5
_SHORTEST_RULE = 2
_BETWEEN_FIELDS = 1.5

_FEWEST_CHARACTERS = 4  # any fewer would not be taken for a blank
_LONGEST_GAP = 24  # characters; a longer blank at a line's end is only there to fill the line
_SPACES_IN_A_TAB = 10  # about as wide, in ordinary type
_SPACES_FOR_A_WORD = 6  # fewer are a gap for a letter or sign
_SHORTEST_LINE = 72  # points, to write a word on

_Edit = tuple[int, int, str]


def fit_blanks(draft: Draft) -> Changes:
    changed = []
    for paragraph in draft.paragraphs:
        text = paragraph.text
        has_blank = _BLANK_OR_RULE.search(text) or "\t" in text or "   " in text
        if has_blank and draft.has_less_room(paragraph) and not draft.needs.is_rigid(paragraph):
            _BlankFitter(paragraph, draft).fit()
            changed += [paragraph] * (paragraph.text != text)
    return _FITTED.at(changed)


class _BlankFitter:
    def __init__(self, paragraph: Paragraph, draft: Draft) -> None:
        self.paragraph, self.ruler, self.as_read = paragraph, draft.ruler, draft.original.ruler
        format, self.em = paragraph.format, largest_size(paragraph)
        self.room = (
            self.ruler.room(paragraph.flow) - format.left - max(format.first, 0) - format.right - self.em / 2
        )
        self._run_ends = list(accumulate(len(run.text) for run in paragraph.runs))

    def fit(self) -> None:
        lines = _LINE.finditer(self.paragraph.text)
        replace_text(self.paragraph, [edit for line in lines for edit in self._fit_line(line)])
        self._fit_underlined_spaces()
        self._give_leader_room()

    def _fit_line(self, line: re.Match[str]) -> Iterator[_Edit]:
        text = line.string
        blanks = list(_BLANK_OR_RULE.finditer(text, line.start(), line.end()))
        words = _BLANK_OR_RULE.sub("", line[0]).split()
        left = (
            self.room
            - self._width(line.start(), " ".join(["", *words]))
            - _BETWEEN_FIELDS * self.em * (len(blanks) - 1)
        )
        each = left / max(len(blanks), 1)
        stays_in_line = all(self._may_shrink(blank, line, each) for blank in blanks)
        for blank, following in zip(blanks, [*blanks[1:], None], strict=False):
            before = _WORD_BEFORE.search(text, max(blank.start() - _LONGEST_GAP, 0), blank.start())
            after = _WORD_AFTER.match(text, blank.end())
            touching = (before[0] if before else "") + (after[0] if after else "")
            room = each if stays_in_line else self.room - self._width(blank.start(), touching)
            is_spelt_out = (
                "_ " in blank[0].replace(NO_BREAK_SPACE, " ") and blank[0].count("_") <= _LONGEST_GAP
            )
            if is_spelt_out and self._width(blank.start(), blank[0]) > room:
                continue  # each dash stands for a letter, so it had better wrap than lose one
            new = self._cut(blank, room).replace(" ", NO_BREAK_SPACE) + " " * blank[0].endswith(" ")
            more = ["\n" + self._cut(blank, self.room)] * (self._old_lines(blank) - 1)
            yield *blank.span(), new + "".join(more)
            if following and (gap := _BETWEEN_BLANKS.match(text, blank.end())):
                yield *gap.span(), "   " if stays_in_line else "\n"

    def _may_shrink(self, blank: re.Match[str], line: re.Match[str], room: float) -> bool:
        """Whether it is a line to write on and not a gap for a word, and still has enough in this room."""
        before, after = (
            line.string[line.start() : blank.start()].strip(),
            line.string[blank.end() : line.end()],
        )
        is_labelled = (
            not before or before.endswith((":", "=")) or (label_of(f"{before} ") and " " not in before)
        )
        if _TYPED_RULE.fullmatch(blank[0]):
            return room >= _SHORTEST_RULE * self.em
        if is_labelled and not re.match(r" ?[^\W\d]+ [^\W\d]", after):
            return room >= _SHORTEST_IN_A_FORM * self.em
        return (
            len(blank[0]) > _LONGEST_GAP
            and not after.strip(" .")
            and room >= _SHORTEST_TO_FILL_A_LINE * self.em
        )

    def _cut(self, blank: re.Match[str], room: float) -> str:
        kept = blank[0].rstrip()
        kept = kept[
            : max(int(len(kept) * room / max(self._width(blank.start(), kept), 1)), _FEWEST_CHARACTERS)
        ]
        # Dots and ellipses differ in width, so the share may still be too long.
        while len(kept) > _FEWEST_CHARACTERS and self._width(blank.start(), kept) > room:
            kept = kept[:-1]
        return kept.rstrip()

    def _old_lines(self, blank: re.Match[str]) -> int:
        """A blank may have been typed on and on, to make several lines."""
        look = self.paragraph.runs[bisect_right(self._run_ends, blank.start())].was
        lines = self.as_read.width(blank[0], look) / self.as_read.room(self.paragraph.flow.root)
        return 1 if blank[0][0] not in "_.…" else max(round(lines), 1)

    def _width(self, offset: int, text: str) -> float:
        return self.ruler.width(text, self.paragraph.runs[bisect_right(self._run_ends, offset)].format)

    def _fit_underlined_spaces(self) -> None:
        """They make a gap too. A line would break within it, and a tab does not grow with the type."""
        start = 0
        for run in self.paragraph.runs:
            is_gap = run.format.underline and run.editable and not run.text.strip(" \t\xa0")
            if is_gap and (len(run.text) > 2 or "\t" in run.text) and not self._rules_to_a_stop(run, start):
                space = self.ruler.width(" ", run.format)
                count = len(run.text.replace("\t", " " * _SPACES_IN_A_TAB))
                count = count if count < _SPACES_FOR_A_WORD else max(count, ceil(_SHORTEST_LINE / space))
                run.text = NO_BREAK_SPACE * min(count, int(self.room / space))
            start += len(run.text)

    def _rules_to_a_stop(self, gap: Run, start: int) -> bool:
        """Whether its tab still draws a line that is long enough, to a stop that is on the page."""
        format, room = self.paragraph.format, self.ruler.room(self.paragraph.flow)
        if "\t" not in gap.text or not format.tabs:
            return False
        self._run_ends = list(accumulate(len(run.text) for run in self.paragraph.runs))
        line = next(line for line in reversed(self.ruler.lines(self.paragraph, room)) if line.start <= start)
        x = begins = format.left
        for offset, character in enumerate(
            self.paragraph.text[line.start : start + len(gap.text)], line.start
        ):
            begins = x if offset == start else begins
            stop = (
                next((tab.position for tab in format.tabs if tab.position > x), x) if character == "\t" else 0
            )
            x = stop or x + self._width(offset, character)
        return begins + _SHORTEST_LINE <= x <= room + ROUNDING

    def _give_leader_room(self) -> None:
        """A tab that rules the rest of its line goes on to the next, if the words now leave it too little."""
        paragraph, text = self.paragraph, self.paragraph.text
        tabs, words = paragraph.format.tabs, text.rpartition("\t")[0]
        if text.count("\t") == 1 and words.strip() and not words.endswith("\n") and tabs and tabs[-1].leader:
            line = next(
                x
                for x in reversed(self.ruler.lines(paragraph, self.ruler.room(paragraph.flow)))
                if x.start < len(words)
            )
            end = paragraph.format.left + self._width(line.start, words[line.start :])
            if (
                tabs[-1].position - end < _SHORTEST_LEADER * self.em
                and not text.rpartition("\t")[2].strip().isdigit()
            ):
                replace_text(paragraph, [(len(words), len(words), "\n")])
