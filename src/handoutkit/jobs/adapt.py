"""DOCX and ODT files → a folder of the same documents in other looks."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.jobs.documents import find_documents
from handoutkit.jobs.inputs import Source
from handoutkit.jobs.mend import Mended, mend
from handoutkit.jobs.pdfs import printed, require_pdf_printer
from handoutkit.names import choose_formats, distinct
from handoutkit.output import Report, output_folder
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import Problem
from handoutkit.variant import Variant, find_variants


def adapt(
    sources: Iterable[Source],
    out: Path | str = "adapted",
    *,
    variants: Iterable[Variant | str] = (),
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write a copy of each file in each variant, by default large print, on the file's own paper.

    A copy has its file's format. `formats` may ask for "pdf", alone or beside "docx" and "odt".
    """
    looks, sheet = find_variants(variants) or find_variants(["large-print"]), paper and find_paper(paper)
    kinds = set(choose_formats(formats, (), known=("docx", "odt", "pdf")))
    if "pdf" in kinds:
        require_pdf_printer()
    report, out = Report(), Path(out)
    paths = find_documents(sources, report, apart_from=out)
    stems, inputs = _stems(paths, "pdf" in kinds), {path.resolve() for path in paths}
    tasks = [(path, look, sheet or None) for path in paths for look in looks]
    to_print: dict[str, bytes] = {}
    with output_folder(out, force, report) as folder:
        for (path, look, _), result in zip(
            tasks, (batch or Batch()).map(mend, tasks, "Adapting"), strict=True
        ):
            if not isinstance(result, Mended):
                report.include(Report(errors=list(result)))
                continue
            report.findings += result.findings
            name = f"{stems[path]}-{look.name}"
            if "pdf" in kinds:
                to_print[f"{name}.pdf"] = result.data
            if kinds == {"pdf"}:
                continue
            if (out / (name := name + path.suffix.lower())).resolve() in inputs:
                message = f"its copy would replace {out / name}, which is being adapted too"
                report.errors.append(Problem(message, "choose another folder with -o", str(path)))
            else:
                folder.write(name, result.data)
        for name, data in printed(to_print, report):
            folder.write(name, data)
    return report


def _stems(paths: Sequence[Path], share_a_suffix: bool) -> dict[Path, str]:
    """Two files of one name, from different folders, both get their copies."""
    groups: dict[str, list[Path]] = {}
    for path in paths:
        groups.setdefault("" if share_a_suffix else path.suffix.lower(), []).append(path)
    return {
        p: stem
        for group in groups.values()
        for p, stem in zip(group, distinct(p.stem for p in group), strict=True)
    }
