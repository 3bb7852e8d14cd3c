"""The files that a user means by what they typed: names, paths, wildcards and folders."""

import glob
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from handoutkit.output import Report
from handoutkit.problems import Problem
from handoutkit.readers.activity.built_in import built_in_activities, find_built_in

Source = Path | str


class Wanted(NamedTuple):
    """What a job looks for in a folder, and what it says if there is none."""

    suffixes: tuple[str, ...]
    description: str
    advice: str = "name another"

    @property
    def takes_activity_names(self) -> bool:
        return ".md" in self.suffixes


def find_files(
    sources: Iterable[Source], wanted: Wanted, report: Report, apart_from: Path | None = None
) -> list[Path]:
    """Each file once. `apart_from` is where the results of earlier runs lie."""
    paths: list[Path] = []
    for path in _with_wildcards_expanded(sources):
        if wanted.takes_activity_names and _is_a_name(path):
            paths.append(_activity_called(path))
        elif not path.is_dir():
            paths.append(path)
        elif found := _files_in(path, wanted, apart_from):
            paths += found
        else:
            report.errors.append(
                Problem(f"this folder has no {wanted.description}", wanted.advice, str(path))
            )
    return list({path.resolve(): path for path in paths}.values())


def _with_wildcards_expanded(sources: Iterable[Source]) -> list[Path]:
    """Windows leaves `*.docx` for programs to expand. A pattern that matches nothing stays as typed."""
    paths: list[Path] = []
    for source in sources:
        is_pattern = glob.has_magic(str(source)) and not _exists(Path(source))
        matches = [Path(match) for match in sorted(glob.glob(str(source)))] if is_pattern else []  # noqa: PTH207
        paths += [match for match in matches if not _is_stray(match)] or [Path(source)]
    return list(dict.fromkeys(paths))


def _is_a_name(path: Path) -> bool:
    """A built-in activity's name wins over a folder of that name, which an export may have been put in."""
    is_bare = not path.suffix and len(path.parts) == 1 and not path.is_file()
    return is_bare and (path.name in built_in_activities() or not path.is_dir())


def _activity_called(name: Path) -> Path:
    """A built-in one, or the user's own file without its ending."""
    own = name.with_suffix(".md")
    return own if own.is_file() and name.name not in built_in_activities() else find_built_in(name.name)


def _files_in(folder: Path, wanted: Wanted, apart_from: Path | None) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in wanted.suffixes and path.is_file())
    if apart_from and not folder.resolve().is_relative_to(results := apart_from.resolve()):
        found = (path for path in found if not path.resolve().is_relative_to(results))
    return sorted(path for path in found if not _is_stray(path))


def _is_stray(path: Path) -> bool:
    """Whether this is a lock file of Word or LibreOffice, or a leftover of macOS."""
    return path.name.startswith(("~$", ".~lock", "._"))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
