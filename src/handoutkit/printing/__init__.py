"""Making PDFs, through LibreOffice."""
