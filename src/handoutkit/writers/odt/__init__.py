"""Writing LibreOffice files."""
