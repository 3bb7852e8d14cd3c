"""Find a learner's size."""

from functools import partial
from pathlib import Path
from typing import Any

from handoutkit.handouts.programs import has_printer
from handoutkit.jobs.size_sheet import size_sheet
from handoutkit.web.choices import typed
from handoutkit.web.errand import MADE, Errand
from handoutkit.web.screens.screen import Screen


class Sizes(Screen):
    name, title = "size", "Find a size"

    def start(self) -> None:
        self.form["format"] = "pdf" if has_printer() else "docx"

    def errand(self, folder: Path) -> Errand:
        options: dict[str, Any] = {name: typed(self.form, name) for name in ("paper", "language", "sentence")}
        call = partial(size_sheet, MADE, formats=self.form.getlist("format"), **options)
        return Errand([call], "find-a-size")
