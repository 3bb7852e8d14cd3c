"""Writing changed formats back. Styles come first, so that text states only what its style does not."""

import re
from copy import deepcopy
from functools import partial

from handoutkit.office.docx import drawingml, vml
from handoutkit.office.docx.controls import is_in_control
from handoutkit.office.docx.embedded import write_embedded
from handoutkit.office.docx.equation_notes import write_notes
from handoutkit.office.docx.followers import write_followers
from handoutkit.office.docx.names import W, append, properties
from handoutkit.office.docx.new_runs import SPACE
from handoutkit.office.docx.numbering import follow_indent
from handoutkit.office.docx.paragraph_format import write_paragraph_format
from handoutkit.office.docx.reader import BREAKS, Origins, frame_and_shape
from handoutkit.office.docx.styles import Context, Styles
from handoutkit.office.docx.text_format import read_text_format, write_text_format
from handoutkit.office.formats import differences
from handoutkit.office.model import Drawing, Paragraph, Run
from handoutkit.office.xml import Element, add, child, drop, find

_BREAK_TYPES = {character: {"type": name} for name, character in BREAKS.items()}
_DEFAULTS_ORDER = (W.rPrDefault, W.pPrDefault)


def write_style(style: Paragraph, styles: Styles) -> None:
    if style.format == style.was and style.mark.format == style.mark.was:
        return
    is_default = style.source is styles.root
    chain = () if is_default else styles.chain(style.source.get(W.styleId, ""))
    of_text = of_paragraph = style.source
    if is_default:
        defaults = child(styles.root, W.docDefaults, (W.docDefaults,))
        of_text, of_paragraph = (child(defaults, tag, _DEFAULTS_ORDER) for tag in _DEFAULTS_ORDER)
    present = styles.paragraph(chain, Context(), {})[0]
    if changes := differences(style.format, present):
        write_paragraph_format(properties(of_paragraph, W.pPr), changes, present)
    if changes := differences(style.mark.format, styles.text(chain, Context(), {}, "western")):
        write_text_format(properties(of_text, W.rPr), changes)
    styles.forget()


def write_paragraph(paragraph: Paragraph, styles: Styles, origins: Origins) -> None:
    source, context = paragraph.source, origins.contexts[paragraph]
    direct = origins.stated[source]
    chain = styles.chain(direct.get("style"), "paragraph")
    if changes := differences(paragraph.format, styles.paragraph(chain, context, direct)[0]):
        inherited = styles.paragraph(chain, context, direct | {"stops": ()})[0]
        write_paragraph_format(properties(source, W.pPr), changes, inherited)
    # Programs differ on what text takes from a table style or a shape, so there it is stated outright.
    doubtful = set(styles.text_layer(context.table_parts))
    if origins.has_doubtful_styles or any(flow.kind == "label" for flow in paragraph.flow.outwards()):
        doubtful |= {"size", "font", "bold", "colour"}
    for run in (*paragraph.runs, paragraph.mark):
        is_mark = run is paragraph.mark
        if (stated := None if is_mark else origins.stated.get(run.source)) is None:
            stated = read_text_format(
                find(source, W.pPr, W.rPr) if is_mark else find(run.source, W.rPr), styles.theme
            )
        changes = differences(run.format, styles.text(chain, context, stated, run.family))
        if run.link is not None and "colour" in changes and stated.get("style") in styles.by_id:
            # LibreOffice gives some links their style's colour, whatever the run states.
            write_text_format(properties(styles.by_id[stated["style"]], W.rPr), {"colour": run.format.colour})
            styles.forget()
        if doubtful:
            changes |= {
                name: new for name, new in differences(run.format, run.was).items() if name in doubtful
            }
        if changes:
            write_text_format(
                properties(properties(source, W.pPr) if is_mark else run.source, W.rPr), changes
            )
        if run.text != run.old_text:
            _write_text(run)
    if paragraph.pinned or is_in_control(source):
        write_followers(paragraph, partial(styles.text, chain, context), styles.theme)
        write_notes(paragraph)
    if marker := paragraph.marker:
        # A marker inherits from its paragraph's mark, so only what its list level states needs changing.
        stated = styles.text_layer((marker.source,))
        if changes := {
            name: new for name, new in differences(marker.format, marker.was).items() if name in stated
        }:
            write_text_format(properties(marker.source, W.rPr), changes)
        if paragraph.format.left != paragraph.was.left:
            follow_indent(marker.source)


def write_drawing(drawing: Drawing, origins: Origins) -> None:
    """Write a drawing and its VML fallback. Write its labels' text first, since the fallback copies it."""
    frame, shape = frame_and_shape(drawing.source)
    if frame is not None:
        drawingml.write_drawing(drawing, frame)
        write_embedded(drawing, origins.embedded.get(drawing, []))
    if shape is not None:
        vml.write_shape(drawing, shape)
    if frame is not None and shape is not None:
        for label, copy in zip(drawing.labels, _outermost_texts(shape), strict=False):
            if label.tightened or any(_is_changed(paragraph) for paragraph in label.flow.paragraphs):
                copy[:] = [deepcopy(block) for block in label.flow.source]


def _outermost_texts(shape: Element) -> list[Element]:
    depth = sum(1 for _ in shape.iterancestors(W.txbxContent))
    return [
        text for text in shape.iter(W.txbxContent) if len(list(text.iterancestors(W.txbxContent))) == depth
    ]


def _is_changed(paragraph: Paragraph) -> bool:
    runs_changed = any(run.format != run.was or run.text != run.old_text for run in paragraph.all_runs)
    return runs_changed or paragraph.format != paragraph.was


def _write_text(run: Run) -> None:
    drop(run.source, W.t, W.tab, W.br, W.cr, W.lastRenderedPageBreak)
    for piece in re.findall("[\t\n\f\v]|[^\t\n\f\v]+", run.text):
        if piece == "\t":
            add(run.source, W.tab)
        elif piece in "\n\f\v":
            append(run.source, W.br, **_BREAK_TYPES.get(piece, {}))
        else:
            add(run.source, W.t, {SPACE: "preserve"}).text = piece
