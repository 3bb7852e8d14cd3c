"""Which floating things belong together, as the parts of one diagram."""

from collections.abc import Iterator, Mapping

from handoutkit.office.formats import Box
from handoutkit.office.model import Drawing, Table
from handoutkit.rules.text import holds_text, text_of

_TOUCHING, _POINTING = 4, 16  # the widest gap within a diagram, and at the end of a line or arrow
_LONGEST_LABEL = 80  # characters; a box with more is prose

Cluster = dict[Drawing, Box]


def find_clusters(boxes: Mapping[Drawing, Box]) -> list[Cluster]:
    """From the top down. Each keeps its parts in the file's order, which is that of their layers."""
    leaders = {drawing: drawing for drawing in boxes}

    def leader(drawing: Drawing) -> Drawing:
        while leaders[drawing] is not drawing:
            leaders[drawing] = drawing = leaders[leaders[drawing]]
        return drawing

    prose = {drawing for drawing in boxes if is_prose(drawing)}
    for one, other in _near_pairs(boxes):
        if _belong_together(one, other, boxes, one in prose or other in prose):
            leaders[leader(one)] = leader(other)
    clusters: dict[Drawing, Cluster] = {}
    for drawing, box in boxes.items():
        clusters.setdefault(leader(drawing), {})[drawing] = box
    return sorted(clusters.values(), key=_reading_order)


def is_prose(drawing: Drawing) -> bool:
    if drawing.kind in ("group", "line"):
        return False
    flows = [label.flow for label in drawing.labels]
    return any(len(text_of(f)) > _LONGEST_LABEL or any(isinstance(b, Table) for b in f) for f in flows)


def is_mark(drawing: Drawing) -> bool:
    """Whether it only points, rings or rules, and has no content of its own."""
    return drawing.kind in ("box", "shape", "line") and not any(holds_text(x.flow) for x in drawing.labels)


def _near_pairs(boxes: Mapping[Drawing, Box]) -> Iterator[tuple[Drawing, Drawing]]:
    open_ones: list[Drawing] = []
    for drawing in sorted(boxes, key=lambda drawing: boxes[drawing].top):
        open_ones = [other for other in open_ones if boxes[other].bottom + _POINTING >= boxes[drawing].top]
        yield from ((drawing, other) for other in open_ones)
        open_ones.append(drawing)


def _belong_together(one: Drawing, other: Drawing, boxes: Mapping[Drawing, Box], has_prose: bool) -> bool:
    across, down = boxes[one].overlap(boxes[other])
    if "line" in (one.kind, other.kind):
        are_rules = one.kind == other.kind and max(boxes[one].height, boxes[other].height) < 1
        return min(across, down) >= -(_TOUCHING if are_rules else _POINTING)
    if has_prose:
        return False
    if one.old_position is None or other.old_position is None or one.kind == other.kind == "picture":
        return min(across, down) > _TOUCHING
    is_in_one_row = down > min(boxes[one].height, boxes[other].height) / 2
    return min(across, down) >= -_TOUCHING or (is_in_one_row and "picture" not in (one.kind, other.kind))


def _reading_order(cluster: Cluster) -> tuple[float, float]:
    box = Box.around(list(cluster.values()))
    return round(box.top / 12), box.left
