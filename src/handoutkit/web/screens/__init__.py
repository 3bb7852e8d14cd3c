"""One module for each thing that a helper can do on the page."""
