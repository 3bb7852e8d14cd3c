"""Activities and documents → one picture of their pages in several looks, to choose from."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.jobs.inputs import Source
from handoutkit.jobs.materials import make, read_materials
from handoutkit.jobs.pdfs import printed, require_pdf_printer
from handoutkit.output import Report, whole_file
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant, find_variants, main_variants
from handoutkit.writers.contact_sheet import Panel, is_contact_sheet, write_contact_sheet


def preview(
    sources: Iterable[Source] = (),
    out: Path | str = "preview.png",
    *,
    variants: Iterable[Variant | str] = (),
    paper: Paper | str | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Draw each source's first and last page in each variant, side by side. This needs LibreOffice.

    The defaults are the built-in activities, the four main variants and A4. Any other picture is kept.
    """
    out, sheet = Path(out), find_paper(paper or "a4")
    looks = find_variants(variants) or find_variants(main_variants())
    if out.suffix.lower() != ".png":
        raise HandoutError.of("a preview's name ends in .png", "use a name such as preview.png", out)
    require_pdf_printer()
    report = Report()
    materials = read_materials(sources, report)
    if out.exists() and not (force or is_contact_sheet(out)):
        report.kept.append(out)
        return report
    tasks = [(material, look, sheet, ["pdf"]) for material in materials for look in looks]
    documents: dict[str, bytes] = {}
    for (material, look, _, _), (files, made) in zip(
        tasks, (batch or Batch()).map(make, tasks, "Drawing"), strict=True
    ):
        report.include(Report(errors=made.errors, warnings=made.warnings))
        documents |= {f"{material.name}-{look.name}.pdf": file.data for file in files[:1]}
    if not (pdfs := dict(printed(documents, report))):
        raise HandoutError(*report.errors)

    def panel(name: str, look: Variant) -> Panel | None:
        pdf = pdfs.get(f"{name}-{look.name}.pdf")
        return Panel(look.name, f"{name}, {look.size:g} pt", pdf) if pdf else None

    with whole_file(out) as file:
        file.write(
            write_contact_sheet([[panel(material.name, look) for look in looks] for material in materials])
        )
    report.written.append(out)
    return report
