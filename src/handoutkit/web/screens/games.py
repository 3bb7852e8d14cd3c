"""Print a game or puzzles."""

from functools import partial
from pathlib import Path
from typing import Any

from handoutkit.inputs.finding import Source
from handoutkit.jobs.export import export
from handoutkit.jobs.puzzles import puzzles
from handoutkit.names import choose
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.built_in import built_in_activities, find_built_in
from handoutkit.web import choices
from handoutkit.web.errand import MADE, Call, Errand
from handoutkit.web.screens.screen import Screen

FRESH_PUZZLES = "puzzles"  # among the games' names


class Games(Screen):
    name, title = "games", "Print a game"

    def start(self) -> None:
        self.form.update(
            {"look": "large-print", "format": "docx", "grid": "6", "count": "4", "level": "easy"}
        )

    def errand(self, folder: Path) -> Errand:
        known = [*built_in_activities(), FRESH_PUZZLES]
        if not (games := [choose(name, known, "game") for name in self.form.getlist("game")]):
            raise HandoutError.of("no game is chosen", "tick one or more of the pictures")
        looks = choices.looks(self.form)
        sources: list[Source] = [find_built_in(name) for name in games if name != FRESH_PUZZLES]
        calls: list[Call] = []
        if FRESH_PUZZLES in games:
            sources.append(source := MADE / "puzzles.md")
            calls.append(partial(puzzles, source, level=self.form.get("level", ""), **self._numbers()))
        calls.append(partial(export, sources, MADE, **choices.for_export(self.form, looks)))
        return Errand(calls, games[0] if len(games) == 1 else "games", looks)

    def _numbers(self) -> dict[str, Any]:
        labels = {"grid": "Grid", "count": "How many", "seed": "Puzzle number"}
        numbers = {name: choices.whole_number(self.form, name, label) for name, label in labels.items()}
        return {name: number for name, number in numbers.items() if number is not None}
