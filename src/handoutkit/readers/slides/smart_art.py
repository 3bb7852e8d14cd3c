"""The text of a SmartArt diagram that was saved without its drawing, as a list."""

from collections import defaultdict
from collections.abc import Iterator

from handoutkit.content.nodes import ItemList, Passage, Words
from handoutkit.office.docx.names import DGM, A
from handoutkit.office.xml import Element, find, number
from handoutkit.readers.slides.markup import children

_DEEPEST_LEVEL = 8


def smart_art_list(data: Element | None) -> Iterator[ItemList]:
    texts, below, inner = {}, defaultdict(list), set()
    for point in children(find(data, DGM.ptLst)):
        lines = ("".join(typed.text or "" for typed in line.iter(A.t)) for line in point.iter(A.p))
        texts[point.get("modelId")] = "\n".join(lines).strip()
    for link in sorted(children(find(data, DGM.cxnLst)), key=lambda link: number(link.get("srcOrd"))):
        if link.get("type", "parOf") == "parOf":
            below[link.get("srcId")].append(link.get("destId"))
            inner.add(link.get("destId"))

    def items(names: list[str | None], level: int) -> Iterator[tuple[Passage | ItemList, ...]]:
        for name in names:
            text = texts.pop(name, "")
            parts = tuple(items(below.pop(name, []), level + 1)) if level < _DEEPEST_LEVEL else ()
            if text:
                yield (Passage((Words(text),)), *([ItemList(None, parts)] if parts else []))
            else:
                yield from parts

    # The outermost come first, and then any that they did not lead to.
    if found := tuple(items(sorted(texts, key=inner.__contains__), 0)):
        yield ItemList(None, found)
