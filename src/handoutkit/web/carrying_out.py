"""What a worker does: the jobs first, so that the download is ready, and then pictures of the pages."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from zipfile import ZipFile

from handoutkit.batch import Batch, usable_cores
from handoutkit.handouts.programs import has_printer
from handoutkit.jobs.page_pictures import page_pictures
from handoutkit.marks import NOTE
from handoutkit.output import Report
from handoutkit.problems import HandoutError, file_problem, unexpected
from handoutkit.record import read_record
from handoutkit.web.errand import (
    ADDED,
    ERRAND,
    MADE,
    SHOWN,
    Errand,
    News,
    Outcome,
    Preview,
    Previews,
    Progress,
)
from handoutkit.writers.archive import entry

_MOST_SHOWN = 24  # files
_BEST_TO_SHOW = (".pdf", ".docx", ".odt", ".png")


def run_errand(folder: str, tell: Callable[[News], None]) -> None:
    errand: Errand = pickle.loads(Path(folder, ERRAND).read_bytes())
    os.chdir(Path(folder, ADDED))
    outcome = _make(errand, Batch(usable_cores(), lambda *progress: tell(Progress(*progress))))
    tell(outcome)
    tell(_previews(errand, outcome) if has_printer() else Previews())


def _make(errand: Errand, batch: Batch) -> Outcome:
    report = Report()
    try:
        for call in errand.calls:
            report.include(call(batch=batch))
        files = [path for path in report.written if path.is_relative_to(MADE)]
        return Outcome(report, _as_one_file(files, errand), files)
    except HandoutError as error:
        report.errors += error.problems
    except OSError as error:
        report.errors.append(file_problem(error, Path(errand.name), "write"))
    except Exception as error:
        report.errors.append(unexpected(error))
    return Outcome(report)


def _as_one_file(files: Sequence[Path], errand: Errand) -> Path | None:
    if len(files) <= 1:
        return next(iter(files), None)
    with ZipFile(path := MADE.parent / f"{errand.name}.zip", "w") as archive:
        for file in files:
            archive.writestr(entry(file.relative_to(MADE).as_posix()), file.read_bytes())
        for name in errand.enclosed:
            archive.writestr(entry(f"teacher/source/{name}"), Path(name).read_bytes())
    return path


def _previews(errand: Errand, outcome: Outcome) -> Previews:
    is_pack = [path.suffix for path in outcome.files] == [".zip"]
    files = [*_unpacked(outcome.files[0])] if is_pack else [f for f in outcome.files if f.name != NOTE]
    best = _one_form_of_each(files)
    shown = best[:_MOST_SHOWN]
    record = read_record(MADE) if errand.shows_originals else {}
    originals = {f: Path(os.path.relpath(MADE / record[f.name].origin.source)) for f in shown if record}
    pages = page_pictures([*shown, *originals.values()], SHOWN, dict.fromkeys(shown, errand.looks))
    previews = [
        Preview(
            file.name,
            pages[file],
            pages[originals[file]] if originals else None,
            None if is_pack else pages[file].pdf,
        )
        for file in shown
    ]
    return Previews(previews, len(best) - len(shown), [f for file in shown for f in pages[file].findings])


def _unpacked(pack: Path) -> Iterator[Path]:
    """The cover note, and each handout once, however many learners get it."""
    with ZipFile(pack) as archive:
        handouts = (
            part for part in archive.infolist() if part.filename.startswith(("learners/", "teacher/"))
        )
        different = {part.CRC: part for part in handouts}
        for part in (archive.getinfo(NOTE), *different.values()):
            yield Path(archive.extract(part, SHOWN.resolve() / "pack"))


def _one_form_of_each(files: Sequence[Path]) -> list[Path]:
    """Learners' files come before the teacher's. A PNG sheet repeats a document's page, if there is one."""
    best: dict[Path, Path] = {}
    for suffix in _BEST_TO_SHOW:
        for file in (file for file in files if file.suffix == suffix):
            if suffix != ".png" or not any(file.name.startswith(f"{stem.name}-") for stem in best):
                best.setdefault(file.with_suffix(""), file)
    return sorted(best.values(), key=lambda file: (file.parent.name == "teacher", files.index(file)))
