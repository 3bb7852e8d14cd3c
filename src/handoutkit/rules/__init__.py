"""One accessibility rule each: its `check` and, where there is one, its `fix`. Lengths are in points."""
