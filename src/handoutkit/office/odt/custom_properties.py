"""The named values under File, Properties, Custom Properties."""

from collections.abc import Mapping

from handoutkit.office.odt.names import META, OFFICE
from handoutkit.office.xml import Element, add, child


def read_custom_properties(meta: Element) -> dict[str, str]:
    return {found.get(META.name, ""): found.text or "" for found in meta.iter(META.user_defined)}


def write_custom_properties(meta: Element, properties: Mapping[str, str]) -> None:
    """Set these properties, and keep the file's others."""
    holder = child(meta, OFFICE.meta)
    for old in holder.findall(META.user_defined):
        if old.get(META.name) in properties:
            holder.remove(old)
    for name, text in properties.items():
        add(holder, META.user_defined, {META.name: name}).text = text
