"""The forms that one run makes: each a look, on some paper, in some formats and braille."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from handoutkit.batch import Batch
from handoutkit.braille import Braille
from handoutkit.handouts.making import make_all
from handoutkit.handouts.orders import Handout, Order
from handoutkit.marks import Audience
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.variant import Variant
from handoutkit.writers.formats import BRAILLE, FORMATS, PAGELESS

if TYPE_CHECKING:
    from handoutkit.inputs.materials import Material


@dataclass(frozen=True)
class Form:
    variant: Variant
    paper: Paper | None
    formats: tuple[str, ...]
    braille: Braille
    tag: str = ""  # such as "-a3", where another form of the run has the same look

    @property
    def name(self) -> str:
        """It stands in the names of its files."""
        return self.variant.name + self.tag

    @property
    def has_pages(self) -> bool:
        return not self.formats or any(format not in PAGELESS for format in self.formats)

    @property
    def has_swell_sheets(self) -> bool:
        return "png" in self.formats and self.variant.tactile

    @property
    def has_braille(self) -> bool:
        return BRAILLE in self.formats or self.has_swell_sheets

    def order(
        self, material: "Material", audience: Audience | None, language: str, is_likely_key: bool = False
    ) -> Order:
        return Order(
            material,
            self.variant,
            self.paper,
            self.formats,
            audience,
            language,
            is_likely_key=is_likely_key,
            braille=self.braille,
        )


def all_formats(forms: Iterable[Form]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(format for form in forms for format in form.formats))


def tagged_apart(forms: Sequence[Form], paper: Paper | None, braille: Braille) -> list[Form]:
    """Where files of one name would differ, those that are not on the run's own paper or braille say so."""

    def tag(form: Form) -> str:
        alike = [other for other in forms if other.name == form.name]
        papers = {other.paper for other in alike if other.has_pages}
        grades = {other.braille.grade for other in alike if other.has_braille}
        tags = []
        if form.has_pages and len(papers) > 1 and form.paper and form.paper != paper:
            tags.append(form.paper.name.lower())
        if form.has_braille and len(grades) > 1 and form.braille.grade != braille.grade:
            tags.append(form.braille.grade)
        return "".join(f"-{tag}" for tag in tags)

    return [replace(form, tag=tag(form)) for form in forms]


def merged(forms: Iterable[Form]) -> list[Form]:
    """Forms that were tagged apart, and still share a name, differ only in which files they want."""
    by_name: dict[tuple[Variant, str], Form] = {}
    for form in forms:
        first = by_name.setdefault((form.variant, form.tag), form)
        by_name[form.variant, form.tag] = replace(
            first,
            paper=(first if first.has_pages else form).paper,
            formats=all_formats([first, form]),
            braille=(first if first.has_braille else form).braille,
        )
    return list(by_name.values())


def make_in_forms(
    orders: Mapping[Order, Form], batch: Batch | None, label: str
) -> Iterator[tuple[Order, list[Handout], Report]]:
    """As `make_all`. A tag joins the names afterwards, since the stamp in a file must be its look alone."""
    for order, files, report in make_all(list(orders), batch, label):
        if tag := orders[order].tag:
            files, report = _with_tag(files, report, f"{order.material.name}-{order.variant.name}", tag)
        yield order, files, report


def _with_tag(files: Sequence[Handout], report: Report, stem: str, tag: str) -> tuple[list[Handout], Report]:
    """The report names the files too, and must not send anyone to the other form's."""
    own_file = re.compile(rf"(?<![^\s\"]){re.escape(stem)}(?=(-\w+)*\.({'|'.join(FORMATS)})\b)")

    def tagged(text: str) -> str:
        return own_file.sub(lambda _: stem + tag, text)

    errors, warnings = (
        [replace(p, file=tagged(p.file), message=tagged(p.message)) for p in problems]
        for problems in (report.errors, report.warnings)
    )
    findings = [
        replace(f, file=tagged(f.file), where=tagged(f.where), message=tagged(f.message)).with_priority(
            f.priority
        )
        for f in report.findings
    ]
    renamed = [file._replace(name=tagged(file.name)) for file in files]
    return renamed, replace(report, errors=errors, warnings=warnings, findings=findings)
