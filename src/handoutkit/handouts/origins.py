"""What each file in an output folder was made from, and which files are out of date."""

import glob
import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import fields
from enum import Enum
from functools import cache
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Any

from handoutkit.output import OutputFolder
from handoutkit.problems import Problem, listed
from handoutkit.record import Entry, Origin, digest_of
from handoutkit.variant import variant_descriptions

_MOST_NAMED = 40  # files; enough for all of one activity in the main looks


def source_from(root: Path, file: str) -> str:
    """A path from the output folder stays right when both are moved."""
    path = os.path.realpath(file)
    with suppress(ValueError):  # Windows has no path from one drive to another
        path = os.path.relpath(path, os.path.realpath(root))
    return Path(path).as_posix()


def edition_of(content: object) -> str:
    """A digest that is the same for equal content, in any run, and wherever its classes are defined."""
    text = json.dumps(content, default=_as_json, separators=(",", ":"), check_circular=False)
    return hashlib.sha256(text.encode()).hexdigest()


def _as_json(node: object) -> object:
    """Fields that have their default are left out, so that a node can gain one and no file looks outdated."""
    if isinstance(node, bytes):
        return hashlib.sha256(node).hexdigest()
    if isinstance(node, Enum):
        return node.name
    kind: type = type(node)
    stated = {name: value for name, default in _defaults(kind) if (value := getattr(node, name)) != default}
    return kind.__name__, stated


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return sorted((field.name, field.default) for field in fields(kind))


def moved_to(root: Path, origin: Origin) -> str:
    """Where an unchanged worksheet is now, if one of its folders has been renamed. Else its old place."""
    parts = PurePosixPath(origin.source).parts
    folders = (index for index, name in enumerate(parts[:-1]) if name != ".." and not Path(name).anchor)
    beside = (Path(root, *parts[:i]).glob(f"*/{glob.escape('/'.join(parts[i + 1 :]))}") for i in folders)
    with suppress(OSError):
        for path in chain([root / origin.source], *beside):
            if digest_of(path) == origin.edition:
                return source_from(root, str(path))
    return origin.source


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
    unknown = {name for name, entry in outdated.items() if not entry.origin.edition}
    for names, state in (
        (outdated.keys() - unknown, "were not made from it as it is now, and are out of date"),
        (unknown, "are from an earlier version of handoutkit, and are out of date if it has changed since"),
    ):
        if names:
            message = f"these files in {folder.root} {state}: {listed(sorted(names), _MOST_NAMED)}"
            advice = "make their looks and formats again too, or delete them"
            folder.report.warnings.append(Problem(message, advice, file))
