"""Steps that change how things look or are labelled. Most mend what the rule of their name finds."""
