"""The class that the screens share. It outlasts the page only if the user asks to keep it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from handoutkit.disk import whole_file
from handoutkit.problems import HandoutError, file_problem
from handoutkit.web.class_table import TableRow, as_workbook, edition_of_table, load
from handoutkit.web.desk import Desk

_FOR_THE_USER_ALONE = 0o700


class KeptClass:
    def __init__(self, desk: Desk) -> None:
        self._file = user_data_path("handoutkit", appauthor=False) / "class-list.xlsx"
        self.rows: Sequence[
            TableRow
        ] = ()  # the list that was last worked on, and at first the one that is kept
        self.edition_on_disk = ""  # empty if none is kept
        if self._file.exists():
            with suppress(HandoutError):  # if it is damaged, its screen still offers to forget it
                self.rows, _ = load(self._file, None, (), desk)
            self.edition_on_disk = edition_of_table(self.rows)

    def keep(self, rows: Sequence[TableRow]) -> None:
        with suppress(OSError):  # writing the file will say what is wrong
            self._file.parent.mkdir(_FOR_THE_USER_ALONE, parents=True)
        with whole_file(self._file) as file:
            file.write(as_workbook(rows))
        self.edition_on_disk = edition_of_table(rows)

    def forget(self) -> None:
        try:
            self._file.unlink(missing_ok=True)
        except OSError as error:
            raise HandoutError(file_problem(error, Path(self._file.name), "write")) from error
        self.edition_on_disk = ""
        with suppress(OSError):
            self._file.parent.rmdir()
