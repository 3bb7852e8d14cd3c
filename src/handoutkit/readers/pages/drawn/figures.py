"""Drawings, with their labels, cut from the page as pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

from handoutkit.content.nodes import Inlines, Passage, Prose
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.inlines import with_spaces_between
from handoutkit.readers.pages.text.lines import WORDED, Line, lines_of
from handoutkit.readers.pages.text.markers import marker_of

_KEPT_AS_PICTURE = Remark(
    "import",
    "pictures and diagrams are cut from the page and enlarged, with their worded labels repeated under them",
    "see that each is whole, stands with its task, and has no print that is still too small",
)

# In ems.
_ONE_FIGURE = 0.35  # half of the widest gap between its parts
_TO_A_LABEL, _TO_NUMBERS, _TO_A_ROW, _WIDEST_LABEL = 0.9, 3.0, 8, 12
_WITHIN_A_LABEL, _WITHIN_A_PARAGRAPH = 0.2, 0.6  # between lines
_SPECK, _SMALLEST_BACKDROP = 0.35, 5

_LONGEST_LABEL, _FEWEST_ON_A_BACKDROP = 3, 12  # words
_MOST_LABELS_ON_A_BAR = 2  # with more, it is read and not only counted
_BEHIND_A_PAGE, _FEWEST_TASKS = 0.7, 4  # of its area, and the lines that are on it
_LARGER = 1.1  # times the ordinary size
_ROUND_A_CUT = 1.5  # points
_NUMBERS = re.compile(r"\d[,;] ?\d+[,; ]|\d[,;] \d")  # in a list


@dataclass
class _Figure:
    box: Box
    drawings: list[Drawing] = field(default_factory=list)
    labels: list[Line] = field(default_factory=list)

    def take_labels_on_it(self, lines: list[Line]) -> None:
        """A sentence that is only partly on it is text that runs close by."""
        box = self.box
        self._add(
            take(
                lines,
                lambda line: (
                    box.grown(2).holds(line.box)
                    if line.is_prose or marker_of(line)
                    else box.has_centre_of(line.box)
                ),
            )
        )

    def take_labels_by_it(self, lines: list[Line], size: float) -> None:
        """Words beside a photo are a caption, and stay text."""
        is_photo = all(drawing.is_image for drawing in self.drawings)
        self._add(
            take(
                lines,
                lambda line: labels_it(line, self.box, size, lines) and not (is_photo and _is_worded(line)),
            )
        )

    def take_labels_of_rows(self, lines: list[Line], size: float) -> None:
        """Those of a pictogram or a bar chart may stand further off, each level with its own row."""
        margin = self.box._replace(left=self.box.left - size * _TO_A_ROW, right=self.box.left)
        beside = [line for line in lines if margin.meets(line.box)]
        if len(beside) > 1 and all(
            line.word_count <= _LONGEST_LABEL
            and not marker_of(line)
            and any(abs(drawing.box.y - line.box.y) < size / 2 for drawing in self.drawings)
            for line in beside
        ):
            self._add(take(lines, beside.__contains__))

    def _add(self, labels: Sequence[Line]) -> None:
        self.labels += labels
        self.box = around([self.box, *(line.box for line in labels)])


def take_backdrops(marks: Marks, setting: Setting) -> list[Drawing]:
    """Drawings that sentences are printed on. That text is read as text."""
    large = [
        drawing for drawing in marks.drawings if drawing.box.area > (setting.size * _SMALLEST_BACKDROP) ** 2
    ]
    lines = lines_of(marks.words, setting.is_mirrored) if large else []

    def is_backdrop(box: Box) -> bool:
        held = [line for line in lines if box.holds(line.box)]
        is_scanned_text = setting.page.is_scan and any(line.is_prose for line in held)
        is_a_sheet = is_scanned_text or sum(map(_is_a_task, held)) >= _FEWEST_TASKS
        if is_a_sheet and box.area > setting.page.box.area * _BEHIND_A_PAGE:
            return True
        return sum(line.word_count for line in held if line.is_prose) >= _FEWEST_ON_A_BACKDROP

    return take(marks.drawings, {drawing for drawing in large if is_backdrop(drawing.box)}.__contains__)


def backdrop_pictures(backdrops: Sequence[Drawing], setting: Setting) -> Iterator[Placed]:
    """A lone outline is only a border or a bubble. Any other may hold something that the task needs."""
    for group in clusters(backdrops, lambda drawing: drawing.box):
        box = around(drawing.box for drawing in group)
        if any(drawing.is_image or not drawing.box.grown(setting.size).holds(box) for drawing in group):
            yield _placed(_Figure(box, group), setting)


def take_figures(marks: Marks, setting: Setting) -> Iterator[Placed]:
    figures = _figures(marks, setting.size)
    lines = lines_of(marks.words, setting.is_mirrored) if figures else []
    for figure in figures:
        figure.take_labels_on_it(lines)
    for figure in figures:
        figure.take_labels_of_rows(lines, setting.size)
        for _ in range(2):  # an axis has its numbers, and then its name
            figure.take_labels_by_it(lines, setting.size)
    for figure in map(_as_one, clusters(figures, lambda figure: figure.box.grown(-1))):
        take(marks.words, {word for line in figure.labels for word in line.words}.__contains__)
        take(marks.rules, figure.box.grown(2).holds)
        if figure.labels or max(figure.box.width, figure.box.height) > setting.size * _SPECK:
            yield _placed(figure, setting)


def _figures(marks: Marks, size: float) -> list[_Figure]:
    """Drawings that are close together, with the rules and frames that touch them."""
    if not marks.drawings:
        return []
    if all(drawing.is_image for drawing in marks.drawings):
        widest = max(drawing.box.width for drawing in marks.drawings)
        others = [rule for rule in marks.rules if rule.width < widest]
    else:
        others = marks.rules + marks.fields
    parts, count = (
        [*(_Figure(drawing.box, [drawing]) for drawing in marks.drawings), *map(_Figure, others)],
        0,
    )
    while count != len(parts):
        count = len(parts)
        groups = clusters(parts, lambda part: part.box.grown(size * _ONE_FIGURE if part.drawings else 0))
        parts = [
            part
            for group in groups
            for part in ([_as_one(group)] if any(p.drawings for p in group) else group)
        ]
    return [part for part in parts if part.drawings]


def _as_one(parts: Sequence[_Figure]) -> _Figure:
    drawings = [drawing for part in parts for drawing in part.drawings]
    return _Figure(
        around(part.box for part in parts), drawings, [line for part in parts for line in part.labels]
    )


def labels_it(line: Line, box: Box, size: float, others: Sequence[Line]) -> bool:
    """Whether it is a few words or numbers, close by, whose place tells what they mean."""
    is_beside = box.top < line.box.y < box.bottom
    reach = _TO_NUMBERS if is_beside and not line.word_count else _TO_A_LABEL
    if not box.grown(size * reach, size * _TO_A_LABEL).meets(line.box):
        return False
    is_short = line.word_count <= _LONGEST_LABEL and line.box.width <= size * _WIDEST_LABEL
    is_above = line.box.bottom < box.top and _is_worded(line)
    is_heading = is_above and (line.size > size * _LARGER or line.box.left < box.left + 1)
    return is_short and not (
        _is_a_task(line) or is_heading or any(_is_of_its_paragraph(line, o, size) for o in others)
    )


def _is_a_task(line: Line) -> bool:
    return bool(marker_of(line)) or line.has_gap or line.text.endswith((".", ":", "?", "!", "="))


def _is_worded(line: Line) -> bool:
    return bool(WORDED.search(line.text))


def _is_of_its_paragraph(line: Line, other: Line, size: float) -> bool:
    is_close = other.box.grown(0, size * _WITHIN_A_PARAGRAPH).meets(line.box)
    return is_close and other.is_prose and abs(other.box.left - line.box.left) < 2 * size


def _placed(figure: _Figure, setting: Setting) -> Placed:
    """It grows as its labels must, if they are smaller than the text."""
    setting.remark(_KEPT_AS_PICTURE)
    size = min(median([line.size for line in figure.labels] or [setting.size]), setting.size)
    alt = " ".join(dict.fromkeys(drawing.alt for drawing in figure.drawings if drawing.alt))
    picture = setting.picture(figure.box.grown(_ROUND_A_CUT), alt, size)
    is_counted = len(figure.labels) <= _MOST_LABELS_ON_A_BAR and any(d.is_of_cells for d in figure.drawings)
    blocks: list[Prose] = [Passage((replace(picture, is_counted=is_counted),))]
    sure = (line for line in figure.labels if not any(word.is_unsure for word in line.words))
    worded = [line for line in sure if _is_worded(line) or _NUMBERS.search(line.text)]
    blocks += (Passage(label, "quote") for label in _whole_labels(worded))
    return Placed(figure.box, blocks, is_picture=True)


def _whole_labels(lines: Sequence[Line]) -> Iterator[Inlines]:
    """Lines of words that stand close under each other are one label."""
    groups = clusters(
        lines, lambda line: line.box.grown(0, line.size * (_WITHIN_A_LABEL if line.word_count else -1 / 3))
    )
    for group in sorted(
        groups, key=lambda group: (round(group[0].box.top / group[0].size), group[0].box.left)
    ):
        ordered = sorted(group, key=lambda line: line.baseline)
        yield with_spaces_between(line.inlines for line in ordered)
