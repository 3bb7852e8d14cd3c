"""The class that the screens share. It outlasts the page only if the user asks to keep it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from handoutkit.disk import whole_file
from handoutkit.problems import HandoutError, file_problem
from handoutkit.web.class_table import Row, as_workbook, load
from handoutkit.web.desk import Desk

_FOR_THE_USER_ALONE = 0o700


class KeptClass:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._file = user_data_path("handoutkit", appauthor=False) / "class-list.xlsx"
        self._rows: Sequence[Row] | None = None

    @property
    def rows(self) -> Sequence[Row]:
        """The list that was last worked on, or else the one that is kept."""
        if self._rows is None:
            self._rows = ()
            with suppress(HandoutError):  # none is kept. If one is damaged, its screen offers to forget it
                self._rows, _ = load(self._file, None, (), self._desk)
        return self._rows

    @rows.setter
    def rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows

    @property
    def is_on_disk(self) -> bool:
        return self._file.exists()

    def keep(self, rows: Sequence[Row]) -> None:
        with suppress(OSError):  # writing the file will say what is wrong
            self._file.parent.mkdir(_FOR_THE_USER_ALONE, parents=True)
        with whole_file(self._file) as file:
            file.write(as_workbook(rows))

    def forget(self) -> None:
        try:
            self._file.unlink(missing_ok=True)
        except OSError as error:
            raise HandoutError(file_problem(error, Path(self._file.name), "write")) from error
        with suppress(OSError):
            self._file.parent.rmdir()
