"""Steps that help a learner find the place: page numbers, and marks for the pages and lines of the class."""
