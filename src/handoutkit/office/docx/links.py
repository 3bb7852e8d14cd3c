"""A link that is set on a whole box."""

from itertools import groupby

from handoutkit.office.docx.names import WP, A, O, R, W
from handoutkit.office.docx.parts import Part
from handoutkit.office.docx.reader import frame_and_shape
from handoutkit.office.model import Drawing
from handoutkit.office.xml import detach, find, unset


def hand_link_to_text(box: Drawing, part: Part) -> bool:
    """A box may have the link itself, in either of its forms, or stand within one."""
    frame, shape = frame_and_shape(box.source)
    target: dict[str, str] = {}
    if (click := find(frame, WP.docPr, A.hlinkClick)) is not None:
        target = {R.id: click.get(R.id, "")}
        detach(click)
    if shape is not None and (address := shape.get("href")):
        target = target or ({W.anchor: address[1:]} if address[0] == "#" else {R.id: part.link_to(address)})
        unset(shape, "href", O.button)
    target = target or next((dict(link.items()) for link in box.source.iterancestors(W.hyperlink)), {})
    paragraphs = [p for p in box.source.iter(W.p) if find(p, W.r) is not None and all(target.values())]
    for paragraph in paragraphs:
        for is_run, elements in groupby(list(paragraph), lambda element: element.tag == W.r):
            if is_run:
                runs = list(elements)
                runs[0].addprevious(link := paragraph.makeelement(W.hyperlink, target))
                link.extend(runs)
    return bool(paragraphs)
