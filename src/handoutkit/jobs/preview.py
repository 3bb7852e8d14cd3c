"""Activities and documents → one picture of their pages in several looks, to choose from."""

from collections.abc import Iterable
from os.path import exists
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.disk import whole_file
from handoutkit.handouts.forms import make_in_forms
from handoutkit.handouts.orders import Order
from handoutkit.handouts.requests import PREVIEW, Request
from handoutkit.inputs.extras import excuse_extras
from handoutkit.inputs.finding import Source
from handoutkit.inputs.materials import find_materials, read_materials
from handoutkit.inputs.naming import named_apart
from handoutkit.names import Room
from handoutkit.output import Report
from handoutkit.paper import Paper
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant
from handoutkit.words import read_language
from handoutkit.writers.contact_sheet import Panel, is_contact_sheet, write_contact_sheet


def preview(
    sources: Iterable[Source] = (),
    out: Path | str = "preview.png",
    *,
    variants: Iterable[Variant | str] = (),
    paper: Paper | str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    learners: Iterable[str] = (),
    class_list: Path | str | None = None,
    ignore_columns: Iterable[str] = (),
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Draw each source's first and last page in each variant, side by side. This needs LibreOffice.

    The defaults are the built-in activities, the four main variants and A4. Any other picture is kept.
    `learners` are names or rows ("row 5") in `class_list`, which is read as `pack` reads it. Each gets the
    look and paper of their row, and `variants` are drawn as well.
    `language` is a code such as "de", for the words that are added. By default the text decides.
    `encoding` is the code page of text files that are not Unicode, by default Windows-1252.
    """
    code = read_language(language) if language else ""
    out = Path(out)
    if out.suffix.lower() != ".png":
        raise HandoutError.of("a preview's name ends in .png", "use a name such as preview.png", out)
    plan = Request(
        offer=PREVIEW,
        variants=variants,
        paper=paper,
        learners=learners,
        class_list=class_list,
        ignore_columns=ignore_columns,
        encoding=encoding,
    ).plan()
    report, batch = Report(warnings=plan.warnings), batch or Batch()
    found = find_materials(sources, report, [out])
    materials = named_apart(
        [*read_materials(found, ["pdf"], report, encoding, batch).values()], Room.before("")
    )
    report.findings.clear()  # they are about copies, and none is kept
    if exists(out) and not (force or is_contact_sheet(out)):  # noqa: PTH110 (Path's own may raise)
        report.kept.append(out)
        excuse_extras(found, report)
        return report
    rows = [{form.order(material, None, code): form for form in plan.forms} for material in materials]
    orders = {order: form for row in rows for order, form in row.items()}
    panels: dict[Order, Panel] = {}
    for order, files, made in make_in_forms(orders, batch, "Drawing"):
        report.include(Report(errors=made.errors, warnings=made.warnings))
        for pdf in files:
            form = orders[order]
            panels[order] = Panel(form.name, f"{order.material.name}, {form.variant.size:g} pt", pdf.data)
    if not panels:
        raise HandoutError(*report.errors)
    with whole_file(out) as file:
        file.write(write_contact_sheet([[panels.get(order) for order in row] for row in rows]))
    report.written.append(out)
    excuse_extras(found, report)
    return report
