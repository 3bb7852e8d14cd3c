"""Adapt something for the next lesson."""

from collections import Counter
from functools import cached_property, partial
from pathlib import Path

from handoutkit.inputs.teachers_words import name_says_so
from handoutkit.jobs.adapt import adapt
from handoutkit.problems import HandoutError, sentence_of
from handoutkit.web import choices
from handoutkit.web.added_files import as_source, lay_out
from handoutkit.web.class_table import FOR_A_JOB, RowVerdict, TableRow, as_workbook, edition_of_table, judge
from handoutkit.web.errand import CLASS_LIST, MADE, Call, Errand
from handoutkit.web.screens.screen import Screen
from handoutkit.web.wording import what_they_get

A_LEARNER = "learner"  # in place of a look's name


class Adapting(Screen):
    name, title = "adapt", "Adapt a worksheet"

    def start(self) -> None:
        self.form["look"] = "large-print"

    @cached_property
    def learners(self) -> dict[str, tuple[TableRow, RowVerdict]]:
        """By name, since a row's number may mean someone else once another tab has changed the list."""
        rows = self.kept_class.rows
        verdicts = judge(rows, self.desk)
        named = [(row, name) for row in rows if (name := row.cells["name"].strip())]
        count = Counter(name for _, name in named)
        return {
            name if count[name] == 1 else f"{name} (row {row.number})": (row, verdicts[row.number])
            for row, name in named
        }

    @property
    def class_edition(self) -> str:
        """The form holds it, so that a copy is made again when a learner's row has changed."""
        return edition_of_table(self.kept_class.rows)

    def errand(self, folder: Path) -> Errand:
        if not self.files:
            raise HandoutError.of("there is no worksheet yet", "add one or more files")
        lay_out(self.files, self.desk, folder)
        call = partial(adapt, list(map(as_source, self.entries)), MADE, **choices.options(self.form))
        if self.form.get("look") == A_LEARNER:
            return self._for_the_learner(call, folder)
        looks = choices.looks(self.form)
        return Errand(
            [partial(call, variants=looks)],
            "adapted",
            looks,
            shows_originals=True,
            about=self._about(sentence_of(looks[0].describe())),
        )

    def _about(self, look: str) -> list[str]:
        keys = (file.path.name for file in self.files if name_says_so(file.path.stem))
        return [
            look,
            *(f"By its name, {key} is for the teacher. Keep its copy from learners." for key in keys),
        ]

    def _for_the_learner(self, call: Call, folder: Path) -> Errand:
        if not (name := self.form.get("learner")):
            raise HandoutError.of("no learner is chosen", "choose one, or a look")
        row, verdict = self.learners.get(name, (TableRow(0), RowVerdict()))
        if verdict.errors or not verdict.learner:
            cause = "has something to correct" if row.number else "is no longer there"
            raise HandoutError.of(f"in the class list, the row for {name} {cause}", 'see "Prepare a class"')
        (folder / CLASS_LIST).write_bytes(as_workbook([row], FOR_A_JOB))
        call = partial(call, learners=[f"row {row.number}"], class_list=CLASS_LIST)
        needs, about = verdict.learner.needs, self._about(f"For {name}: {what_they_get(verdict.learner)}")
        return Errand(
            [call], "adapted", [needs.variant], needs.paper_colour, shows_originals=True, about=about
        )
