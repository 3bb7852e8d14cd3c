"""link-text: a link's words say where it leads, since a screen reader can list them alone."""

import re
from collections.abc import Iterator
from itertools import groupby

from handoutkit.office.model import Paragraph
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("link-text", Priority.SCREEN)
_SAY_WHERE = Remedy("use words that say where it leads")
_VAGUE_LINK = RULE.fail("a link's words say nothing", _SAY_WHERE)
_BARE_ADDRESS = RULE.review("a link is a long address", _SAY_WHERE)

_VAGUE = re.compile(
    r"\W*((please )?(click|tap|see|read|klick\w*|cliquez) )?(here|this|link|this link|more|hier|ici|aquí)\W*",
    re.IGNORECASE,
)
_LONG_ADDRESS = re.compile(r"\s*(https?://|www\.)\S{40,}\s*")


def check(scope: Scope) -> Faults:
    links = [(paragraph, text) for paragraph in scope.paragraphs for text in _link_texts(paragraph)]
    yield from _VAGUE_LINK.at(paragraph for paragraph, text in links if _VAGUE.fullmatch(text))
    yield from _BARE_ADDRESS.at(paragraph for paragraph, text in links if _LONG_ADDRESS.fullmatch(text))


def _link_texts(paragraph: Paragraph) -> Iterator[str]:
    for link, runs in groupby(paragraph.runs, lambda run: run.link):
        if link is not None:
            yield "".join(run.text for run in runs)
