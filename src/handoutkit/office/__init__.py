"""Existing office files: one model of them, which a DOCX and an ODT adapter read and write in place."""
