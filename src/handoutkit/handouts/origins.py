"""What each file in an output folder was made from, and which files are out of date."""

import hashlib
import os
import pickle
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

from handoutkit.output import OutputFolder
from handoutkit.problems import Problem, listed
from handoutkit.record import Entry
from handoutkit.variant import variant_descriptions

_MOST_NAMED = 40  # files; enough for all of one activity in the main looks
_PICKLE_PROTOCOL = 4  # fixed, since digests are stored


def source_from(root: Path, file: str) -> str:
    """A path from the output folder stays right when both are moved."""
    path = os.path.realpath(file)
    with suppress(ValueError):  # Windows has no path from one drive to another
        path = os.path.relpath(path, os.path.realpath(root))
    return Path(path).as_posix()


def edition_of(content: object) -> str:
    """A digest that is the same for equal content."""
    digest = hashlib.sha256()
    pickler = pickle.Pickler(SimpleNamespace(write=digest.update), _PICKLE_PROTOCOL)
    pickler.fast = True  # or it would matter which equal values are one object
    pickler.dump(content)
    return digest.hexdigest()


def earlier_files(folder: OutputFolder, stem: str, source: str) -> dict[str, Entry]:
    """The files of this name or source that are there from earlier runs, and that this one has passed by."""
    looks = "|".join(map(re.escape, variant_descriptions()))
    of_this_name = re.compile(rf"{re.escape(stem)}-({looks})\b")
    return {
        name: entry
        for name, entry in folder.untouched().items()
        if (of_this_name.match(PurePosixPath(name).name) or (source and entry.origin.source == source))
        and (folder.root / name).exists()
    }


def name_outdated(folder: OutputFolder, file: str, outdated: dict[str, Entry]) -> None:
    """They are not removed: their looks and papers may be wanted, and only the user can ask for those."""
    if outdated:
        is_certain = all(entry.origin.edition for entry in outdated.values())
        state = "are out of date" if is_certain else "may be out of date"
        message = f"these files in {folder.root} were not made from it as it is now, and {state}: "
        advice = "make their looks and formats again too, or delete them"
        folder.report.warnings.append(Problem(message + listed(sorted(outdated), _MOST_NAMED), advice, file))
