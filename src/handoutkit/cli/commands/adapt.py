"""handoutkit adapt"""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from handoutkit.cli import console, findings, options
from handoutkit.cli.learners import WishesWithFormats, class_list_for, introduce
from handoutkit.problems import counted


def command(
    context: Context,
    sources: options.DocumentsArgument,
    out: options.FolderOption = Path("adapted"),
    variants: options.VariantsOption = None,
    learners: options.LearnersOption = None,
    class_list: options.ClassOption = None,
    ignore_columns: options.IgnoreColumnsOption = None,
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
            help="docx, odt, pdf, html, epub or brf. May be repeated. DOCX and ODT keep their own kind.",
        ),
    ] = None,
    paper: options.PaperOption = None,
    language: options.LanguageOption = None,
    encoding: options.EncodingOption = None,
    braille: options.BrailleOption = None,
    braille_table: options.BrailleTableOption = None,
    braille_page: options.BraillePageOption = None,
    force: options.ForceOption = False,
    verbose: options.VerboseOption = False,
    as_json: options.JsonOption = False,
) -> None:
    """Copy documents, PDFs, slides or scans into large print or another look.

    Example: handoutkit adapt worksheet.docx --size 24
    """
    looks = options.chosen_variants(variants, size, bold, shapes, colours, font, base="large-print")
    from handoutkit.braille import ON_DRAFTS
    from handoutkit.handouts.requests import ADAPT, Request
    from handoutkit.jobs.adapt import adapt
    from handoutkit.writers.formats import BRAILLE, PAGELESS

    batch = console.every_core()
    wishes = WishesWithFormats(
        variants=looks,
        formats=formats or (),
        paper=paper,
        encoding=encoding,
        braille=braille,
        braille_table=braille_table,
        braille_page=braille_page,
        learners=learners or (),
        class_list=class_list_for(context, ["encoding"]),
        ignore_columns=ignore_columns or (),
    )
    introduction = introduce(context, Request(offer=ADAPT, **wishes), as_json)
    report = adapt(sources, out, language=language, force=force, batch=batch, **wishes)
    introduction.trim(report)
    is_printed = not report.written or any(path.suffix[1:] not in PAGELESS for path in report.written)
    findings.show(report.findings, as_json, verbose, is_printed=is_printed)
    summary = (
        f"Wrote {counted(len(report.written), 'file')} to {out}: "
        f"{findings.tally(report.findings, is_printed)}.\n"
        f"Look through {'the pages' if is_printed else 'them'} before you hand them out."
    )
    if any(path.suffix[1:] == BRAILLE for path in report.written):
        summary += f"\n{ON_DRAFTS}"
    console.finish(report, summary if report.written and not as_json else "")
