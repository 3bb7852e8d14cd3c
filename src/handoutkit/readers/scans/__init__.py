"""Scans and photos of worksheets. Only `page` and `reader` can be imported without the extra "scans"."""
