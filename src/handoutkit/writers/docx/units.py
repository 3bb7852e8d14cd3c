"""The units in which a Word file states its measures."""

TWIPS_PER_POINT = 20  # for lengths
HALF_POINTS_PER_POINT = 2  # for type sizes
EIGHTHS_PER_POINT = 8  # for the weights of borders
SINGLE_SPACING = 240  # line spacing is stated in 240ths of a line
