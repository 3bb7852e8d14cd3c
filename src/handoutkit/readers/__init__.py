"""Users' files → Content, and class lists → learners."""
