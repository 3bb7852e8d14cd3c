"""The named values under File, Info, Advanced Properties, Custom."""

from collections.abc import Mapping

from handoutkit.office.docx.names import CUSTOM, VT
from handoutkit.office.docx.parts import Part
from handoutkit.office.package import Package
from handoutkit.office.xml import add, number
from handoutkit.problems import HandoutError
from handoutkit.writers.docx.custom_properties import FIRST_ID, USER_DEFINED

_KIND = "custom-properties"


def read_custom_properties(package: Package) -> dict[str, str]:
    """The properties, or none if their part is damaged. They do not print, so the file is still usable."""
    try:
        root = Part(package, "").related(_KIND)
    except HandoutError:
        return {}
    found = () if root is None else root.iterchildren(CUSTOM.property)
    return {entry.get("name", ""): entry.findtext("*", "") for entry in found}


def write_custom_properties(package: Package, properties: Mapping[str, str]) -> None:
    """Set these properties. The file's others are kept, unless their part is damaged."""
    try:
        root = Part(package, "").ensure(_KIND)
    except HandoutError:
        root = Part(package, "").renew(_KIND)
    for old in root.findall(CUSTOM.property):
        if old.get("name") in properties:
            root.remove(old)
    unused = max([FIRST_ID, *(int(number(entry.get("pid"))) + 1 for entry in root)])
    for identifier, (name, text) in enumerate(properties.items(), unused):
        entry = add(root, CUSTOM.property, {"fmtid": USER_DEFINED, "pid": str(identifier), "name": name})
        add(entry, VT.lpwstr).text = text
