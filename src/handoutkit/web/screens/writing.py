"""Write a sheet."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from handoutkit.jobs.export import export
from handoutkit.jobs.new import starting_text
from handoutkit.names import folder_name, slug
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.header import read_header
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.web import choices
from handoutkit.web.added_files import AddedFile, as_source, lay_out
from handoutkit.web.errand import MADE, Errand
from handoutkit.web.saved_sheets import open_sheet, save_sheet
from handoutkit.web.screens.screen import Screen
from handoutkit.web.wording import title_of

_ADDRESS = re.compile(r"(?<=\]\(<)[^>]+|(?<=\]\()[^<)]+")
_PAGE = re.compile(r"\s*#(?!#)\s*(?P<players>player)?", re.IGNORECASE)
_UNNAMED = "My sheet"


class Writing(Screen):
    name, title = "write", "Write a sheet"

    def start(self) -> None:
        self.form.update({"look": "large-print", "format": "docx"})
        self.form.update(self.desk.last_sheet)

    def act(self, action: str, subject: str) -> None:
        super().act(action, subject)
        self.desk.last_sheet = {name: self.form.getlist(name) for name in ("text", "file")}

    @property
    def text(self) -> str:
        return self.form.get("text", "")

    @property
    def stem(self) -> str:
        """Its files are named after its title."""
        header = read_header(self.text.split("\n"), ActivityFile(Path()))
        return folder_name(slug(header.values.get("title") or _UNNAMED))

    def is_shown(self, picture: AddedFile) -> bool:
        return picture.path in self._pictures_in_text()

    def actions(self) -> dict[str, Callable[[str], None]]:
        own = {"starter": self._begin, "open": self._open, "save": self._save, "place": self._place}
        return super().actions() | own | {"add": self._add_pictures, "remove": self._remove_picture}

    def errand(self, folder: Path) -> Errand:
        if not self.text.strip():
            raise HandoutError.of("the sheet has no text yet", "choose a starter, and change its words")
        looks = choices.looks(self.form)
        lay_out(self.files, self.desk, folder)
        (folder / (name := f"{self.stem}.md")).write_bytes(self.text.encode())
        call = partial(export, [as_source(name)], MADE, **choices.for_export(self.form, looks))
        return Errand([call], self.stem, looks, enclosed=[name, *(str(file.path) for file in self.files)])

    def _begin(self, starter: str) -> None:
        self.can_undo = bool(self.text.strip())
        self.form["text"] = starting_text(_UNNAMED, starter or None)
        self.notice = (
            f'The text is now the starter "{title_of(starter or "card game")}". Change any of its words.'
        )
        self.focus, self.is_ready = "text", True

    def _open(self, _subject: str) -> None:
        name, text, pictures, warnings = open_sheet(
            self.arrivals, choices.typed(self.form, "encoding"), self.desk
        )
        self.can_undo = bool(self.text.strip() or self.files)
        self.form["text"], self.files = text, []
        self._take(pictures)
        self.notice = " ".join([f"Opened {name}.", *map(str, warnings)])
        self.focus, self.is_ready = "text", True

    def _save(self, _subject: str) -> None:
        self.download = save_sheet(self.stem, self.text, self.files, self.desk)
        self.notice = f"Saved as {self.download.path}, among your downloads. It has the answers too."

    def _add_pictures(self, _subject: str) -> None:
        before = self.files
        self._take(self.arrivals)
        new = [picture for picture in self.files if picture not in before]
        self.notice = (
            f"Added {', '.join(p.path.name for p in new)}." if new else "There was nothing new to add."
        )
        if unplaced := [picture for picture in new if not self.is_shown(picture)]:
            self.notice += " Describe each picture, then put it in the text."
            self.focus = f"about-{self.files.index(unplaced[0])}"

    def _take(self, pictures: list[AddedFile]) -> None:
        """Each replaces any of its name. A browser does not tell a file's folder, but the text may."""
        wanted = {path.name: path for path in self._pictures_in_text()}
        placed = (replace(picture, path=wanted.get(str(picture.path), picture.path)) for picture in pictures)
        newest = {file.path: file for file in (*self.files, *(AddedFile.read(p.value) for p in placed))}
        self.can_undo |= not set(self.files) <= set(newest.values())
        self.files = newest.values()

    def _remove_picture(self, path: str) -> None:
        self.files = [picture for picture in self.files if str(picture.path) != path]
        self.notice, self.focus, self.can_undo = f"Removed {PurePosixPath(path).name}.", "add-files", True

    def _place(self, path: str) -> None:
        if not (about := choices.typed(self.form, f"about-{path}")):
            advice = "say what it shows, for a learner who cannot see it, without giving away an answer"
            raise HandoutError.of("the picture has no description yet", advice, path)
        lines = self.text.split("\n")
        after = _place_for_a_picture(lines, self.form.get("cursor", 0, type=int))
        words = re.sub(r"[\\\[\]*_$`~^<]", r"\\\g<0>", about)
        lines[after:after] = ["", f"![{words}](<{path.replace('%', '%25')}>)"]
        self.form["text"] = "\n".join(lines)
        self.notice = f"The picture is now in line {after + 2} of the text."

    def _pictures_in_text(self) -> set[PurePosixPath]:
        return {PurePosixPath(unquote(address).replace("\\", "/")) for address in _ADDRESS.findall(self.text)}


def _place_for_a_picture(lines: list[str], cursor: int) -> int:
    """The line to put it after: the end of the cursor's block, or of the nearest that learners see."""
    ends, is_for_players, is_in_a_fence = [], False, False
    for number, (line, following) in enumerate(pairwise([*lines, ""]), 1):
        is_in_a_fence ^= line.lstrip().startswith("```")
        if not is_in_a_fence and (page := _PAGE.match(line)):
            is_for_players = bool(page["players"])
        if is_for_players and not is_in_a_fence and line.strip() and not following.strip():
            ends.append(number)
    return next((end for end in ends if end >= cursor), ends[-1] if ends else len(lines))
