"""Checks, one rule to a module. They change nothing. Lengths are in points."""
