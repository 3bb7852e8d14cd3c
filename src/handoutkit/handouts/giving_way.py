"""The copies of a DOCX or ODT file keep their names against other kinds, whichever run came first."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from os.path import exists
from pathlib import PurePath

from handoutkit.handouts.origins import source_from
from handoutkit.inputs.naming import with_kind
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.names import Room, as_stored, room_in, shortened
from handoutkit.output import OutputFolder
from handoutkit.readers.formats import needs_import
from handoutkit.variant import variant_descriptions


def apart_from_earlier(folder: OutputFolder, worksheets: Sequence[Worksheet], room: Room) -> list[Worksheet]:
    """Where sums.docx has copies in the folder, the name of sums.pptx is "sums-pptx"."""
    taken = {as_stored(worksheet.name) for worksheet in worksheets}

    def named(worksheet: Worksheet) -> Worksheet:
        name = in_full = worksheet.name
        while _copies_called(folder, name, of_imports=False) or (
            name != worksheet.name and as_stored(name) in taken
        ):
            in_full = with_kind(in_full, worksheet.file)
            name = shortened(in_full, room)
        taken.add(as_stored(name))
        return replace(worksheet, name=name)

    return [named(worksheet) if needs_import(worksheet.file) else worksheet for worksheet in worksheets]


def make_way(
    folder: OutputFolder, name: str, worksheets: Sequence[Worksheet], inputs: Collection[str]
) -> None:
    """Earlier copies of imports that have a document's name take the names that they would get now."""
    for copy, ending in _copies_called(folder, name, of_imports=True).items():
        with suppress(OSError):  # if it is in the way, writing will say what is wrong
            if not folder.is_unedited(copy) or source_from(folder.root, str(folder.root / copy)) in inputs:
                continue
            source = folder.entries[copy].origin.source
            given = (sheet.name for sheet in worksheets if source_from(folder.root, sheet.file) == source)
            start = next(given, with_kind(copy.removesuffix(ending), source))
            folder.set_aside(copy, shortened(start, room_in(folder.root, ending)) + ending)


def _copies_called(folder: OutputFolder, name: str, of_imports: bool) -> dict[str, str]:
    """Each with what follows that name. The first release recorded no sources, and had no imports."""
    start = as_stored(f"{name}-")
    entries = {copy: entry for copy, entry in folder.entries.items() if as_stored(copy).startswith(start)}
    endings = "|".join(map(re.escape, [*variant_descriptions(), "scanned-pages"]))
    copies = {}
    for copy, entry in entries.items():
        ending = "-" + copy.split("-", name.count("-") + 1)[-1]
        own = f"{PurePath(entry.origin.source).stem}-"  # sums-dark-giant.docx may be from sums-dark.docx
        if (
            re.match(rf"-({endings})\b", ending)
            and not (copy.startswith(own) and len(own) > len(copy) - len(ending) + 1)
            and needs_import(entry.origin.source) == of_imports
            and exists(folder.root / copy)  # noqa: PTH110 (Path's own may raise)
        ):
            copies[copy] = ending
    return copies
