"""LibreOffice's layout settings, chosen so that an ODT file has the same pages as its DOCX twin."""

from odf.config import ConfigItem, ConfigItemSet
from odf.element import Element

from handoutkit.writers.odt.present_day import PRESENT_DAY

_LIKE_WORD = {
    "AddParaTableSpacing": False,  # between two paragraphs, only the larger space counts
    "AddParaTableSpacingAtStart": True,
    "AddParaLineSpacingToTableCells": True,
    "TableRowKeep": True,
    "MathBaselineAlignment": True,  # for a formula that has been edited
}


def write_settings() -> Element:
    settings = ConfigItemSet(name="ooo:configuration-settings")
    settings.addElement(ConfigItem(name="PrinterIndependentLayout", type="string", text="high-resolution"))
    for name, value in (_LIKE_WORD | PRESENT_DAY).items():
        settings.addElement(ConfigItem(name=name, type="boolean", text=str(value).lower()))
    return settings
