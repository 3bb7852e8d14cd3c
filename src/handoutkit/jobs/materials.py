"""Activities and existing documents alike, each in one look. `pack` and `preview` take both."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from handoutkit.activity.catalogue import built_in_activities
from handoutkit.activity.model import Activity
from handoutkit.jobs.documents import DOCUMENT_SUFFIXES
from handoutkit.jobs.inputs import Source, expand_wildcards, files_in
from handoutkit.jobs.mend import Mended, mend
from handoutkit.jobs.render import Handout, read_activities, render
from handoutkit.names import distinct
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant


@dataclass(frozen=True)
class Worksheet:
    name: str
    path: Path


Material = Activity | Worksheet
Task = tuple[Material, Variant, Paper, Sequence[str]]


def read_materials(sources: Iterable[Source], report: Report) -> list[Material]:
    """With no sources, the built-in activities. Each has a name of its own."""
    paths: list[Path] = []
    for path in expand_wildcards(sources) or built_in_activities().values():
        is_folder = path.is_dir() and str(path) not in built_in_activities()
        paths += (is_folder and files_in(path, (".md", *DOCUMENT_SUFFIXES))) or [path]
    documents = [path for path in dict.fromkeys(paths) if path.suffix.lower() in (*DOCUMENT_SUFFIXES, ".pdf")]
    activities = read_activities([path for path in paths if path not in documents], report)
    names = distinct([*(activity.name for activity in activities), *(path.stem for path in documents)])
    materials: list[Material] = [*activities, *map(Worksheet, names[len(activities) :], documents)]
    if not materials:
        raise HandoutError(*report.errors)
    return materials


def make(task: Task) -> tuple[Sequence[Handout], Report]:
    """A worksheet keeps its own format, and is given as a PDF too or instead if that is asked for."""
    material, variant, paper, formats = task
    if isinstance(material, Activity):
        rendering = render(material, variant, paper, formats)
        return rendering.files, Report(warnings=list(rendering.warnings))
    result = mend((material.path, variant, paper))
    if not isinstance(result, Mended):
        return (), Report(errors=list(result))
    own = [material.path.suffix.lower()] * (set(formats) - {"png"} != {"pdf"})
    names = (f"{material.name}-{variant.name}{suffix}" for suffix in own + [".pdf"] * ("pdf" in formats))
    files = [Handout(name, result.is_for_teacher, result.data) for name in names]
    return files, Report(findings=[finding for finding in result.findings if finding.level != "fixed"])
