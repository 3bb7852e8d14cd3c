"""PowerPoint slides → Content. `reader.py` shows the whole flow."""
