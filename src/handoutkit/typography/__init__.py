"""Fonts, scripts, line breaking and column widths, shared by export and adapt. Lengths are in points."""
