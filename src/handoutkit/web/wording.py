"""What the jobs say, in the words of the page: it has no flags or paths, and its controls have labels."""

import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple

from handoutkit.advice import Control, Names, OutsideStep, worded
from handoutkit.problems import Finding, Problem, sentence_of
from handoutkit.readers.classlist.learners import Learner
from handoutkit.readers.classlist.media import ON_PAPER
from handoutkit.rules.summary import short_place
from handoutkit.writers.formats import BRAILLE

_ASK = "ask whoever set up handoutkit"
NAMES: Names = {
    Control.A3_PAPER: 'A3 paper, under "More choices"',
    Control.COLOURS: '"Colours"',
    Control.OTHER_FOLDER: "another name for the file",
    Control.ADAPT: "Adapt a worksheet",
    Control.EXPORT: "Write a sheet",
    Control.ENCODING: '"Code page"',
    Control.BRAILLE_TABLE: '"Braille table", under "More choices"',
    Control.BRAILLE_PAGE: '"Braille page", under "More choices"',
    Control.IGNORE_COLUMN: '"Columns to ignore" for',
    OutsideStep.GIVE_BY_NAME: 'add it by itself, and tick it under "More choices"',
    OutsideStep.GIVE_FOLDER: 'untick it under "More choices"',
    OutsideStep.GET_SCANS: f"{_ASK} to add the part that reads scans",
    OutsideStep.POINT_TO_LIBREOFFICE: f"{_ASK} to help",
    OutsideStep.GET_LIBLOUIS: f"{_ASK} to install liblouis, which is free",
}


_PLAINER = {"variant": "look", "fence": "block"}  # for the manual's words
_QUOTED_OR_WORD = re.compile(r'"[^"]*"|\w+')
_MEDIA = {ON_PAPER: "in print", "html": "on a screen", "epub": "as an e-book", BRAILLE: "in braille"}


class PageRemark(NamedTuple):
    """A problem or a finding, in whole sentences."""

    what: str
    advice: str = ""
    file: str = ""
    where: str = ""
    line: int | None = None
    is_certain: bool = False  # a fault, and not just something to look at

    def __str__(self) -> str:
        return " ".join(filter(None, (self.file and f"{self.file}:", self.what, self.advice)))


def remark_on(item: Problem | Finding, names: Names = NAMES) -> PageRemark:
    remark = PageRemark(_sentence(item.message), _sentence(worded(item.advice, names)), _file(item.file))
    if isinstance(item, Problem):
        return remark._replace(line=item.line)
    return remark._replace(where=short_place(item), is_certain=item.level == "fail")


def remarks_on(items: Iterable[Problem | Finding]) -> list[PageRemark]:
    return list(dict.fromkeys(map(remark_on, items)))


def what_they_get(learner: Learner) -> str:
    """As far as the row says. The rest is chosen for the whole class."""
    needs = learner.needs
    look = needs.variant.describe()
    parts = (
        [] if needs.formats == (BRAILLE,) else [look.replace(" on white", "") if needs.paper_colour else look]
    )
    if paper := " ".join(filter(None, (needs.paper_colour, needs.paper.name if needs.paper else ""))):
        parts.append(f"On {paper} paper")
    media = (_MEDIA.get(format, f"as {format.upper()}") for format in needs.formats)
    parts += filter(None, [" and ".join(media).replace("braille", f"{needs.grade or ''} braille".strip())])
    return " ".join(map(sentence_of, parts))


def title_of(name: str) -> str:
    """For a look, an activity or a starter."""
    return name.replace("-", " ").replace("+", " and ").capitalize()


def _sentence(text: str) -> str:
    return sentence_of(_QUOTED_OR_WORD.sub(lambda found: _PLAINER.get(found[0], found[0]), text))


def _file(file: str) -> str:
    """A file that the user added keeps its folder. Any other lies where they have never been."""
    path = PurePath(file)
    return path.name.removesuffix(".md") if path.anchor or ".." in path.parts or not file else path.as_posix()
