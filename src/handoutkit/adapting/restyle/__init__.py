"""Steps that change how things look or are labelled. Each mends what the rule of its name finds."""
