"""One paragraph, with nothing in it that the page cannot hold."""

from handoutkit.content import nodes
from handoutkit.document import PageSetup, ParagraphStyle, SetParagraph
from handoutkit.layout import measure
from handoutkit.layout.figures import TALLEST_PICTURE
from handoutkit.layout.frame import Frame
from handoutkit.layout.line_ends import fitted_to_line, with_addresses_wrapping


def within_page(
    inlines: nodes.Inlines, style: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> SetParagraph:
    width = measure.widest_picture(page.body_width - indent - style.indent)
    height = page.body_height * TALLEST_PICTURE / style.line_spacing
    paragraph = fitted_to_line(frame.text.paragraph(inlines, style, width, height), page.body_width - indent)
    return with_addresses_wrapping(paragraph, page.body_width - indent) if frame.is_import else paragraph
