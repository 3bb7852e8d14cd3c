"""Which files a job makes, their names, and the cover notes."""
