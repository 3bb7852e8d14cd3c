"""What a handout says, with no sizes, and who may see which part of it."""
