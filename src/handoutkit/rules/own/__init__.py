"""Files that handoutkit exported, and that a helper may have edited. They are known by their styles."""
