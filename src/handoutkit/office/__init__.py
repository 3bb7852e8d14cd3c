"""Existing office files: reading them, changing them in place, and printing them."""
