"""DOCX and ODT files of many shapes, for budget.py."""

import inputs


def pages(folder):
    return ["adapt", inputs.long_documents(folder, 500) / "sheet.docx"]
