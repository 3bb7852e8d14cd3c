"""The built-in activities, the starters and the looks that there are."""

from pathlib import Path

from handoutkit.readers.activity.built_in import built_in_activities, starters
from handoutkit.readers.activity.header import read_header
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.variant import main_variants, variant_descriptions


def list_choices() -> dict[str, dict[str, str]]:
    """Under each heading, the names with their descriptions."""
    main = main_variants()
    variants = {name: about + " (main)" * (name in main) for name, about in variant_descriptions().items()}
    activities = {name: _describe(path) for name, path in built_in_activities().items()}
    to_copy = {name: _header(path)["skills"].capitalize() for name, path in starters().items()}
    return {"Activities": activities, "Variants": variants, "Starters": to_copy}


def _header(path: Path) -> dict[str, str]:
    return read_header(path.read_text(encoding="utf-8").splitlines(), ActivityFile(path)).values


def _describe(path: Path) -> str:
    header = _header(path)
    facts = [f"{key}: {header[key]}" for key in ("players", "time") if key in header]
    return "; ".join([header.get("title", path.stem), *facts])
