"""Turning the page for what is too wide. Only its own task is turned, and the rest stays upright."""

from collections.abc import Iterator
from itertools import accumulate

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import add_separator, set_break_before
from handoutkit.adapting.reflow.grids import least_side
from handoutkit.adapting.reflow.pictures import gains_by_turning
from handoutkit.adapting.reflow.tables import OVERHANG, fit_columns
from handoutkit.adapting.tasks.ties import PARTED
from handoutkit.content.tasks import Bond
from handoutkit.estimate.tables import is_for_layout, is_grid, is_word_bank
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.formats import PageFormat
from handoutkit.office.model import Block, Flow, Paragraph, Table
from handoutkit.office.text import is_code
from handoutkit.rules.page_fit import RULE

_TURNED = RULE.fixed("turned the page for what is too wide")

# Shares of the page.
_TOO_LITTLE = 0.2  # for an upright page of its own
_TALLEST_ROW = 0.4  # of a turned page
_FULL = 0.9
_FOOTER = 1.5  # ems, for the page's number, which is added later


def turn_pages(draft: Draft) -> Changes:
    """A page with a board or cards stays as it is, since they have been fitted to it."""
    document = draft.document
    holding_pieces = {table.flow.page for table in document.tables if draft.own.is_piece(table)}
    for section in document.sections:
        if section.page.format.is_upright and section.page not in holding_pieces:
            wide = [block for block in section if _needs_turning(block, section.page.format, draft)]
            if wide:
                yield from PARTED.at(_Turner(section, draft).turn(wide))
                yield from _TURNED.at(wide)


def _needs_turning(block: Block, page: PageFormat, draft: Draft) -> bool:
    """A table turns its page if it then fits and its rows are low, or if it is a grid. Others are split."""
    if isinstance(block, Table) and draft.is_square_grid(block):
        side, across, down = least_side(block, draft), len(block.format.columns), len(block.rows)
        return (
            side * across > page.text_width
            and side * down < page.turned.text_height * _FULL
            and across > down
        )
    need = draft.needs.of_block(block)
    if isinstance(block, Paragraph):
        has_words = any(map(str.isalnum, block.text)) or is_code(block)  # a typed rule is cut to fit instead
        return (need > page.text_width and (has_words or bool(block.drawings))) or gains_by_turning(
            block, page, draft
        )
    if need <= page.text_width + OVERHANG or is_for_layout(block) or is_word_bank(block):
        return False
    if need > page.turned.text_width:
        return is_grid(block)
    upright = block.format
    list(fit_columns(block, page.turned.text_width, draft))
    if max(map(draft.ruler.row_height, block.rows)) <= page.turned.text_height * _TALLEST_ROW:
        return True
    block.format = upright
    return False


class _Turner:
    """For one section. Heights are those on a turned page."""

    def __init__(self, section: Flow, draft: Draft) -> None:
        self.section, self.draft, self.upright = section, draft, section.page.format
        self.tasks = Tasks(section, draft.ruler)
        self._stops = {piece.block: index + 1 for index, piece in enumerate(self.tasks.pieces)}
        self.room = self.tasks.room - self.upright.height + self.upright.width - _FOOTER * draft.variant.size

    def turn(self, wide: list[Block]) -> list[Block]:
        """Gives the tasks that lie partly on a turned page and partly on an upright one."""
        pieces = self.tasks.pieces
        has_columns = self.section.columns and self.section.columns.format > 1
        stretches = [range(len(pieces))] if has_columns else list(self._stretches(wide))
        sections = self.draft.document.sections
        for following in sections[sections.index(self.section) + 1 :][:1]:
            if stretches[-1].stop == len(pieces) and following.first and not following.starts_page:
                self._start(following.first, following.page.format)
        for stretch in reversed(stretches):
            if stretch.stop < len(pieces):
                self._start(pieces[stretch.stop].block, self.upright)
            self._start(pieces[stretch.start].block, self.upright.turned)
        ends = (
            end for stretch in stretches for end in (stretch.start, stretch.stop) if 0 < end < len(pieces)
        )
        return self.tasks.openings_of(end for end in ends if self.tasks.bonds[end] > Bond.PART)

    def _start(self, first: Block, format: PageFormat) -> None:
        if isinstance(first.previous, Table):  # Word ends a section with a paragraph
            add_separator(self.draft, first.flow, first.previous)
        set_break_before(first, False)
        self.draft.document.start_section(first, format)

    def _stretches(self, wide: list[Block]) -> Iterator[range]:
        found = [self._with_its_task(block) for block in wide]
        start, stop = found[0].start, found[0].stop
        for stretch in found[1:]:
            if stretch.start > stop and not self._is_too_little(range(stop, stretch.start)):
                yield self._with_leftovers(start, stop)
                start = stretch.start
            stop = max(stop, stretch.stop)
        yield self._with_leftovers(start, stop)

    def _with_its_task(self, block: Block) -> range:
        """With what leads into it, and what it is needed for, as far as the page holds them."""
        pieces, bonds = self.tasks.pieces, self.tasks.bonds
        stop = self._stops[block]
        start = stop - (len(block.rows) if isinstance(block, Table) else 1)
        if pieces[start].cue.kind == "code":
            return self.tasks.task_of(start)
        is_long = self._height(range(start, stop)) > self.room
        opening = min(start + 2, stop) if is_long else stop  # a long table needs only its first rows there
        for earlier in reversed(range(start)):
            if bonds[earlier + 1] < Bond.NEED or pieces[earlier].row:
                break
            if bonds[earlier] < Bond.FIRM:
                if self._height(range(earlier, opening)) > self.room and bonds[start] < Bond.FIRM:
                    break
                start = earlier
        for later in range(stop, len(pieces)):
            if bonds[later] < Bond.NEED or pieces[later].row:
                break
            if later + 1 == len(pieces) or bonds[later + 1] < Bond.SERIES:
                if self._height(range(start, later + 1)) > self.room and bonds[stop] < Bond.SERIES:
                    break
                stop = later + 1
        return range(start, stop)

    def _with_leftovers(self, start: int, stop: int) -> range:
        """A title before it or a last line after it would otherwise have an upright page to itself."""
        pieces = self.tasks.pieces
        top = next((index for index in range(start, 0, -1) if pieces[index].cue.starts_page), 0)
        end = next(
            (index for index in range(stop, len(pieces)) if pieces[index].cue.starts_page), len(pieces)
        )
        start = top if self._is_too_little(range(top, start)) else start
        return range(start, end if self._is_too_little(range(stop, end)) else stop)

    def _is_too_little(self, stretch: range) -> bool:
        heights = accumulate(self._height(range(index, index + 1)) for index in stretch)
        return all(height < self.tasks.room * _TOO_LITTLE for height in heights)

    def _height(self, stretch: range) -> float:
        ruler, width, height = self.draft.ruler, self.upright.turned.text_width, 0.0
        for block, row, cue in self.tasks.pieces[stretch.start : stretch.stop]:
            if cue.kind != "space":
                height += ruler.row_height(row) if row else ruler.height(block, width)
            for drawing in block.drawings if cue.kind == "picture" and isinstance(block, Paragraph) else ():
                growth = min(self.draft.growth, width / max(drawing.format.width, 1))  # it has yet to grow
                height += drawing.format.height * (growth - 1)
        return height
