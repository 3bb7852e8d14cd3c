"""The text of an activity file of fresh puzzles."""

import tomllib
from collections.abc import Sequence
from string import Template

from handoutkit.games.binary_board import Grid
from handoutkit.games.binary_steps import LEVELS
from handoutkit.games.wording import amount
from handoutkit.resources import TEMPLATES


def puzzle_activity(grids: Sequence[Grid], level: str, seed: int) -> str:
    wording = tomllib.loads((TEMPLATES / "puzzles.toml").read_text(encoding="utf-8"))
    size = len(grids[0])
    tips = [tip for name in LEVELS[: LEVELS.index(level) + 1] for tip in wording["levels"][name]["tips"]]
    facts = {
        "size": size,
        "count": len(grids),
        "level": level,
        "seed": seed,
        "zeros": amount(size // 2, "0"),
        "ones": amount(size // 2, "1"),
        "about": wording["levels"][level]["about"],
        "tips": "\n".join(f"- {tip}" for tip in tips),
    }

    def page(name: str, **more: object) -> str:
        return Template(wording[name]).substitute(facts, **more)

    drawn = ("\n".join(" ".join(row) for row in grid) for grid in grids)
    pages = (page("puzzle", number=number, clues=clues) for number, clues in enumerate(drawn, 1))
    return "\n".join([page("opening"), *pages, page("closing")])
