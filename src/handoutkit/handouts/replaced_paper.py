"""A file's name has its look but not its paper, so one learner's file may replace another's."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from handoutkit.handouts.orders import Handout
from handoutkit.office.opening import SUFFIXES, reopen
from handoutkit.output import OutputFolder
from handoutkit.paper import MM_PER_POINT, nearest_paper
from handoutkit.problems import HandoutError, Problem


def on_other_paper(folder: OutputFolder, files: Iterable[Handout], place: str = "") -> Iterator[Problem]:
    """To be asked before they are written. `place` starts their names in the folder."""
    for name, data in files:
        path = folder.root / (place + name)
        with suppress(HandoutError, OSError):  # writing it will say what is wrong
            if not (name.endswith(SUFFIXES) and folder.is_unedited(place + name)):
                continue
            if (old := path.read_bytes()) != data and (was := _paper_of(old)) != (now := _paper_of(data)):
                message = f"this was on {was} paper, and has been replaced by the same look on {now}"
                advice = "if another learner needs the earlier one, ask for both learners at once"
                yield Problem(message, advice, str(path))


def _paper_of(data: bytes) -> str:
    page = reopen(data, to_change=False).pages[0].format
    return nearest_paper(page.width * MM_PER_POINT, page.height * MM_PER_POINT).name
