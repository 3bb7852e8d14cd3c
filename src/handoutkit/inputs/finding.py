"""The files that a user means by what they typed: names, paths, wildcards and folders."""

import glob
from collections.abc import Collection, Iterable, Iterator, Sequence
from os.path import abspath, commonpath, exists, isdir, isfile, realpath
from pathlib import Path
from typing import NamedTuple

from handoutkit.inputs.folders import FolderSearch, Wanted, is_litter
from handoutkit.output import Report
from handoutkit.readers.activity.built_in import built_in_activities, find_built_in
from handoutkit.readers.formats import needs_import


class Found(NamedTuple):
    path: Path
    given: Path = Path()  # the folder that the user gave, or that their file or pattern is in
    folders: tuple[str, ...] = ()  # those within that one, down to the file's own
    is_named: bool = True  # it was given by its own name, and not by a folder or a pattern
    is_all_given: bool = False  # the user gave nothing from outside that folder
    is_extra: bool = False  # it must be imported, and was met in a folder that has files which need not

    @property
    def given_name(self) -> str:
        """A home folder is named for its user, who may well be "teacher". That says nothing of its files."""
        return "" if self.given.parent.name.casefold() in ("home", "users") else self.given.name


Source = Path | str | Found  # the last is for a front end that knows how each file was given


def find_files(
    sources: Iterable[Source], wanted: Wanted, report: Report, apart_from: Collection[Path] = ()
) -> list[Found]:
    """Each file once. `apart_from` are the job's own files and folders, which are no inputs."""
    given = list(_with_wildcards_expanded(sources))
    search = FolderSearch(wanted, report, apart_from, [found.path for found in given])
    common = _folder_of_all(given)
    files: dict[str, Found] = {}
    for found in given:
        if wanted.takes_activity_names and _is_a_name(found.path):
            meant = [Found(_activity_called(found.path))]
        elif isdir(found.path):
            top = found.path if found.is_named else found.given
            paths = search.files_in(found.path)
            is_mixed = not all(map(needs_import, paths))
            meant = [_within(top, path)._replace(is_extra=is_mixed and needs_import(path)) for path in paths]
        else:
            meant = [found]
        for file in meant:
            if files.setdefault(key := realpath(file.path), file) is not file and file.is_named:
                files[key] = file
    return [file._replace(is_all_given=common.is_relative_to(abspath(file.given))) for file in files.values()]  # noqa: PTH100


def _within(folder: Path, path: Path) -> Found:
    return Found(path, folder, path.parts[len(folder.parts) : -1], is_named=False)


def _folder_of_all(given: Sequence[Found]) -> Path:
    try:
        return Path(commonpath([abspath(found.path) for found in given]))  # noqa: PTH100
    except ValueError:  # there are none, or they are on several drives
        return Path()


def _with_wildcards_expanded(sources: Iterable[Source]) -> Iterator[Found]:
    """Windows leaves `*.docx` for programs to expand. A pattern that matches nothing stays as typed."""
    for path in dict.fromkeys(s if isinstance(s, Found) else Path(s) for s in sources):
        if isinstance(path, Found):
            yield path
            continue
        is_pattern = glob.has_magic(str(path)) and not exists(path)
        matches = [Path(match) for match in sorted(glob.glob(str(path)))] if is_pattern else []  # noqa: PTH207
        fixed = next((folder for folder in path.parents if not glob.has_magic(str(folder))), path.parent)
        yield from [_within(fixed, m) for m in matches if not is_litter(m)] or [Found(path, path.parent)]


def _is_a_name(path: Path) -> bool:
    """A built-in activity's name wins over a folder of that name, which an export may have been put in."""
    is_bare = not path.suffix and len(path.parts) == 1 and not isfile(path)
    return is_bare and (path.name in built_in_activities() or not isdir(path))


def _activity_called(name: Path) -> Path:
    """A built-in one, or the user's own file without its ending."""
    own = name.with_suffix(".md")
    return own if isfile(own) and name.name not in built_in_activities() else find_built_in(name.name)
