"""The rules of each game, pure: verdicts, solver, generator.

Sentences write symbols in the brace markup of activity files, so they read well as digits and as shapes.
"""
