"""handoutkit adapt"""

from pathlib import Path
from typing import Annotated

from typer import Option

from handoutkit.cli import console, findings, options


def command(
    sources: options.DocumentsArgument,
    out: options.FolderOption = Path("adapted"),
    variants: options.VariantsOption = None,
    size: options.SizeOption = None,
    bold: options.BoldOption = False,
    shapes: options.ShapesOption = False,
    font: options.FontOption = None,
    colours: options.ColoursOption = None,
    formats: Annotated[
        list[str] | None,
        Option(
            "--format",
            metavar="KIND",
            help="docx, odt or pdf. May be repeated. A DOCX or ODT file keeps its own format.",
        ),
    ] = None,
    paper: options.PaperOption = None,
    language: options.LanguageOption = None,
    force: options.ForceOption = False,
    verbose: options.VerboseOption = False,
    as_json: options.JsonOption = False,
) -> None:
    """Copy documents, PDFs, slides or scans into large print or another look.

    Example: handoutkit adapt worksheet.docx --size 24
    """
    looks = options.chosen_variants(variants, size, bold, shapes, colours, font, base="large-print")
    from handoutkit.jobs.adapt import adapt

    batch = console.every_core()
    report = adapt(
        sources,
        out,
        variants=looks,
        formats=formats or (),
        paper=paper,
        language=language,
        force=force,
        batch=batch,
    )
    findings.show(report.findings, as_json, verbose)
    summary = (
        f"Wrote {console.count(len(report.written), 'file')} to {out}: {findings.tally(report.findings)}.\n"
        "Look through the pages before you hand them out."
    )
    console.finish(report, summary if report.written and not as_json else "")
