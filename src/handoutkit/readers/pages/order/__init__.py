"""The order of reading, and what is set out across the page."""
