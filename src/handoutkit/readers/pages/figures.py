"""Drawings, with their labels, cut from the page as pictures."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from handoutkit.content.nodes import Inlines, Passage, Prose, Words
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.inlines import merged
from handoutkit.readers.pages.lines import Line, lines_of
from handoutkit.readers.pages.markers import marker_of
from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.setting import Marks, Setting, take

KEPT_AS_PICTURE = Remark(
    "import",
    "pictures and diagrams are cut from the page and enlarged, with their worded labels repeated under them",
    "see that each is whole, stands with its task, and has no print that is still too small",
)

# In ems.
_ONE_FIGURE = 0.35  # half of the widest gap between its parts
_TO_A_LABEL, _TO_NUMBERS = 0.9, 3.0
_SMALLEST = 0.35
_WIDEST_LABEL = 12

_LONGEST_LABEL = 3  # words
_FEWEST_ON_A_BACKDROP = 12  # words of prose
_WORTH_REPEATING = re.compile(r"[^\W\d_]{3}|\d[,;] ?\d+[,; ]|\d[,;] \d|[\u2e80-\u9fff]")
_ROUND_A_CUT = 1.5  # points


def take_backdrops(marks: Marks, setting: Setting) -> list[Drawing]:
    """Drawings that sentences are printed on. That text is read as text."""
    large = [drawing for drawing in marks.drawings if drawing.box.area > (setting.size * 5) ** 2]
    prose = [line for line in lines_of(marks.words, setting.is_mirrored) if line.is_prose] if large else []
    backdrops = [
        drawing
        for drawing in large
        if sum(line.word_count for line in prose if drawing.box.holds(line.box)) >= _FEWEST_ON_A_BACKDROP
    ]
    return take(marks.drawings, backdrops.__contains__)


def backdrop_pictures(backdrops: Sequence[Drawing], setting: Setting) -> Iterator[Placed]:
    """A lone outline is only a border or a bubble. Any other may hold something that the task needs."""
    for group in clusters(backdrops, lambda drawing: drawing.box):
        box = around(drawing.box for drawing in group)
        if any(d.is_image or not d.box.grown(setting.size).holds(box) for d in group):
            setting.remark(KEPT_AS_PICTURE)
            under = Box(box.left, box.bottom, box.right, box.bottom)
            yield Placed(under, [Passage((setting.picture(box, group[0].alt),))], is_picture=True)


def figure_boxes(
    drawings: Sequence[Drawing], others: Sequence[Box], size: float
) -> list[tuple[Box, list[Drawing]]]:
    """`others` are rules and frames, which belong to a figure if they touch it."""
    parts: list[tuple[Box, list[Drawing]]] = [(drawing.box, [drawing]) for drawing in drawings]
    parts += ((box, []) for box in others if drawings)
    count = 0
    while count != len(parts):
        count = len(parts)
        groups = clusters(parts, lambda part: part[0].grown(size * _ONE_FIGURE if part[1] else 0))
        parts = []
        for group in groups:
            own = [drawing for _, drawings in group for drawing in drawings]
            parts += [(around(box for box, _ in group), own)] if own else group
    return [(box, own) for box, own in parts if own]


def take_figures(
    boxes: Sequence[tuple[Box, list[Drawing]]], marks: Marks, setting: Setting
) -> Iterator[Placed]:
    lines = lines_of(marks.words, setting.is_mirrored) if boxes else []
    labelled = []
    for box, drawings in boxes:
        labels = take(lines, lambda line, box=box: _is_on(line, box))  # type: ignore[misc]
        labelled.append((around([box, *(line.box for line in labels)]), drawings, labels))
    for index, (box, drawings, labels) in enumerate(labelled):
        is_photo = all(drawing.is_image for drawing in drawings)
        for _ in range(2):  # an axis has its numbers, and then its name
            labels += take(lines, lambda line: labels_it(line, box, setting.size, is_photo, lines))  # noqa: B023
            box = around([box, *(line.box for line in labels)])
        labelled[index] = box, drawings, labels
    for group in clusters(labelled, lambda figure: figure[0].grown(-1)):
        box, labels = around(figure[0] for figure in group), [line for figure in group for line in figure[2]]
        used = {word for line in labels for word in line.words}
        take(marks.words, used.__contains__)
        take(marks.rules, box.grown(2).holds)
        if labels or max(box.width, box.height) > setting.size * _SMALLEST:
            alts = dict.fromkeys(drawing.alt for figure in group for drawing in figure[1] if drawing.alt)
            yield _figure(box, " ".join(alts), labels, setting)


def _is_on(line: Line, box: Box) -> bool:
    return box.grown(2).holds(line.box) if line.is_prose or marker_of(line) else box.has_centre_of(line.box)


def labels_it(line: Line, box: Box, size: float, is_photo: bool = False, others: Sequence[Line] = ()) -> bool:
    """Whether it is a few words or numbers, close by, whose place tells what they mean."""
    is_beside = box.top < line.box.y < box.bottom
    reach = _TO_NUMBERS if is_beside and not line.word_count else _TO_A_LABEL
    if not box.grown(size * reach, size * _TO_A_LABEL).meets(line.box) or line.word_count > _LONGEST_LABEL:
        return False
    if (
        line.box.width > size * _WIDEST_LABEL
        or marker_of(line)
        or line.has_gap
        or line.text.endswith((".", ":", "?", "!", "="))
    ):
        return False
    if any(
        other.is_prose
        and other.box.grown(0, size * 0.6).meets(line.box)
        and abs(other.box.left - line.box.left) < size * 2
        for other in others
    ):
        return False
    is_worded = bool(re.search(r"[^\W\d_]{3}", line.text))
    is_heading = line.box.bottom < box.top and (line.size > size * 1.1 or line.box.left < box.left + 1)
    return not (is_worded and (is_photo or is_heading))


def _figure(box: Box, alt: str, labels: Sequence[Line], setting: Setting) -> Placed:
    setting.remark(KEPT_AS_PICTURE)
    size = min(median(line.size for line in labels), setting.size) if labels else setting.size
    blocks: list[Prose] = [Passage((setting.picture(box.grown(_ROUND_A_CUT), alt, size),))]
    worded = [
        line
        for line in labels
        if _WORTH_REPEATING.search(line.text) and not any(w.is_unsure for w in line.words)
    ]
    blocks += (Passage(label, "quote") for label in _whole_labels(worded))
    return Placed(box, blocks, is_picture=True)


def _whole_labels(lines: Sequence[Line]) -> Iterator[Inlines]:
    """Lines of words that stand close under each other are one label."""
    groups = clusters(
        lines, lambda line: line.box.grown(0, line.size * 0.2 if line.word_count else -line.size / 3)
    )
    for group in sorted(
        groups, key=lambda group: (round(group[0].box.top / group[0].size), group[0].box.left)
    ):
        ordered = sorted(group, key=lambda line: line.baseline)
        yield merged([inline for line in ordered for inline in (Words(" "), *line.inlines)][1:])
