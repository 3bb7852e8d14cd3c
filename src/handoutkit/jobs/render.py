"""One activity in one look, as files in memory. `export`, `pack` and `preview` all start here."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from handoutkit.activity.catalogue import built_in_activities, find_built_in
from handoutkit.activity.model import Activity
from handoutkit.activity.reader import read_activity
from handoutkit.document import Document
from handoutkit.jobs.inputs import Source, expand_wildcards, files_in
from handoutkit.layout.handout import Layout, lay_out_for_players, lay_out_for_teacher
from handoutkit.layout.sheets import lay_out_sheet
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import Variant


@dataclass(frozen=True)
class Handout:
    """A file. One whose name ends in .pdf holds an ODT, until LibreOffice has printed it."""

    name: str
    for_teacher: bool
    data: bytes


@dataclass(frozen=True)
class Rendering:
    files: tuple[Handout, ...]
    warnings: tuple[Problem, ...]


def read_activities(sources: Iterable[Source], report: Report) -> list[Activity]:
    """Built-in activities by name, and files by path. One that cannot be read goes into the report."""
    activities: dict[str, Activity] = {}
    for path in _activity_files(sources, report):
        try:
            activity = read_activity(path)
        except HandoutError as error:
            report.errors += error.problems
            continue
        if (other := activities.setdefault(activity.name.casefold(), activity)) is activity:
            report.warnings += activity.warnings
        else:
            message = f"its handouts would have the same names as those of {other.file}"
            report.errors.append(Problem(message, "rename one of the two files", str(path)))
    return list(activities.values())


def render(activity: Activity, variant: Variant, paper: Paper, formats: Collection[str]) -> Rendering:
    stem = f"{activity.name}-{variant.name}"
    players = lay_out_for_players(activity, variant, paper)
    files = list(_documents(stem, players.document, formats, for_teacher=False))
    warnings = players.frame.warnings
    if "png" in formats:
        files += _sheets(stem, players)
    if set(formats) != {"png"}:
        teacher = lay_out_for_teacher(activity, variant, paper)
        files += _documents(f"{stem}-teacher", teacher.document, formats, for_teacher=True)
        warnings += teacher.frame.warnings
    return Rendering(tuple(files), tuple(replace(w, file=activity.file) for w in dict.fromkeys(warnings)))


def write_document(document: Document, kind: str) -> bytes:
    """Each library is imported only if its format is wanted."""
    if kind == "docx":
        from handoutkit.writers.docx.package import write_docx

        return write_docx(document)
    from handoutkit.writers.odt.package import write_odt

    return write_odt(document)


def _activity_files(sources: Iterable[Source], report: Report) -> list[Path]:
    paths: list[Path] = []
    for path in expand_wildcards(sources):
        is_name = not path.suffix and len(path.parts) == 1 and not path.is_file()
        if path.is_dir() and not (is_name and path.name in built_in_activities()):
            paths += (found := files_in(path, [".md"]))
            if not found:
                report.errors.append(
                    Problem("this folder has no activity file", "name a .md file", str(path))
                )
        elif (
            is_name
            and (with_suffix := path.with_suffix(".md")).is_file()
            and path.name not in built_in_activities()
        ):
            paths.append(with_suffix)
        elif is_name:
            paths.append(find_built_in(path.name))
        else:
            paths.append(path)
    return list({path.resolve(): path for path in paths}.values())


def _documents(
    stem: str, document: Document, formats: Collection[str], for_teacher: bool
) -> Iterator[Handout]:
    for kind in formats:
        if kind != "png":
            yield Handout(f"{stem}.{kind}", for_teacher, write_document(document, kind))


def _sheets(stem: str, layout: Layout) -> Iterator[Handout]:
    from handoutkit.writers.png import undrawable_text, write_png

    counts: Counter[str] = Counter()
    instead = "print that page from the DOCX or ODT file"
    for piece in layout.pieces:
        counts[piece.kind] += 1
        name = f"{stem}-{piece.kind}-{counts[piece.kind]}.png"
        if not (sheet := lay_out_sheet(piece, layout.frame)):
            message = f"{name} was not made, because a card is larger than the page"
            layout.frame.warnings.append(Problem(message, "put fewer words on it, or use --paper a3"))
            continue
        if missing := undrawable_text(sheet):
            message = (
                f'{name} leaves out "{" ".join(missing)[:60]}", which this computer cannot draw in a picture'
            )
            layout.frame.warnings.append(Problem(message, instead))
        yield Handout(name, False, write_png(sheet))
