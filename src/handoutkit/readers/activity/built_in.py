"""The built-in activities and the starters: ordinary activity files in templates/."""

from pathlib import Path

from handoutkit.names import choose
from handoutkit.resources import TEMPLATES


def built_in_activities() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "activities").glob("*.md"))}


def starters() -> dict[str, Path]:
    """Short examples to copy. They are not exported by name, or by default."""
    return {path.stem: path for path in sorted((TEMPLATES / "starters").glob("*.md"))}


def find_built_in(name: str) -> Path:
    activities = built_in_activities()
    return activities[choose(name, activities, "activity")]
