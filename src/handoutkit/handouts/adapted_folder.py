"""Putting adapted copies in their folder, without losing what is there."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path, PurePath

from handoutkit.advice import Advice, Control
from handoutkit.handouts.giving_way import make_way
from handoutkit.handouts.orders import Handout, Order
from handoutkit.handouts.origins import earlier_files, moved_to, name_outdated, source_from
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import open_document, reopen
from handoutkit.output import OutputFolder
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.formats import needs_import
from handoutkit.record import Origin, digest_of


class AdaptedFolder:
    def __init__(self, folder: OutputFolder, worksheets: Sequence[Worksheet]) -> None:
        self._folder, self._worksheets = folder, worksheets
        self._origins = {worksheet.file: self._origin_of(worksheet) for worksheet in worksheets}
        self._inputs = {origin.source for origin in self._origins.values()}
        self._of_another_text: set[str] = set()  # names without their endings, which a PDF shares
        self._with_other_words: set[str] = set()  # the worksheets of those
        self.made_from: dict[Path, str] = {}  # the input of each file, even of one that was not written
        self._follow_renamed_folders()
        self._has_imports = any(needs_import(entry.origin.source) for entry in folder.entries.values())

    def write(self, order: Order, files: Iterable[Handout]) -> None:
        folder = self._folder
        for file in files:
            self.made_from[folder.root / file.name] = order.material.file
            if self._has_imports and not needs_import(order.material.file):
                make_way(folder, order.material.name, self._worksheets, self._inputs)
            if source_from(folder.root, str(folder.root / file.name)) in self._inputs:
                message = f"its copy would replace {folder.root / file.name}, which is being adapted too"
                advice = Advice("choose ", Control.OTHER_FOLDER)
                folder.report.errors.append(Problem(message, advice, order.material.file))
                continue
            if self._would_lose_words(file):
                self._with_other_words.add(order.material.file)
                if not folder.set_aside(file.name):
                    continue
            folder.write(*file, origin=self._origins[order.material.file])

    def name_outdated(self) -> None:
        """Only copies of the same file count. Another of the same name is another worksheet."""
        for worksheet in self._worksheets:
            origin = self._origins[worksheet.file]
            # Of the first release's copies nothing is known, unless one has just proved to have other words.
            sources = {origin.source, *[""] * (worksheet.file in self._with_other_words)}
            outdated = {
                name: entry
                for name, entry in earlier_files(self._folder, worksheet.name, origin.source).items()
                if entry.origin.source in sources and entry.origin.edition != origin.edition
            }
            name_outdated(self._folder, worksheet.file, outdated if origin.edition else {})

    def _follow_renamed_folders(self) -> None:
        """Another file may since have taken an original's path, and would pass for a new edition of it."""
        folder, names = self._folder, {PurePath(source).name for source in self._inputs}
        place_of, current = cache(partial(moved_to, folder.root)), set(self._origins.values())
        for name, entry in folder.entries.items():
            if PurePath(entry.origin.source).name in names and entry.origin not in current:
                folder.entries[name] = entry._replace(
                    origin=entry.origin._replace(source=place_of(entry.origin))
                )

    def _origin_of(self, worksheet: Worksheet) -> Origin:
        origin = Origin(source_from(self._folder.root, worksheet.file))
        with suppress(OSError):  # adapting it will say what is wrong
            origin = origin._replace(edition=digest_of(worksheet.path) or "")
        return origin

    def _would_lose_words(self, file: Handout) -> bool:
        """The first release did not record a copy's source, so only its text can tell."""
        entry, name = self._folder.entries.get(file.name), PurePath(file.name)
        with suppress(HandoutError, OSError):
            if not entry or entry.origin.source or not self._folder.is_unedited(file.name):
                return False
            if name.suffix != ".pdf" and (
                _words_in(open_document(self._folder.root / name)) - _words_in(reopen(file.data, False))
            ):
                self._of_another_text.add(name.stem)
        return name.stem in self._of_another_text


def _words_in(document: OfficeDocument) -> set[str]:
    text = " ".join(p.text for p in document.paragraphs if not p.flow.is_running).casefold()
    return set("".join(c if c.isalnum() else " " for c in text).split())
