"""What has a format of its own, and must follow the text that it goes with."""

from collections.abc import Callable, Iterator

from handoutkit.office.docx.names import HALF_POINT, M, W, properties, value
from handoutkit.office.docx.text_format import half_points, read_text_format, write_text_format
from handoutkit.office.docx.theme import Theme
from handoutkit.office.formats import Stated, TextFormat, differences
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.xml import Element, child, find, local_name, points
from handoutkit.typography.scripts import Family

_Resolve = Callable[[Stated, Family], TextFormat]

# The parts of an equation that draw a bar, root, bracket or sign of their own.
_DRAWING_PARTS = frozenset(
    M[name] for name in ["acc", "bar", "borderBox", "d", "f", "groupChr", "nary", "rad"]
)
_BOUNDARIES = frozenset((W.body, W.txbxContent, W.tbl))


def checkbox_size(element: Element) -> Stated:
    """The size that an old form's tick box states, which counts as that of its run."""
    size = points(value(element, W.ffData, W.checkBox, W.size), HALF_POINT)
    return {"size": size} if size > 0 else {}


def write_followers(paragraph: Paragraph, resolve: _Resolve, theme: Theme) -> None:
    """Each goes by the first run in it that is shown."""
    done: set[Element] = set()
    for run in (run for run in paragraph.runs if run.format != run.was and not run.format.hidden):
        if (size := find(run.source, W.fldChar, W.ffData, W.checkBox, W.size)) is not None:
            size.set(W.val, half_points(run.format.size))
        for holder in _holders(run):
            if holder in done:
                break
            done.add(holder)
            for owner in _owners(holder):
                stated = read_text_format(find(owner, W.rPr), theme)
                if changes := differences(run.format, resolve(stated, run.family)):
                    write_text_format(properties(owner, W.rPr), changes)
            _size_ruby(holder, run)


def _holders(run: Run) -> Iterator[Element]:
    for holder in run.source.iterancestors():
        if holder.tag in _BOUNDARIES:
            return
        yield holder


def _owners(holder: Element) -> list[Element]:
    """What holds the format of a fraction's bar, or of whatever is typed into a control."""
    if holder.tag in _DRAWING_PARTS:
        tag = M[f"{local_name(holder)}Pr"]
        control = child(child(holder, tag, (tag,)), M.ctrlPr)
        return list(control.iterchildren(W.ins, W["del"])) or [control]
    if holder.tag == W.sdt:
        return [own for own in holder.iterchildren(W.sdtPr, W.sdtEndPr) if find(own, W.rPr) is not None]
    return [control for own in holder.iterchildren(f"{M['']}*") for control in own.iterchildren(M.ctrlPr)]


def _size_ruby(holder: Element, run: Run) -> None:
    """A ruby states the sizes of its word and its reading once more, and how far up the reading is."""
    tags = {W.rt: (W.hps,), W.rubyBase: (W.hpsBaseText, W.hpsRaise)}.get(str(holder.tag), ())
    for tag in tags:
        if (size := find(holder.getparent(), W.rubyPr, tag)) is not None:
            size.set(W.val, half_points(run.format.size))
