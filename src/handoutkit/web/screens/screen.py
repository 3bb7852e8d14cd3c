"""What the screens have in common. A screen is made afresh from its form, so each tab has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from handoutkit.problems import HandoutError
from handoutkit.web.added_files import AddedFile, entries, joined, with_zips_opened
from handoutkit.web.choices import Fields
from handoutkit.web.desk import Desk
from handoutkit.web.errand import Errand
from handoutkit.web.kept_class import KeptClass
from handoutkit.web.wording import PageRemark, remarks_on


class Screen(ABC):
    name: ClassVar[str]  # of its template, and in its address
    title: ClassVar[str]

    def __init__(self, form: Fields, desk: Desk, kept_class: KeptClass) -> None:
        self.form, self.desk, self.kept_class = form, desk, kept_class
        # What an action leaves for the page to do.
        self.notice, self.focus = "", ""
        self.errors: list[PageRemark] = []
        self.can_undo = False
        self.is_evident = False  # the notice is only for those who cannot see the page
        self.is_ready = False  # to be made at once
        self.download: AddedFile | None = None

    @abstractmethod
    def start(self) -> None:
        """Fill in the form as a new visitor finds it."""

    @abstractmethod
    def errand(self, folder: Path) -> Errand:
        """Put the user's files in the folder, and say what to do with them."""

    def actions(self) -> dict[str, Callable[[str], None]]:
        """What its buttons do to the form. Each takes the button's value. "edit" follows any typing."""
        return {"edit": lambda _subject: None, "add": self._add, "remove": self._remove}

    def act(self, action: str, subject: str) -> None:
        with self._noting_errors():
            self.actions()[action](subject)

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except HandoutError as error:
            self.errors += remarks_on(error.problems)

    @property
    def files(self) -> list[AddedFile]:
        return list(map(AddedFile.read, self.form.getlist("file")))

    @files.setter
    def files(self, files: Iterable[AddedFile]) -> None:
        self.form.setlist("file", [file.value for file in files])

    @property
    def changes(self) -> str:
        """What goes on top of the look. It must be seen even while its fields are folded away."""
        size, *others = (self.form.get(name, "").strip() for name in ("size", "font", "colours", "with"))
        ticked = (name for name in ("bold", "shapes") if name in self.form)
        return ", ".join(filter(None, (size + " pt" * size[-1:].isdigit(), *others, *ticked)))

    @property
    def entries(self) -> dict[str, int]:
        return entries(self.files)

    @property
    def arrivals(self) -> list[AddedFile]:
        """The files that have just been uploaded."""
        return list(map(AddedFile.read, self.form.getlist("arrival")))

    def _add(self, _subject: str) -> None:
        """A folder's files arrive together. Loose ones are taken one by one, since two may have one name."""
        in_folders = [file for file in self.arrivals if len(file.path.parts) > 1]
        names: list[tuple[str, str]] = []
        for some in (in_folders, *([file] for file in self.arrivals if len(file.path.parts) == 1)):
            with self._noting_errors():
                self.files, new = joined(self.files, with_zips_opened(some, self.desk))
                names += new.items()
        twins = [f"{old} was here already, so the new one is {new}." for old, new in names if old != new]
        self.notice = (
            f"Added {', '.join(new for _, new in names)}." if names else "There was nothing new to add."
        )
        if twins:
            self.notice = " ".join([*twins, "Both are used, so remove any that is out of date."])
        self.is_evident = bool(names and not twins)

    def _remove(self, entry: str) -> None:
        self.files = [file for file in self.files if file.entry != entry]
        self.notice, self.focus, self.can_undo = f"Removed {entry}.", "add-files", True
