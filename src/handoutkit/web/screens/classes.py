"""Prepare a class."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path, PurePosixPath

from handoutkit.handouts.programs import has_printer
from handoutkit.inputs.finding import Source
from handoutkit.inputs.folders import shown_in_activities
from handoutkit.jobs.pack import pack
from handoutkit.problems import HandoutError, counted, listed
from handoutkit.readers.activity.built_in import find_built_in
from handoutkit.readers.classlist.rewriting import COLUMNS
from handoutkit.web import choices
from handoutkit.web.added_files import AddedFile, as_source, lay_out
from handoutkit.web.class_table import (
    FIRST_ROW,
    FOR_A_JOB,
    HELD,
    RowVerdict,
    TableRow,
    as_workbook,
    edition_of_table,
    judge,
    load,
)
from handoutkit.web.desk import known_as
from handoutkit.web.errand import CLASS_LIST, MADE, Errand
from handoutkit.web.screens.screen import Screen

_EMPTY_ROWS = 3  # in a new table
_MOST_NAMED = 10  # rows in one message


class Classes(Screen):
    name, title = "class", "Prepare a class"

    def start(self) -> None:
        self.rows = self.kept_class.rows or [TableRow(FIRST_ROW + n) for n in range(_EMPTY_ROWS)]
        self.form["kept"] = self.kept_class.edition_on_disk
        self.form.setlist("format", ["docx", *["pdf"] * has_printer()])

    @property
    def rows(self) -> list[TableRow]:
        form, numbers = self.form, sorted({n for n in self.form.getlist("row", type=int) if n >= FIRST_ROW})
        return [
            TableRow(
                n,
                {c: form.get(f"{c}-{n}", "") for c in COLUMNS},
                form.get(f"said-{n}", ""),
                form.get(f"hold-{n}", ""),
            )
            for n in numbers
        ]

    @rows.setter
    def rows(self, rows: Iterable[TableRow]) -> None:
        rows = list(rows)
        self.form.setlist("row", [str(row.number) for row in rows])
        for row in rows:
            fields = dict.fromkeys(COLUMNS, "") | row.cells | {"said": row.said, "hold": row.hold}
            for column, text in fields.items():
                self.form[f"{column}-{row.number}"] = text

    @cached_property
    def verdicts(self) -> dict[int, RowVerdict]:
        return judge(self.rows, self.desk)

    @cached_property
    def to_correct(self) -> list[int]:
        return [number for number, verdict in self.verdicts.items() if verdict.errors]

    @property
    def filled_rows(self) -> list[TableRow]:
        return [row for row in self.rows if row.number in self.verdicts]

    @property
    def is_kept(self) -> bool:
        return edition_of_table(self.filled_rows) == self.kept_class.edition_on_disk

    @property
    def tally(self) -> str:
        wrong = f" Still to correct: {_rows(self.to_correct)}." if self.to_correct else ""
        return f"{counted(len(self.verdicts), 'learner')}.{wrong}"

    def actions(self) -> dict[str, Callable[[str], None]]:
        return super().actions() | {
            "load": self._load,
            "add-row": self._add_row,
            "remove-row": self._remove_row,
            "keep": self._keep,
            "forget": self._forget,
            "save": self._save,
        }

    def act(self, action: str, subject: str) -> None:
        """The other screens offer the list that was last changed. To reload an older tab is no change."""
        before = self.rows
        super().act(action, subject)
        if action == "edit" or self.rows != before:
            self.kept_class.rows = self.filled_rows

    def errand(self, folder: Path) -> Errand:
        self._require_a_sound_list()
        lay_out(self.files, self.desk, folder)
        sources: list[Source] = list(map(find_built_in, self.form.getlist("game")))
        # A file that is not named is held back if it looks like a key. A folder's files are never named.
        added = [folder / entry for entry in self.entries]
        in_sheets = shown_in_activities(added, added)  # such a picture is no scan of a worksheet
        for entry, count in self.entries.items():
            if folder / entry not in in_sheets:
                sources.append(as_source(entry, bool(count) or entry in self.form.getlist("shared")))
        if not sources:
            raise HandoutError.of(
                "there is nothing to put in the pack", "add this week's files, or tick a game"
            )
        (folder / CLASS_LIST).write_bytes(as_workbook(self.rows, FOR_A_JOB))
        options = choices.options(self.form)
        options.update(encoding=choices.typed(self.form, "encoding"), names="no_names" not in self.form)
        call = partial(pack, CLASS_LIST, sources, MADE / "class-pack.zip", **options)
        return Errand([call], "class-pack")

    def _require_a_sound_list(self) -> None:
        if self.to_correct:
            message = f"the class list has something to correct in {_rows(self.to_correct)}"
            raise HandoutError.of(message, "the table says what")
        if not self.verdicts:
            raise HandoutError.of("the class list has no learners yet", "load a list, or type their names")

    def _load(self, _subject: str) -> None:
        """Without a new file, the last one is read again, with the code page and columns as they are now."""
        if self.arrivals:
            self.form["list"], self.form["ignore"] = self.arrivals[0].value, ""
        file = AddedFile.read(self.form.get("list", ""))
        ignored = [name.strip() for name in self.form.get("ignore", "").split(",") if name.strip()]
        with known_as(file.path.name):
            rows, remarks = load(
                self.desk.stored(file.digest), choices.typed(self.form, "encoding"), ignored, self.desk
            )
        self.can_undo = any(any(row.cells.values()) for row in self.rows)
        self.rows = rows
        self.form.setlist("remark", remarks)
        self.notice = f"Loaded {file.path.name}: {self.tally}"

    def _add_row(self, _subject: str) -> None:
        number = max((row.number + 1 for row in self.rows), default=FIRST_ROW)
        self.rows, self.focus = [*self.rows, TableRow(number)], f"name-{number}"

    def _remove_row(self, number: str) -> None:
        self.rows = [row for row in self.rows if str(row.number) != number]
        self.notice, self.focus, self.can_undo = f"Removed row {number}.", "add-row", True

    def _keep(self, _subject: str) -> None:
        self._require_a_sound_list()
        seen, self.form["kept"] = self.form.get("kept", ""), self.kept_class.edition_on_disk
        if self.form["kept"] not in ("", seen):
            message = "another list has been kept since this one was opened, in another tab"
            raise HandoutError.of(message, "to replace that list with this one, choose to keep it once more")
        self.kept_class.keep(self.filled_rows)
        self.form["kept"] = self.kept_class.edition_on_disk
        self.notice, self.is_evident = "The list is kept on this computer, and will be here next time.", True

    def _forget(self, _subject: str) -> None:
        self.kept_class.forget()
        self.notice = "The list is no longer kept. It stays on this page until you close handoutkit."
        self.focus = "keep"

    def _save(self, _subject: str) -> None:
        if held := [row.number for row in self.rows if row.hold == HELD]:  # a file could not hold them back
            raise HandoutError.of(f"there is still something to check in {_rows(held)}", "do that first")
        self.download = AddedFile(self.desk.store(as_workbook(self.rows)), PurePosixPath(CLASS_LIST.name))
        self.notice = f"Saved as {CLASS_LIST.name}, among your downloads."


def _rows(numbers: list[int]) -> str:
    return f"row{'s' * (len(numbers) > 1)} {listed([*map(str, numbers)], _MOST_NAMED)}"
