"""The part of a Word file that holds its custom properties."""

from collections.abc import Iterable

from handoutkit.writers.markup import Markup, element, escaped

USER_DEFINED = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}"  # the set that Word lists under Custom
FIRST_ID = 2  # Word keeps the lower ones for itself
_SCHEMAS = "http://schemas.openxmlformats.org/officeDocument/2006/"


def write_custom_properties(properties: Iterable[tuple[str, str]]) -> Markup:
    entries = (
        element(
            "property",
            {"fmtid": USER_DEFINED, "pid": identifier, "name": name},
            element("vt:lpwstr", {}, escaped(text)),
        )
        for identifier, (name, text) in enumerate(properties, FIRST_ID)
    )
    namespaces = {"xmlns": f"{_SCHEMAS}custom-properties", "xmlns:vt": f"{_SCHEMAS}docPropsVTypes"}
    return element("Properties", namespaces, *entries)
