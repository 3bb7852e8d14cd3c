"""The page in the browser. It turns what a helper chooses into calls of the jobs, and shows what they say."""
