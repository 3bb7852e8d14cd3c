"""handoutkit export"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from handoutkit.cli import console, findings, options
from handoutkit.cli.learners import WishesWithFormats, class_list_for, introduce
from handoutkit.problems import counted


def command(
    context: Context,
    sources: Annotated[
        list[str] | None,
        Argument(
            metavar="[ACTIVITY|FILE.md]...",
            help="Built-in activities or your own files. Default: all built-in ones.",
        ),
    ] = None,
    out: options.FolderOption = Path("handouts"),
    variants: options.VariantsOption = None,
    learners: options.LearnersOption = None,
    class_list: options.ClassOption = None,
    ignore_columns: options.IgnoreColumnsOption = None,
    size: options.SizeOption = None,
    bold: options.BoldOption = False,
    shapes: options.ShapesOption = False,
    font: options.FontOption = None,
    colours: options.ColoursOption = None,
    formats: options.FormatsOption = None,
    paper: options.PaperOption = None,
    language: options.LanguageOption = None,
    encoding: options.EncodingOption = None,
    braille: options.BrailleOption = None,
    braille_table: options.BrailleTableOption = None,
    braille_page: options.BraillePageOption = None,
    force: options.ForceOption = False,
) -> None:
    """Make handouts for players and teacher, in each look.

    Example: handoutkit export gift-a-piece --variant large-print --size 22
    """
    looks = options.chosen_variants(variants, size, bold, shapes, colours, font)
    from handoutkit.handouts.requests import EXPORT, Request
    from handoutkit.jobs.export import export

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
        class_list=class_list_for(context),
        ignore_columns=ignore_columns or (),
    )
    introduction = introduce(context, Request(offer=EXPORT, **wishes))
    report = export(sources or (), out, language=language, force=force, batch=batch, **wishes)
    introduction.trim(report)
    findings.show(report.findings, as_json=False)
    removed = f" Removed {counted(len(report.removed), 'old sheet')}." if report.removed else ""
    written = counted(len(report.written), "file")
    summary = f"Wrote {written} to {out}.{removed} Start with read-me-first.docx."
    console.finish(report, summary if report.written else "")
