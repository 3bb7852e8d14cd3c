"""DOCX and ODT files → a folder of the same documents in other looks."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.batch import Batch
from handoutkit.handouts.making import make_all, require_printer
from handoutkit.handouts.orders import Order
from handoutkit.inputs.finding import Source, find_files
from handoutkit.inputs.worksheets import WORKSHEETS, named_apart
from handoutkit.output import Report, output_folder
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import Problem
from handoutkit.variant import Variant, find_variants
from handoutkit.words import read_language
from handoutkit.writers.formats import choose_formats


def adapt(
    sources: Iterable[Source],
    out: Path | str = "adapted",
    *,
    variants: Iterable[Variant | str] = (),
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    language: str | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write a copy of each file in each variant, by default large print, on the file's own paper.

    A copy has its file's format. `formats` may ask for "pdf", alone or beside "docx" and "odt".
    `language` is a code such as "de", for the words that are added. By default the text decides.
    """
    looks = find_variants(variants) or find_variants(["large-print"])
    sheet = find_paper(paper) if paper else None
    code = read_language(language) if language else ""
    kinds = choose_formats(formats, (), known=("docx", "odt", "pdf"))
    require_printer(kinds)
    report, out = Report(), Path(out)
    paths = find_files(sources, WORKSHEETS, report, apart_from=out)
    inputs = {path.resolve() for path in paths}
    worksheets = named_apart(paths, share_a_suffix="pdf" in kinds)
    orders = {Order(w, look, sheet, kinds, language=code): w.path for w in worksheets for look in looks}
    with output_folder(out, force, report) as folder:
        for order, files, made in make_all(list(orders), batch, "Adapting"):
            report.include(Report(errors=made.errors, warnings=made.warnings))
            report.findings += made.findings
            for name, data in files:
                if (out / name).resolve() in inputs:
                    message = f"its copy would replace {out / name}, which is being adapted too"
                    advice = Advice("choose ", Control.OTHER_FOLDER)
                    report.errors.append(Problem(message, advice, str(orders[order])))
                else:
                    folder.write(name, data)
    return report
