"""What an activity is, and how its Markdown file is read."""
