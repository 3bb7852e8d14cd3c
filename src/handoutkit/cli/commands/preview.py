"""handoutkit preview"""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from handoutkit.cli import console, options
from handoutkit.cli.learners import Wishes, class_list_for, introduce


def command(
    context: Context,
    out: Annotated[Path, Option("-o", "--out", metavar="SHEET.png", help="The picture to write.")],
    sources: options.MaterialsArgument = None,
    variants: options.VariantsOption = None,
    learners: options.LearnersOption = None,
    class_list: options.ClassOption = None,
    ignore_columns: options.IgnoreColumnsOption = None,
    size: options.SizeOption = None,
    bold: options.BoldOption = False,
    shapes: options.ShapesOption = False,
    font: options.FontOption = None,
    colours: options.ColoursOption = None,
    paper: options.PaperOption = None,
    language: options.LanguageOption = None,
    encoding: options.EncodingOption = None,
    force: options.ReplaceOption = False,
) -> None:
    """Draw the looks side by side, to choose from. Needs LibreOffice.

    Example: handoutkit preview gift-a-piece --variant large-print --variant dark -o looks.png
    """
    looks = options.chosen_variants(variants, size, bold, shapes, colours, font)
    from handoutkit.handouts.requests import PREVIEW, Request
    from handoutkit.jobs.preview import preview

    wishes = Wishes(
        variants=looks,
        paper=paper,
        encoding=encoding,
        learners=learners or (),
        class_list=class_list_for(context),
        ignore_columns=ignore_columns or (),
    )
    introduction = introduce(context, Request(offer=PREVIEW, **wishes))
    report = preview(sources or (), out, language=language, force=force, batch=console.every_core(), **wishes)
    introduction.trim(report)
    console.finish(report, f"Wrote {out}." if report.written else "")
