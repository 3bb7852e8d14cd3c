"""The files that a user means by what they typed."""

import glob
from collections.abc import Collection, Iterable
from pathlib import Path

Source = Path | str


def expand_wildcards(sources: Iterable[Source]) -> list[Path]:
    """Windows leaves `*.docx` for programs to expand. A pattern that matches nothing stays as typed."""
    paths: list[Path] = []
    for source in sources:
        is_pattern = glob.has_magic(str(source)) and not _exists(Path(source))
        matches = [Path(match) for match in sorted(glob.glob(str(source)))] if is_pattern else []  # noqa: PTH207
        paths += [match for match in matches if not is_stray(match)] or [Path(source)]
    return list(dict.fromkeys(paths))


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The files of these kinds in a folder and below it."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())
    return sorted(path for path in found if not is_stray(path))


def is_stray(path: Path) -> bool:
    """Whether this is a lock file of Word or LibreOffice, or a leftover of macOS."""
    return path.name.startswith(("~$", ".~lock", "._"))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
