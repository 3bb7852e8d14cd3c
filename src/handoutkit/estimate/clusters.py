"""Which floating things belong together as the parts of one diagram, and what text they lie over."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from handoutkit.estimate.diagrams import is_canvas
from handoutkit.estimate.survey import Survey
from handoutkit.office.formats import Box
from handoutkit.office.model import Block, Drawing, Table
from handoutkit.office.text import has_text, holds_text, is_empty, text_of

_LONGEST_LABEL = 80  # characters; a box with more is prose
_BACKDROP, _WATERMARK = 0.55, 0.2  # of the page: each way in the body, and in height in a header
_MOST_UNDER_A_PICTURE = 2  # blocks; a large thing that covers more is a backdrop
_MOST_PATCHES = 20  # that are looked at, in one paragraph
_ON_A_PICTURE = 0.8  # of a patch's area

# In points.
_TOUCHING, _POINTING = 4, 16  # the widest gap within a diagram, and at the end of a line or arrow
_LEVEL_RULE, _LEVEL_UNDERLINE = 1, 2  # the most that such a line slopes
_UNDERLINE_GAP = 6
_ONE_ROW = 12  # things whose tops are this near are read from left to right

_Boxes = Mapping[Drawing, Box]


class Cluster(NamedTuple):
    """One floating thing, or several that make a diagram. They are in the order of their layers."""

    boxes: _Boxes
    covered: list[Block]  # the text that its rings, lines and arrows are drawn over

    @property
    def box(self) -> Box:
        return Box.around(list(self.boxes.values()))


def find_clusters(survey: Survey) -> list[Cluster]:
    """From the top down. A picture in a line of its own counts too, since labels may float on it."""
    drawings = (d for p in survey.flow.paragraphs if not is_canvas(p) for d in p.drawings)
    boxes = {
        d: survey.box(d)
        for d in drawings
        if d.old_position or not has_text(d.paragraph) or _is_patched(d, survey)
    }
    groups = _grouped({d: box for d, box in boxes.items() if not _is_backdrop(d, box, survey)})
    clusters = (Cluster(group, _covered(group, survey)) for group in groups if _is_out_of_line(group))
    return sorted(clusters, key=lambda cluster: (round(cluster.box.top / _ONE_ROW), cluster.box.left))


def is_prose(drawing: Drawing) -> bool:
    if drawing.kind in ("group", "line"):
        return False
    flows = [label.flow for label in drawing.labels]
    return any(len(text_of(f)) > _LONGEST_LABEL or any(isinstance(b, Table) for b in f) for f in flows)


def is_mark(drawing: Drawing) -> bool:
    """Whether it only points, rings or rules, and has no content of its own."""
    return drawing.kind in ("box", "shape", "line") and not any(holds_text(x.flow) for x in drawing.labels)


def is_watermark(drawing: Drawing) -> bool:
    """Whether it belongs to a header or footer, but is large or lies out in the middle of the page."""
    position, flow = drawing.old_position, drawing.paragraph.flow
    if not position or position.wrap != "none" or not flow.is_running:
        return False
    height = flow.page.was.height
    if position.y_align is not None:
        is_far_out = 0 < position.y_align < 1
    else:
        is_far_out = height * _WATERMARK < abs(position.y) < height * (1 - _WATERMARK) - drawing.was.height
    return is_far_out or (drawing.was.height > height * _WATERMARK and not is_prose(drawing))


def is_text_box(drawing: Drawing) -> bool:
    is_box = len(drawing.labels) == 1 and (drawing.kind == "box" or is_prose(drawing))
    return is_box and not all(map(is_empty, drawing.labels[0].flow))


def _is_patched(picture: Drawing, survey: Survey) -> bool:
    """Whether a patch from its own paragraph lies on it. It must then leave its words, to keep the patch."""
    patches = (d for d in picture.paragraph.drawings[:_MOST_PATCHES] if d.old_position and d.paint.hides)
    return picture.kind == "picture" and any(
        survey.box(d).share_under(survey.box(picture)) > _ON_A_PICTURE for d in patches
    )


def _grouped(boxes: _Boxes) -> list[_Boxes]:
    """Each group has one leader. Joining two groups makes the leader of one follow that of the other."""
    follows = {drawing: drawing for drawing in boxes}

    def leader(drawing: Drawing) -> Drawing:
        while follows[drawing] is not drawing:
            follows[drawing] = follows[follows[drawing]]  # skipping a step keeps later searches short
            drawing = follows[drawing]
        return drawing

    prose = {drawing for drawing in boxes if is_prose(drawing)}
    in_reach: list[deque[Drawing]] = []  # the lowest parts of each group, in one sweep down the flow
    for one in sorted(boxes, key=lambda drawing: boxes[drawing].top):
        own, apart = deque([one]), []
        for parts in in_reach:
            while parts and boxes[parts[0]].bottom + _POINTING < boxes[one].top:
                parts.popleft()
            if any(_belong_together(one, x, boxes, one in prose or x in prose) for x in reversed(parts)):
                follows[leader(one)] = leader(parts[0])
                fewer, own = sorted((own, parts), key=len)
                own += fewer
            elif parts:
                apart.append(parts)
        in_reach = [*apart, own]
    groups: dict[Drawing, dict[Drawing, Box]] = {}
    for drawing, box in boxes.items():
        groups.setdefault(leader(drawing), {})[drawing] = box
    return list(groups.values())


def _belong_together(one: Drawing, other: Drawing, boxes: _Boxes, has_prose: bool) -> bool:
    across, down = boxes[one].overlap(boxes[other])
    if "line" in (one.kind, other.kind):
        are_rules = one.kind == other.kind and max(boxes[one].height, boxes[other].height) < _LEVEL_RULE
        return min(across, down) >= -(_TOUCHING if are_rules else _POINTING)
    if has_prose:
        return False
    if one.old_position is None or other.old_position is None or one.kind == other.kind == "picture":
        return min(across, down) > _TOUCHING
    is_in_one_row = down > min(boxes[one].height, boxes[other].height) / 2
    return min(across, down) >= -_TOUCHING or (is_in_one_row and "picture" not in (one.kind, other.kind))


def _is_out_of_line(group: _Boxes) -> bool:
    """Whether any of it floats, or it is a lone text box, which cannot grow or cross a page."""
    first, *others = group
    return any(drawing.old_position for drawing in group) or (not others and is_text_box(first))


def _is_backdrop(drawing: Drawing, box: Box, survey: Survey) -> bool:
    """Whether it is a border or watermark for the whole page."""
    page, position = survey.flow.page.was, drawing.old_position
    if is_watermark(drawing):
        return True
    if not position or position.wrap != "none" or drawing.labels or survey.flow.is_running:
        return False
    is_large = box.width > page.width * _BACKDROP and box.height > page.height * _BACKDROP
    return is_large and len(survey.covered(box)) > _MOST_UNDER_A_PICTURE


def _covered(group: _Boxes, survey: Survey) -> list[Block]:
    pictures = [box for drawing, box in group.items() if drawing.kind == "picture"]
    patches = [
        d for d in group if d.paint.hides and any(group[d].share_under(p) > _ON_A_PICTURE for p in pictures)
    ]
    if patches:  # it may hide an answer, so it must stay with its picture whatever else is drawn there
        return []
    marks = (d for d in group if is_mark(d) and d.old_position and not survey.pushes_text(d))
    return list(dict.fromkeys(block for mark in marks for block in survey.covered(_with_reach(group[mark]))))


def _with_reach(box: Box) -> Box:
    """A level line may underline the text just above it."""
    return box._replace(top=box.top - _UNDERLINE_GAP) if box.height < _LEVEL_UNDERLINE else box
