"""Content controls, such as tick boxes and fields to type in. None is lost, emptied or given a stranger."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from handoutkit.office.docx.names import W14, W
from handoutkit.office.xml import Element, add, detach, drop, find

# Such a control is a field: it holds its one value, and nothing may be put in beside that.
_FIELDS = (W.text, W.comboBox, W.dropDownList, W.date, W.picture, W.equation, W.dataBinding, W14.checkbox)
_REPEATING = ("{*}repeatingSection", "{*}repeatingSectionItem")
_UNSEEN = (W.pPr, W.rPr, W.proofErr, W.bookmarkStart, W.bookmarkEnd, W.lastRenderedPageBreak)

Properties = list[Element]
"""All that makes a control but its content."""


def is_in_control(block: Element) -> bool:
    return next(block.iterancestors(W.sdt), None) is not None


def is_only_content(block: Element) -> bool:
    """Whether a control holds this and nothing else."""
    holder = block.getparent()
    return holder is not None and holder.tag == W.sdtContent and _is_alone(block)


def with_its_controls(block: Element) -> Element:
    """The outermost control that holds nothing else, or the block itself."""
    while is_only_content(block):
        block = next(block.iterancestors(W.sdt))
    return block


def outside_fields(block: Element) -> Element:
    """What to put a new block beside, so that it lands in no field."""
    return [block, *filter(_is_field, _directly_around(block))][-1]


def narrow(paragraph: Element) -> None:
    """Make a field that is a whole paragraph hold only its words, so that others can stand beside them."""
    if not is_only_content(paragraph) or not _is_field(control := next(paragraph.iterancestors(W.sdt))):
        return
    words = [element for element in paragraph if element.tag != W.pPr]
    paragraph.append(_control(_dissolve(control), words))


def with_those_around(cell: Element, contents: list[Element]) -> list[Element]:
    """A cell's contents, within the controls that were around the cell or its row. Those are taken."""
    in_table = takewhile(lambda holder: holder.tag in (W.sdt, W.sdtContent, W.tr), cell.iterancestors())
    for control in [holder for holder in in_table if find(holder, W.sdtPr) is not None]:
        properties = list(control.iterchildren(W.sdtPr, W.sdtEndPr))
        drop(properties[0], *_REPEATING)  # it is no longer a row that can be repeated
        contents = [_control(properties, contents)]
    return contents


def take_those_of(drawing: Element) -> list[Properties]:
    """Remove the controls that hold only this drawing, and leave it where it is."""
    controls, part = [], drawing
    while (
        (holder := part.getparent()) is not None
        and holder.tag in (W.r, W.p, W.sdtContent)
        and _is_alone(part)
    ):
        part = next(holder.iterancestors(W.sdt)) if holder.tag == W.sdtContent else holder
        controls += [part] if part.tag == W.sdt else []
    return [_dissolve(control) for control in controls]


def put_round(run: Element, controls: Sequence[Properties]) -> None:
    for properties in controls:
        run.addprevious(control := _control(properties, []))
        control[-1].append(run)
        run = control


def _is_alone(element: Element) -> bool:
    others = (other for before in (False, True) for other in element.itersiblings("*", preceding=before))
    return all(other.tag in _UNSEEN for other in others)


def _is_field(control: Element) -> bool:
    return any(find(control, W.sdtPr, kind) is not None for kind in _FIELDS)


def _directly_around(block: Element) -> Iterator[Element]:
    return takewhile(lambda holder: holder.tag in (W.sdt, W.sdtContent), block.iterancestors())


def _control(properties: Properties, contents: Sequence[Element]) -> Element:
    control = [*properties, *contents][0].makeelement(W.sdt)
    control.extend(properties)
    add(control, W.sdtContent).extend(contents)
    return control


def _dissolve(control: Element) -> Properties:
    """Leave its content in its place."""
    for content in control.iterchildren(W.sdtContent):
        for element in list(content):
            control.addprevious(element)
    detach(control)
    return list(control.iterchildren(W.sdtPr, W.sdtEndPr)) or [control.makeelement(W.sdtPr)]
