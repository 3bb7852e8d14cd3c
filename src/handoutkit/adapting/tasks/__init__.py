"""Steps that keep each task on one page, once everything has its size."""
