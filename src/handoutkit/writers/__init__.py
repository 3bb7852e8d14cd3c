"""Document → bytes. Writers decide nothing: every size comes from the layout."""
