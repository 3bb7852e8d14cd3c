"""Taking out what LibreOffice would print, though it is deleted or hidden. This is for a copy to print."""

from lxml import etree

from handoutkit.office.docx.names import M, W
from handoutkit.office.docx.reader import DELETED
from handoutkit.office.odt.names import TEXT
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.xml import detach, find

_RECORDS = (
    *(W[f"{kind}Change"] for kind in ("rPr", "pPr", "tblPr", "trPr", "tcPr", "sectPr", "tblGrid")),
    *(W[f"move{way}Range{end}"] for way in ("From", "To") for end in ("Start", "End")),
    *(TEXT[name] for name in ("tracked-changes", "change", "change-start", "change-end")),
)


def keep_only_final_text(document: OfficeDocument) -> None:
    """Tracked changes count as accepted, and the hidden parts of equations go."""
    for run in (run for paragraph in document.paragraphs for run in paragraph.runs):
        if run.is_equation and run.format.hidden:
            for text in run.source.iterchildren(M.t):
                text.text = "\N{EM SPACE}"
    for root in {flow.source.getroottree().getroot() for flow in document.flows}:
        for row in [row for row in root.iter(W.tr) if find(row, W.trPr, W["del"]) is not None]:
            detach(row)
        etree.strip_elements(root, *DELETED, *_RECORDS, with_tail=False)
        etree.strip_tags(root, W.ins, W.moveTo)
