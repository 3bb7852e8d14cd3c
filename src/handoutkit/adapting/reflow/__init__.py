"""Steps that make room for larger type, and the edits that they share."""
