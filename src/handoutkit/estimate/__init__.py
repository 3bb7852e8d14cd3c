"""How things in an office file will print: how wide, how tall and where. Lengths are in points."""
