"""The marks on printed pages, from a PDF or a scan, read as Content."""
