"""Steps for an export's symbols, cards, counters, boards and grids."""
