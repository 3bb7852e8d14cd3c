"""One module for each job. Each reads as a flow from input to output, and returns a Report."""
