"""Give every learner the same activity in a form that they can read."""

__version__ = "0.1.0"
