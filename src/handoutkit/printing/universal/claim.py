"""Mending a PDF, and withdrawing its claim to PDF/UA unless that then holds."""

from contextlib import suppress
from io import BytesIO

from lxml import etree
from pikepdf import Dictionary, Name, Pdf, PdfError

from handoutkit.office.xml import DC, Element, Namespace
from handoutkit.printing.universal import fonts, marked_content, tags

_RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
_CLAIM = Namespace("http://www.aiim.org/pdfua/ns/id/")
_UNCHECKED = {"/OCProperties", "/AcroForm", "/AF"}  # layers, forms and attachments have rules of their own


def with_true_claim(data: bytes, may_claim: bool) -> bytes:
    """The tags stay either way. `may_claim` is False if the document falls short as no PDF can show."""
    try:
        # Whatever upsets the mending, the pages are still good to print.
        with suppress(Exception), Pdf.open(BytesIO(data)) as pdf:
            _mend(pdf)
            return _saved(pdf, claims=may_claim and _conforms(pdf))
        with Pdf.open(BytesIO(data)) as pdf:
            return _saved(pdf, claims=False)
    except PdfError:
        return data  # those who look at its pages report that it cannot be read


def _mend(pdf: Pdf) -> None:
    for page in pdf.pages:
        page.Tabs = Name.S  # the Tab key follows the tags (7.18.3)
        marked_content.mend(pdf, page)
    tags.mend(pdf)
    fonts.mend(pdf)


def _conforms(pdf: Pdf) -> bool:
    root = pdf.Root
    return (
        pdf.pdf_version.startswith("1.")
        and not _UNCHECKED & set(root.keys())
        and "/EmbeddedFiles" not in root.get("/Names", {})
        and _is_introduced(pdf)
        and tags.conform(pdf)
        and fonts.conform(pdf)
        and all(marked_content.conforms(page, tags.tagged_ids(pdf, page)) for page in pdf.pages)
    )


def _is_introduced(pdf: Pdf) -> bool:
    """Whether it says that it is tagged, names its language, and has a title to show (6.2, 7.1, 7.2)."""
    marks, viewing = (pdf.Root.get(name, Dictionary()) for name in ("/MarkInfo", "/ViewerPreferences"))
    return (
        bool(marks.get("/Marked") and not marks.get("/Suspects"))
        and tags.is_language(pdf.Root.get("/Lang", ""))
        and bool(viewing.get("/DisplayDocTitle") and _title(pdf) and _titles(_metadata(pdf)))
    )


def _saved(pdf: Pdf, claims: bool) -> bytes:
    if "/Metadata" in pdf.Root:
        metadata = _metadata(pdf)
        for title in _titles(metadata):
            title.text = _title(pdf)  # LibreOffice 7.4 escapes it twice, so that "&" shows as "&amp;"
        if not claims:
            etree.strip_elements(metadata, _CLAIM["*"])
            etree.strip_attributes(metadata, _CLAIM["*"])
            etree.cleanup_namespaces(metadata)
        pdf.Root.Metadata.write(etree.tostring(metadata.getroottree(), encoding="utf-8"))
    file = BytesIO()
    pdf.save(file, fix_metadata_version=False, deterministic_id=True)
    return file.getvalue()


def _title(pdf: Pdf) -> str:
    return " ".join(str(pdf.docinfo.get("/Title", "")).split())


def _metadata(pdf: Pdf) -> Element:
    return etree.fromstring(pdf.Root.Metadata.read_bytes(), etree.XMLParser(recover=True))


def _titles(metadata: Element) -> list[Element]:
    return metadata.findall(f".//{DC.title}//{_RDF.li}")
