"""What must be known of a document before anything in it moves."""

import re
from collections.abc import Iterator
from itertools import takewhile

from handoutkit.content.cues import label_of
from handoutkit.estimate.clusters import Cluster, find_clusters, is_mark
from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.survey import Survey
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.model import Drawing, Flow, Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import has_text, is_code, paragraphs_of, paragraphs_within
from handoutkit.words import speaks_of_measuring

_BLANK_FOR_A_LENGTH = re.compile(r"[_.…]{3}\s?[cm]m\b")
_LIKE_A_LINE = 6  # times as long as it is thick


class Original:
    """Each thing remembers the format that it `was` read with. This adds where things lay on the page."""

    def __init__(self, document: OfficeDocument, is_growing: bool) -> None:
        self.ruler = Ruler(document.tab_interval, as_read=True)
        flows = dict.fromkeys(d.paragraph.flow for d in document.drawings if d.position or d.labels)
        surveys = (Survey(flow, self.ruler) for flow in flows)
        self.floating = {survey: _to_move(find_clusters(survey), is_growing) for survey in surveys}
        over_text = [
            cluster for clusters in self.floating.values() for cluster in clusters if cluster.covered
        ]
        self.marks_over_text = {drawing for c in over_text for drawing in c.boxes if is_mark(drawing)}
        covered = (block for cluster in over_text for block in cluster.covered)
        self.code_under_marks = {p for p in covered if isinstance(p, Paragraph) and is_code(p)}
        self.logos = set(_logos(document))
        self.to_measure = dict.fromkeys(
            d for section in document.sections for d in _to_measure(section, self.ruler)
        )


def _logos(document: OfficeDocument) -> Iterator[Drawing]:
    """What stands in a header or footer, or as a banner above all text."""
    yield from (drawing for drawing in document.drawings if drawing.paragraph.flow.is_running)
    above = list(takewhile(lambda paragraph: not has_text(paragraph), document.paragraphs))
    yield from (
        (drawing for p in above for drawing in p.drawings) if len(above) < len(document.paragraphs) else ()
    )


def _to_measure(section: Flow, ruler: Ruler) -> Iterator[Drawing]:
    """The drawings of a task that speaks of measuring, and of the questions under such an instruction."""
    paragraphs = list(paragraphs_within(section))
    if not any(p.drawings for p in paragraphs) or not _may_measure(" ".join(p.text for p in paragraphs)):
        return
    tasks, is_instructed = Tasks(section, ruler), False
    for task in tasks:
        cues = [tasks.pieces[index].cue for index in task if tasks.pieces[index].cue.kind != "space"]
        paragraphs = [
            p for block in dict.fromkeys(tasks.pieces[i].block for i in task) for p in paragraphs_of(block)
        ]
        drawings = [d for paragraph in paragraphs for d in paragraph.drawings if d.kind != "formula"]
        speaking = [paragraph for paragraph in paragraphs if speaks_of_measuring(paragraph.text)]
        is_instructed &= bool(cues and cues[0].label)
        if speaking or is_instructed:
            yield from drawings
        elif any(_BLANK_FOR_A_LENGTH.search(paragraph.text) for paragraph in paragraphs):  # in any language
            yield from (d for d in drawings if d.kind == "line" or max(d.was) > min(d.was) * _LIKE_A_LINE)
        is_instructed |= any(not (p.marker or label_of(p.text)) for p in speaking)


def _may_measure(text: str) -> bool:
    return bool(_BLANK_FOR_A_LENGTH.search(text)) or speaks_of_measuring(text)


def _to_move(clusters: list[Cluster], is_growing: bool) -> list[Cluster]:
    """Rings, lines and arrows can stay where they are, as long as the text under them does."""
    return [cluster for cluster in clusters if is_growing or not all(map(is_mark, cluster.boxes))]
