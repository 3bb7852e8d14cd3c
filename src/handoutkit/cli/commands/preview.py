"""handoutkit preview"""

from pathlib import Path
from typing import Annotated

from typer import Option

from handoutkit.cli import console, options


def command(
    out: Annotated[Path, Option("-o", "--out", metavar="SHEET.png", help="The picture to write.")],
    sources: options.MaterialsArgument = None,
    variants: options.VariantsOption = None,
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
    from handoutkit.jobs.preview import preview

    report = preview(
        sources or (),
        out,
        variants=looks,
        paper=paper,
        language=language,
        encoding=encoding,
        force=force,
        batch=console.every_core(),
    )
    console.finish(report, f"Wrote {out}." if report.written else "")
