"""Steps that come first, because the other steps must not see what these change."""
