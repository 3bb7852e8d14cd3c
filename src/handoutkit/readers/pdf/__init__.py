"""PDFs: what can be seen on each page, and where."""
