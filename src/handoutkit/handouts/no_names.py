"""Keeping learners' names out of a pack. What is printed is never changed, so a name there is a finding."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from handoutkit.content.audience import part_for
from handoutkit.content.nodes import Content, Picture, Words, inlines_in, plain_text
from handoutkit.handouts.orders import Made, Order
from handoutkit.inputs.learner_names import LearnerNames
from handoutkit.inputs.materials import Material
from handoutkit.inputs.worksheets import is_activity
from handoutkit.office.opening import SUFFIXES, reopen
from handoutkit.office.personal import unprinted_texts, without_names
from handoutkit.problems import Finding
from handoutkit.readers.activity.header import title_from_name
from handoutkit.rules.hidden_content import RULE
from handoutkit.rules.places import Places

_UNPRINTED = "in a picture's description, a link, a chart or deleted text"


def retitled(material: Material, names: LearnerNames) -> Material:
    """An activity that has no title of its own would print its file's name, and so may an import."""
    if isinstance(material, Content) and (
        material.imported or material.title == title_from_name(Path(material.file))
    ):
        return replace(material, title=names.hide(material.title))
    return material


def take_names_out(made: Made, order: Order, names: LearnerNames) -> None:
    """PDFs are printed later, from the documents as they are left here."""
    cleaned = cache(lambda data: without_names(data, names.hide))
    made.files = [f._replace(data=cleaned(f.data)) if f.name.endswith(SUFFIXES) else f for f in made.files]
    made.to_print = [job._replace(document=cleaned(job.document)) for job in made.to_print]
    if is_activity(order.material):
        report_names_in(order.material, made, order, names)
    else:
        copies = [file.data for file in made.files] + [job.document for job in made.to_print]
        _report(_in_document(copies[0], names) if copies else {}, made, order)


def report_names_in(content: Content, made: Made, order: Order, names: LearnerNames) -> None:
    _report(_in_content(content, order, names), made, order)


def _report(places: dict[frozenset[int], str], made: Made, order: Order) -> None:
    for rows, where in places.items():
        message = f"it holds what may be the name of the learner in row {' or '.join(map(str, sorted(rows)))}"
        advice = "if so, take it out of the original and make the pack again"
        made.report.findings.append(Finding(order.material.file, RULE.name, "review", where, message, advice))


def _in_document(data: bytes, names: LearnerNames) -> dict[frozenset[int], str]:
    document = reopen(data, to_change=False)
    mentions = [(rows, p) for p in document.paragraphs for rows in _rows_in([p.text], names)]
    places = Places(document)
    printed = {
        rows: places.describe([paragraph for other, paragraph in mentions if other == rows])
        for rows in dict(mentions)
    }
    known = frozenset().union(*printed)
    unprinted = _rows_in(dict.fromkeys(unprinted_texts(data)), names)
    return printed | {rows: _UNPRINTED for rows in unprinted if not rows & known}


def _in_content(content: Content, order: Order, names: LearnerNames) -> dict[frozenset[int], str]:
    part = part_for(order.audience or "players", content)
    places = dict.fromkeys(_rows_in((plain_text(inlines_in([b])) for b in part.opening), names), "the top")
    for page in part.pages:
        inlines = (*page.title, *inlines_in(page.blocks))
        texts = (i.alt if isinstance(i, Picture) else plain_text([i]) for i in inlines)
        for rows in _rows_in(texts, names):
            places.setdefault(rows, f'the page "{plain_text(page.title)}"' if page.title else "its text")
        for rows in _rows_in((i.link for i in inlines if isinstance(i, Words) and i.link), names):
            places.setdefault(rows, "a link")
    return places


def _rows_in(texts: Iterable[str], names: LearnerNames) -> list[frozenset[int]]:
    return list(dict.fromkeys(mention.rows for text in texts for mention in names.mentions(text)))
