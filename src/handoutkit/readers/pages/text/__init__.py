"""Words in lines: their spaces, directions, markers, and the rules and signs among them."""
