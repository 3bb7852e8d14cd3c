"""The options of a question."""

from handoutkit.content.cues import label_of


def is_option(text: str) -> bool:
    """Whether it begins with a typed letter or a box to tick."""
    return label_of(text) in ("letter", "tick")
