"""LibreOffice's layout settings."""

from handoutkit.office.odt.names import CONFIG, OFFICE
from handoutkit.office.xml import Element, add, child
from handoutkit.writers.odt.present_day import PRESENT_DAY

_GROUP = "ooo:configuration-settings"


def honour_ties_in_rows(root: Element) -> None:
    """Without this setting, "keep with next" does nothing within a table."""
    holder = child(root, OFFICE.settings)
    group = next((found for found in holder if found.get(CONFIG.name) == _GROUP), None)
    wanted = {"TableRowKeep": True}
    if group is None:
        group, wanted = add(holder, CONFIG.config_item_set, {CONFIG.name: _GROUP}), PRESENT_DAY | wanted
    items = {item.get(CONFIG.name): item for item in group}
    for name, is_on in wanted.items():
        if name not in items:
            items[name] = add(group, CONFIG.config_item, {CONFIG.name: name, CONFIG.type: "boolean"})
        items[name].text = str(is_on).lower()
