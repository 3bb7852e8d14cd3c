"""LibreOffice's layout settings."""

from handoutkit.office.odt.names import CONFIG, OFFICE
from handoutkit.office.xml import Element, add, child

_GROUP = "ooo:configuration-settings"

# Once a file has any settings, those that it leaves out fall back to the ways of OpenOffice 1.
_PRESENT_DAY = {
    "AddExternalLeading": "true",
    "AddParaSpacingToTableCells": "true",
    "ConsiderTextWrapOnObjPos": "false",
    "DoNotResetParaAttrsForNumFont": "false",
    "IgnoreFirstLineIndentInNumbering": "false",
    "UseFormerLineSpacing": "false",
    "UseFormerObjectPositioning": "false",
    "UseFormerTextWrapping": "false",
    "UseOldNumbering": "false",
}


def honour_ties_in_rows(root: Element) -> None:
    """Without this setting, "keep with next" does nothing within a table."""
    holder = child(root, OFFICE.settings)
    group = next((found for found in holder if found.get(CONFIG.name) == _GROUP), None)
    wanted = {"TableRowKeep": "true"}
    if group is None:
        group, wanted = add(holder, CONFIG.config_item_set, {CONFIG.name: _GROUP}), _PRESENT_DAY | wanted
    items = {item.get(CONFIG.name): item for item in group}
    for name, text in wanted.items():
        if name not in items:
            items[name] = add(group, CONFIG.config_item, {CONFIG.name: name, CONFIG.type: "boolean"})
        items[name].text = text
