"""Changing an office file in place to suit a look. `pipeline.py` lists the steps. Lengths are in points."""
