"""The tree of tags, by which a screen reader knows headings, lists, tables, pictures and links."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from pikepdf import Array, Dictionary, Name, NameTree, NumberTree, Object, Page, Pdf, String

from handoutkit.printing.universal.kinds import HEADINGS, STANDARD_KINDS

_LANGUAGE = re.compile(r"[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8})*")
_UNCHECKED = {"H", "Form", "Annot", "THead", "TBody", "TFoot"}  # each has rules of its own
_DESCRIBED = {"Figure", "Formula"}
_CELLS = {"TH", "TD"}
# What each kind may lie in, and what each may hold (7.2).
_PARENTS = {"TR": "Table", "TH": "TR", "TD": "TR", "LI": "L", "LBody": "LI", "TOCI": "TOC"}
_CHILDREN = {
    "Table": {"TR"},
    "TR": _CELLS,
    "L": {"L", "LI"},
    "LI": {"Lbl", "LBody"},
    "TOC": {"TOC", "TOCI"},
}


@dataclass
class _Tag:
    source: Object
    kind: str  # the standard one, where it is named after a style
    children: list["_Tag"] = field(default_factory=list)

    def walk(self) -> Iterator["_Tag"]:
        for child in self.children:
            yield child
            yield from child.walk()

    def attribute(self, name: str) -> Object | None:
        return next((group[name] for group in _listed(self.source.get("/A")) if name in group), None)


def mend(pdf: Pdf) -> None:
    tags = list(_tree(pdf).walk())
    _close_up_levels([tag for tag in tags if tag.kind in HEADINGS])
    _name_notes(pdf, [tag for tag in tags if tag.kind == "Note"])
    for row in (tag for tag in tags if tag.kind == "TR"):
        _scope_headers(row.children)


def conform(pdf: Pdf) -> bool:
    """It must have been mended."""
    tree, renamed = _tree(pdf), pdf.Root.StructTreeRoot.get("/RoleMap", Dictionary()).keys()
    links = {
        item.Obj.objgen
        for tag in tree.walk()
        for item in _listed(tag.source.get("/K"))
        if tag.kind == "Link" and isinstance(item, Dictionary) and "/Obj" in item
    }
    return (
        not STANDARD_KINDS & {name[1:] for name in renamed}
        and all(_holds_what_it_may(tag) for tag in (tree, *tree.walk()))
        and all(map(_is_sound, tree.walk()))
        and all(
            note.objgen in links and _is_described_link(note)
            for page in pdf.pages
            for note in _listed(page.obj.get("/Annots"))
        )
    )


def tagged_ids(pdf: Pdf, page: Page) -> set[int]:
    """The ids of the page's marks that lead to a tag."""
    if "/StructParents" not in page.obj:
        return set()
    owners = NumberTree(pdf.Root.StructTreeRoot.ParentTree)[int(page.obj.StructParents)]
    return {number for number, owner in enumerate(_listed(owners)) if _is_in_the_tree(owner)}


def is_language(code: object) -> bool:
    return bool(_LANGUAGE.fullmatch(str(code)))


def _tree(pdf: Pdf) -> _Tag:
    root = pdf.Root.StructTreeRoot
    roles = root.get("/RoleMap", Dictionary())

    def children(parent: Object) -> list[_Tag]:
        found = (item for item in _listed(parent.get("/K")) if isinstance(item, Dictionary) and "/S" in item)
        return [_Tag(item, str(roles.get(str(item.S), item.S))[1:], children(item)) for item in found]

    return _Tag(root, "", children(root))


def _listed(value: Object | None) -> list[Object]:
    """PDF allows one thing in place of a list of them."""
    return [] if value is None else list(value.as_list()) if isinstance(value, Array) else [value]


def _close_up_levels(headings: list[_Tag]) -> None:
    """No level may be skipped (7.4.2). Each heading stays under those that it was under."""
    above: list[str] = []
    for heading in headings:
        above = [*(kind for kind in above if kind < heading.kind), heading.kind]
        heading.source.S = Name(f"/H{len(above)}")


def _name_notes(pdf: Pdf, notes: list[_Tag]) -> None:
    """Each needs an id (7.9)."""
    root = pdf.Root.StructTreeRoot
    for number, note in enumerate(notes, 1):
        if "/ID" not in note.source:
            if "/IDTree" not in root:
                root.IDTree = NameTree.new(pdf).obj
            note.source.ID = String(f"note{number}")
            NameTree(root.IDTree)[f"note{number}"] = note.source


def _scope_headers(cells: list[_Tag]) -> None:
    """A header says whether it heads a column or, having only values after it, its row (7.5)."""
    for cell in cells:
        if cell.kind == "TH" and cell.attribute("/Scope") is None:
            scope = Dictionary(O=Name.Table, Scope=Name.Column if cells[-1].kind == "TH" else Name.Row)
            cell.source.A = Array([*_listed(cell.source.get("/A")), scope])


def _holds_what_it_may(tag: _Tag) -> bool:
    kinds = {child.kind for child in tag.children}
    return kinds <= _CHILDREN.get(tag.kind, kinds) and all(
        _PARENTS.get(k, tag.kind) == tag.kind for k in kinds
    )


def _is_sound(tag: _Tag) -> bool:
    return (
        tag.kind in STANDARD_KINDS
        and tag.kind not in _UNCHECKED
        and "/P" in tag.source
        and ("/Lang" not in tag.source or is_language(tag.source.Lang))
        and (tag.kind not in _DESCRIBED or bool(str(tag.source.get("/Alt", "")).strip()))
        and (tag.kind != "Table" or _is_regular(tag))
    )


def _is_regular(table: _Tag) -> bool:
    """Whether its cells fill a rectangle, with no gap or overlap (7.2)."""
    covering: Counter[tuple[int, int]] = Counter()  # how many cells lie on each place
    for y, row in enumerate(table.children):
        x = 0
        for cell in row.children:
            while (x, y) in covering:
                x += 1
            across, down = (int(cell.attribute(span) or 1) for span in ("/ColSpan", "/RowSpan"))
            covering.update(product(range(x, x + across), range(y, y + down)))
    width = max((x + 1 for x, _ in covering), default=0)
    return covering == Counter(product(range(width), range(len(table.children))))


def _is_described_link(note: Object) -> bool:
    """No other annotation is expected (7.18)."""
    return note.Subtype == Name.Link and "/StructParent" in note and bool(str(note.get("/Contents", "")))


def _is_in_the_tree(tag: Object | None) -> bool:
    while isinstance(tag, Dictionary) and "/P" in tag:
        tag = tag.P
    return isinstance(tag, Dictionary) and tag.get("/Type") == Name.StructTreeRoot
