"""Monospaced lines that no longer fit: their indents and gaps give way before they wrap."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, zip_longest

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import cut_into_lines, replace_text
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.text import has_text, is_code, is_empty
from handoutkit.rules.typed_layout import RULE

_REFITTED = RULE.fixed("narrowed the indents and gaps in monospaced text")

_STEP = "  "  # one level of indent
_RUN_OVER = 3  # characters deeper than its line
_DEEPEST_RUN_OVER = 0.3  # of the room
_SAME_LEVEL = 4  # points
_RULES = " -─"
_SUM = re.compile(r".*[-+−×x] *\d")  # the rule under it must keep its length
_OPENING = re.compile(r"[^\"'(]*\((?=[^\s)])")  # a bracket outside quotes; a program may go on below it


def fit_code(draft: Draft) -> Changes:
    for section in () if draft.own.has_our_styles else draft.document.sections:
        for is_listing, blocks in [(key, list(blocks)) for key, blocks in groupby(section, _is_in_listing)]:
            code = [block for block in blocks if isinstance(block, Paragraph) and has_text(block)]
            is_marked = not draft.original.code_under_marks.isdisjoint(code)
            if (
                is_listing
                and not is_marked
                and any(draft.has_less_room(p) and draft.ruler.wraps(p) for p in code)
            ):
                lines = [
                    line for paragraph in code for line in cut_into_lines(paragraph, draft) if has_text(line)
                ]
                if all(draft.needs.is_rigid(line) or not any(map(str.isalpha, line.text)) for line in lines):
                    _narrow_columns(lines)
                else:
                    _narrow_indents(lines, draft)
                yield from _REFITTED.at(lines[:1])


def _is_in_listing(block: Block) -> bool:
    return isinstance(block, Paragraph) and (is_empty(block) or (is_code(block) and not block.marker))


def _narrow_columns(lines: Sequence[Paragraph]) -> None:
    """A column that only repeats the one before, with nothing or a rule in it, can go from every line."""
    texts = [line.text for line in lines]
    if any("\t" in text or "\n" in text for text in texts):
        return
    columns = ["".join(column) for column in zip_longest(*texts, fillvalue=" ")]
    is_drawn = not any(_SUM.match(text) for text in texts)
    spare = "".join(
        "x" if column.strip(_RULES if is_drawn else " ") or column != before else " "
        for before, column in pairwise([" " * len(texts), *columns])
    )
    gaps = [match.span() for match in re.finditer(" +", spare)]
    if any(rule in "".join(texts) for rule in ("--", "──")) and is_drawn:  # a scale keeps its steps equal
        long = [(start, stop) for start, stop in gaps if stop - start > 1]
        gaps = [(start, start + min(b - a for a, b in long)) for start, _ in long]
    for line, text in zip(lines, texts, strict=True):
        replace_text(line, [(start, min(stop, len(text)), "") for start, stop in gaps if start < len(text)])
        line.format = line.format._replace(left=0, first=0, right=0)


def used_columns(texts: Sequence[str]) -> str:
    """An x for each column in which some line has a character, and a space for each other."""
    return "".join("x" if "".join(column).strip() else " " for column in zip_longest(*texts, fillvalue=" "))


def _narrow_indents(lines: Sequence[Paragraph], draft: Draft) -> None:
    """Each level of indent becomes two spaces, and what still runs over is set in further."""
    starts = {line: _start_of(line, draft) for line in lines if "\n" not in line.text}
    levels: dict[float, int] = {}
    for start in sorted(starts.values()):
        deepest = max(levels, default=start)
        levels[start] = levels.get(deepest, 0) + (start > deepest + _SAME_LEVEL)
    for line, start in starts.items():
        indent, room = _STEP * levels[start], draft.ruler.room(line.flow)
        replace_text(line, [(0, len(line.text) - len(line.text.lstrip()), indent)])
        letter = max(draft.ruler.width(" ", run.format) for run in line.runs)
        hang = min(letter * (len(indent) + _RUN_OVER), room * _DEEPEST_RUN_OVER)
        is_too_wide = draft.ruler.widest_word(line) > room - hang
        if is_too_wide and (opening := _OPENING.match(line.text)):
            replace_text(line, [(opening.end(), opening.end(), "\n")])
        hang = max(min(hang, room - draft.ruler.widest_word(line) - letter / 2), 0)
        line.format = line.format._replace(left=hang, first=-hang, right=0)


def _start_of(line: Paragraph, draft: Draft) -> float:
    """Where its first character stood, in the original."""
    x, interval = line.was.left + line.was.first, draft.document.tab_interval
    for character in line.text[: len(line.text) - len(line.text.lstrip())]:
        stops = (tab.position for tab in line.was.tabs if tab.position > x)
        space = draft.original.ruler.width(" ", line.runs[0].was)
        x = next(stops, (x // interval + 1) * interval) if character == "\t" else x + space
    return x
