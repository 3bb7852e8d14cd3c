"""link-text: a link's words say where it leads, since a screen reader can list them alone."""

import re
from collections.abc import Iterator
from itertools import groupby

from handoutkit.office.model import Paragraph
from handoutkit.rules.faults import Faults, fail, review
from handoutkit.rules.scope import Scope

_VAGUE = re.compile(
    r"\W*((please )?(click|tap|see|read|klick\w*|cliquez) )?(here|this|link|this link|more|hier|ici|aquí)\W*",
    re.IGNORECASE,
)
_LONG_ADDRESS = re.compile(r"\s*(https?://|www\.)\S{40,}\s*")


def check(scope: Scope) -> Faults:
    links = [(paragraph, text) for paragraph in scope.paragraphs for text in _link_texts(paragraph)]
    advice = "use words that say where it leads"
    yield from fail((p for p, text in links if _VAGUE.fullmatch(text)), "a link's words say nothing", advice)
    yield from review(
        (p for p, text in links if _LONG_ADDRESS.fullmatch(text)), "a link is a long address", advice
    )


def _link_texts(paragraph: Paragraph) -> Iterator[str]:
    for link, runs in groupby(paragraph.runs, lambda run: run.link):
        if link is not None:
            yield "".join(run.text for run in runs)
