"""The fences, one to a module. Each gives general nodes and, if it asks something, a key."""
