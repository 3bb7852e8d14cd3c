"""OpenDocument text files, read and changed in place."""
