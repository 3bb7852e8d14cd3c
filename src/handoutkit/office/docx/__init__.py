"""The adapter for Word files."""
