"""Content + look + paper → Document. Every size is decided here, in mm and points."""
