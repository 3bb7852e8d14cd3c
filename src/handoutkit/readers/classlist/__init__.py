"""Class lists as schools keep them → learners and their needs."""
