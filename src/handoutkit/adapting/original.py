"""What must be known of a document before anything in it moves."""

from handoutkit.estimate.clusters import Cluster, find_clusters, is_mark
from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.survey import Survey
from handoutkit.office.model import Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_code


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


def _to_move(clusters: list[Cluster], is_growing: bool) -> list[Cluster]:
    """Rings, lines and arrows can stay where they are, as long as the text under them does."""
    return [cluster for cluster in clusters if is_growing or not all(map(is_mark, cluster.boxes))]
