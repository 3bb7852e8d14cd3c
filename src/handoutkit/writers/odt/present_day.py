"""The settings with which LibreOffice lays out a new document."""

# Once a file has any settings, those that it leaves out fall back to the ways of OpenOffice 1.
PRESENT_DAY = {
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
