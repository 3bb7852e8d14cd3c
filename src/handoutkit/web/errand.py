"""What the server asks of a worker, and the news that it gets back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from handoutkit.jobs.page_pictures import Pages
from handoutkit.output import Report
from handoutkit.problems import Finding
from handoutkit.variant import Variant

ERRAND, ADDED = "errand", "added"  # in a run's folder: the pickle, and the folder of the user's files
# A worker works in that folder, so that messages call the files as the user does. These are seen from there.
MADE, SHOWN = Path("../made"), Path("../shown")
CLASS_LIST = Path("../class-list.xlsx")

Call = Callable[..., Report]


@dataclass(frozen=True)
class Errand:
    """Each call is a job with all its arguments but `batch`. It may use what an earlier one wrote."""

    calls: Sequence[Call]
    name: str  # of the zip, if several files are made
    looks: Sequence[Variant] = ()  # that the printed pages are held to
    paper_colour: str = ""  # if a learner has one of their own
    shows_originals: bool = False
    about: Sequence[str] = ()  # to say beside the download
    enclosed: Sequence[str] = ()  # added files that go into the zip, so that it can be opened again


class Progress(NamedTuple):
    label: str
    done: int = 0
    total: int = 0


class Outcome(NamedTuple):
    report: Report
    download: Path | None = None  # the one file, or a zip of them all
    files: Sequence[Path] = ()


class Preview(NamedTuple):
    """The pages of a file that was made, and of its original."""

    name: str
    pages: Pages
    original: Pages | None = None
    pdf: Path | None = None  # to print, unless the job made one itself


@dataclass(frozen=True)
class Previews:
    shown: Sequence[Preview] = ()
    left_out: int = 0  # files
    findings: Sequence[Finding] = ()  # from the printed pages


News = Progress | Outcome | Previews
