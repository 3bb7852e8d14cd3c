"""Fractions, column sums, and formulas that are kept as pictures."""
