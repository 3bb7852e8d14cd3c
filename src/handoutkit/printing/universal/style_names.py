"""Renaming styles, in the copy that is printed, so that none is taken for a kind of tag.

LibreOffice names tags after styles. With a paragraph style "Figure", it declares every figure a paragraph.
"""

from handoutkit.office.docx.names import W
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.odt.names import STYLE
from handoutkit.office.package import Package
from handoutkit.printing.universal.kinds import STANDARD_KINDS

_CLASHING = STANDARD_KINDS - {"Caption"}  # LibreOffice tags that style as what it is


def rename_clashing_styles(package: Package) -> None:
    if "content.xml" in package:
        styles = package.xml("styles.xml").iter(STYLE.style) if "styles.xml" in package else ()
        names = [(s, STYLE.display_name, s.get(STYLE.display_name) or s.get(STYLE.name)) for s in styles]
    else:
        root = Part(package, main_part(package)[0]).related("styles")
        names = [(name, W.val, name.get(W.val)) for name in (() if root is None else root.iter(W.name))]
    for element, attribute, name in names:
        if name in _CLASHING:
            element.set(attribute, f"{name} style")
