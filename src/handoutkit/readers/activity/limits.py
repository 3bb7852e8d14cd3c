"""The most that an activity file may hold. Past a limit, the file is refused quickly."""

MOST_MEGABYTES = 2
DEEPEST_NESTING = 20
MOST_PUZZLES = 500
MOST_CUT_OUTS = 2000
LONGEST_BOARD_SIDE = 26
MOST_WRITING_LINES = 200
MOST_MEGAPIXELS = 100
