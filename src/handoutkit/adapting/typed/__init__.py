"""Steps for what was laid out by typing: options, columns, sums, code, verse and blanks."""
