"""The named styles that a document needs."""

from handoutkit.document import Document, ParagraphStyle, SetParagraph, SetText, TextStyle, paragraphs_in


def used_styles(document: Document) -> tuple[list[ParagraphStyle], list[TextStyle]]:
    running = [p for p in (document.header, document.footer, SetParagraph(document.gap_style)) if p]
    paragraphs = [*running, *paragraphs_in(b for section in document.sections for b in section.blocks)]
    styles = [document.body_style, *document.spare_styles, *(paragraph.style for paragraph in paragraphs)]
    runs = (inline for paragraph in paragraphs for inline in paragraph.inlines)
    text_styles = {run.style.name: run.style for run in runs if isinstance(run, SetText) and run.style}
    return list({style.name: style for style in styles}.values()), list(text_styles.values())
