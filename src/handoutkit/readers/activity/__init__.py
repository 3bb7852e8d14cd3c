"""Activity files, which are Markdown → Content."""
