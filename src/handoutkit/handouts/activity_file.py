"""Saving an activity file. No record says who wrote one, so a different file of that name is kept."""

from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.disk import whole_file
from handoutkit.output import Report
from handoutkit.problems import HandoutError, file_problem


def require_activity_name(out: Path) -> None:
    if out.suffix.lower() != ".md":
        advice = Advice(
            "use a name such as friday.md; '", Control.EXPORT, "' then makes the documents from it"
        )
        raise HandoutError.of("an activity file's name ends in .md", advice, out)


def save_activity_file(out: Path, text: str, force: bool) -> Report:
    data = text.encode("utf-8", "replace")
    if not force and read_if_present(out) not in (None, data):
        return Report(kept=[out])
    with whole_file(out) as file:
        file.write(data)
    return Report(written=[out])


def read_if_present(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise HandoutError(file_problem(error, path, "write")) from error
