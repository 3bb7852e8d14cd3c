"""Charts and SmartArt diagrams, whose text lies in parts of their own."""

from handoutkit.office.docx.drawingml import scale_transform
from handoutkit.office.docx.names import DGM, A, C, R
from handoutkit.office.docx.parts import Part
from handoutkit.office.formats import DEFAULT_CHART_SIZE
from handoutkit.office.model import Drawing
from handoutkit.office.xml import Element, add, child, find, number

_SIZED = (A.rPr, A.defRPr, A.endParaRPr)
_HUNDREDTHS_PER_POINT = 100  # DrawingML states type sizes in these
_CHART_ORDER = (
    *(C[name] for name in ("date1904", "lang", "roundedCorners", "style", "clrMapOvr", "pivotSource")),
    *(C[name] for name in ("protection", "chart", "spPr", "txPr")),
)


def embedded_parts(frame: Element, part: Part) -> list[Element]:
    """The roots of the parts that hold a drawing's own text. The one that is printed comes last."""
    names = [part.target(chart.get(R.id)) for chart in frame.iter(C.chart)]
    for diagram in frame.iter(DGM.relIds):
        if data := part.target(diagram.get(R.dm)):
            drawn = part.package.xml(data).iter("{*}dataModelExt")
            names += [data, *(part.target(link.get("relId")) for link in drawn)]
    return [part.package.xml(name) for name in names if name]


def smallest_size(root: Element) -> float | None:
    stated = (found.get("sz") for found in root.iter(A.rPr, A.defRPr))
    sizes = [number(size) / _HUNDREDTHS_PER_POINT for size in stated if size]
    if root.tag == C.chartSpace and not any(
        found.get("sz") for text in root.iterchildren(C.txPr) for found in text.iter(A.defRPr)
    ):
        sizes.append(DEFAULT_CHART_SIZE)
    return min(filter(None, sizes), default=None)


def write_embedded(drawing: Drawing, roots: list[Element]) -> None:
    factor = drawing.format.width / drawing.was.width if drawing.was.width else 1
    for root in roots:
        if drawing.kind == "diagram" and factor != 1:
            for transform in root.iter(A.xfrm, "{*}txXfrm"):
                scale_transform(transform, factor, factor)
        if drawing.wanted_size:
            if root.tag == C.chartSpace:
                _state_chart_size(root)
            for found in root.iter(*_SIZED):
                if 0 < number(found.get("sz")) < drawing.wanted_size * _HUNDREDTHS_PER_POINT:
                    found.set("sz", str(round(drawing.wanted_size * _HUNDREDTHS_PER_POINT)))


def _state_chart_size(chart: Element) -> None:
    if (text := find(chart, C.txPr)) is None:
        text = child(chart, C.txPr, _CHART_ORDER)
        add(text, A.bodyPr)
    defaults = child(child(child(text, A.p), A.pPr, (A.pPr,)), A.defRPr)
    defaults.set("sz", defaults.get("sz") or str(DEFAULT_CHART_SIZE * _HUNDREDTHS_PER_POINT))
