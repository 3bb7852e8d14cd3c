"""From lines in their order to paragraphs, headings, lists and room to write."""
