"""The built-in activities: ordinary activity files in templates/."""

from pathlib import Path

from handoutkit.names import choose
from handoutkit.readers.activity.header import read_header
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.resources import TEMPLATES


def built_in_activities() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "activities").glob("*.md"))}


def find_built_in(name: str) -> Path:
    activities = built_in_activities()
    return activities[choose(name, activities, "activity")]


def activity_descriptions() -> dict[str, str]:
    return {name: _describe(path) for name, path in built_in_activities().items()}


def _describe(path: Path) -> str:
    header, _ = read_header(path.read_text(encoding="utf-8").splitlines(), ActivityFile(path))
    facts = [f"{key}: {header[key]}" for key in ("players", "time") if key in header]
    return "; ".join([header.get("title", path.stem), *facts])
