"""The slips that lie on top of each learner's sheets."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from pikepdf import Page, Pdf

from handoutkit.content.audience import AudiencePart
from handoutkit.content.nodes import TitledPage
from handoutkit.handouts.notes import sentence
from handoutkit.layout.handout import lay_out
from handoutkit.layout.languages import ENGLISH
from handoutkit.paper import Paper
from handoutkit.printing.pdf import to_pdfs
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import look
from handoutkit.writers.formats import write_document

_MOST_IN_A_DOCUMENT = 200  # so that none comes near LibreOffice's limit of time
_LONGEST_LINE = 100  # characters; with more, a slip could run over its page


class Slip(NamedTuple):
    name: str
    lines: tuple[str, ...]
    paper: Paper


def printed_slips(slips: Sequence[Slip], files: ExitStack) -> list[Page]:
    """A page for each, good while `files` is open. One run of LibreOffice sets them all, in any script."""
    groups = list(_groups(slips))
    pdfs = to_pdfs({f"slips-{number}.odt": _document(group) for number, group in enumerate(groups)})
    pages: list[Page] = []
    for group, pdf in zip(groups, pdfs.values(), strict=True):
        if isinstance(pdf, Problem):
            raise HandoutError(pdf)
        printed = files.enter_context(Pdf.open(BytesIO(pdf))).pages
        if len(printed) != len(group):  # someone would get another's name
            raise HandoutError.of("a slip ran over its page", "shorten the longest names in the class list")
        pages += printed
    return pages


def _groups(slips: Sequence[Slip]) -> Iterator[list[Slip]]:
    for _, run in groupby(slips, lambda slip: slip.paper):
        alike = list(run)
        yield from (alike[at : at + _MOST_IN_A_DOCUMENT] for at in range(0, len(alike), _MOST_IN_A_DOCUMENT))


def _document(slips: Sequence[Slip]) -> bytes:
    pages = (
        TitledPage(sentence(_cut(slip.name)).inlines, tuple(sentence(_cut(line)) for line in slip.lines))
        for slip in slips
    )
    part = AudiencePart("players", "Slips", ENGLISH, (), tuple(pages))
    document = lay_out(part, look("large-print"), slips[0].paper, ENGLISH).document
    return write_document(replace(document, footer=replace(document.footer, inlines=())), "odt")


def _cut(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
