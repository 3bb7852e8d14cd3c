"""LibreOffice's layout settings, chosen so that an ODT file has the same pages as its DOCX twin."""

from odf.config import ConfigItem, ConfigItemSet
from odf.element import Element

_LIKE_WORD = {
    "AddParaTableSpacing": False,  # between two paragraphs, only the larger space counts
    "AddParaTableSpacingAtStart": True,
    "AddParaLineSpacingToTableCells": True,
    "TableRowKeep": True,
}
# Once a file has any settings, those that it leaves out fall back to the ways of OpenOffice 1.
_PRESENT_DAY = {
    "AddExternalLeading": True,
    "AddParaSpacingToTableCells": True,
    "ClipAsCharacterAnchoredWriterFlyFrames": False,
    "ConsiderTextWrapOnObjPos": False,
    "DoNotCaptureDrawObjsOnPage": False,
    "DoNotResetParaAttrsForNumFont": False,
    "IgnoreFirstLineIndentInNumbering": False,
    "UnxForceZeroExtLeading": False,
    "UseFormerLineSpacing": False,
    "UseFormerObjectPositioning": False,
    "UseFormerTextWrapping": False,
    "UseOldNumbering": False,
}


def write_settings() -> Element:
    settings = ConfigItemSet(name="ooo:configuration-settings")
    settings.addElement(ConfigItem(name="PrinterIndependentLayout", type="string", text="high-resolution"))
    for name, value in (_LIKE_WORD | _PRESENT_DAY).items():
        settings.addElement(ConfigItem(name=name, type="boolean", text=str(value).lower()))
    return settings
