"""Options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from handoutkit.variant import Variant, find_variants, look, read_size

DocumentsArgument = Annotated[
    list[str], Argument(metavar="FILE|DIR...", help="Documents, PDFs, slides or scans, or folders of them.")
]
MaterialsArgument = Annotated[
    list[str] | None,
    Argument(
        metavar="[ACTIVITY|FILE]...", help="Activities and worksheets. Default: the built-in activities."
    ),
]
FolderOption = Annotated[Path, Option("-o", "--out", metavar="DIR", help="The folder to write.")]
VariantsOption = Annotated[
    list[str] | None,
    Option(
        "--variant", metavar="NAME", help="A look from 'handoutkit list'. Join looks with +. May be repeated."
    ),
]
SizeOption = Annotated[
    float | None, Option("--size", metavar="PT", parser=read_size, help="Type size, from 12 to 72.")
]
BoldOption = Annotated[bool, Option("--bold", help="Make all text bold.")]
ShapesOption = Annotated[bool, Option("--shapes", help="Show 0 as a circle and 1 as a square.")]
FontOption = Annotated[str | None, Option("--font", metavar="NAME", help="A font, such as Verdana.")]
ColoursOption = Annotated[
    str | None,
    Option("--colours", "--colors", metavar="INK-on-PAPER", help="Names or hex, such as navy-on-cream."),
]
PaperOption = Annotated[
    str | None, Option("--paper", metavar="a4|letter|a3", envvar="HANDOUTKIT_PAPER", help="The paper size.")
]
FormatsOption = Annotated[
    list[str] | None,
    Option("--format", metavar="KIND", help="docx, odt, png, pdf, html, epub or brf. May be repeated."),
]
BrailleOption = Annotated[
    str | None,
    Option("--braille", metavar="GRADE", help="contracted, which is the default, or uncontracted."),
]
BrailleTableOption = Annotated[
    str | None,
    Option("--braille-table", metavar="NAME", help="A table of liblouis, such as es-g1.ctb for Spanish."),
]
BraillePageOption = Annotated[
    str | None, Option("--braille-page", metavar="CELLSxLINES", help="The braille page. Default: 40x25.")
]
LanguageOption = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="The language of the words that are added: en, de, fr or es."),
]
EncodingOption = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        envvar="HANDOUTKIT_ENCODING",
        help="The code page of text files that are not Unicode, such as windows-1250.",
    ),
]
LearnersOption = Annotated[
    list[str] | None,
    Option(
        "--for",
        metavar="NAME",
        help="A learner in the class list, whose row gives the look. May be repeated.",
    ),
]
ClassOption = Annotated[
    str | None,
    Option("--class", metavar="CLASS.csv|xlsx", envvar="HANDOUTKIT_CLASS", help="The class list for --for."),
]
IgnoreColumnsOption = Annotated[
    list[str] | None,
    Option("--ignore-column", metavar="NAME", help="Ignore this column of the class list. May be repeated."),
]
ForceOption = Annotated[bool, Option("--force", help="Replace files even if they have been edited.")]
ReplaceOption = Annotated[bool, Option("--force", help="Replace the file if it is already there.")]
VerboseOption = Annotated[
    bool, Option("--verbose", help="List every change, and the advice for screen readers too.")
]
JsonOption = Annotated[bool, Option("--json", help="Print the findings as JSON, for other programs.")]


def chosen_variants(
    names: Sequence[str] | None,
    size: float | None,
    bold: bool,
    shapes: bool,
    colours: str | None,
    font: str | None,
    base: str = "standard",
) -> list[Variant]:
    """The looks that the options ask for; none if they are silent, which leaves the choice to the job."""
    overridden = bold or shapes or any(option is not None for option in (size, colours, font))
    names = names or ([base] if overridden else [])
    return find_variants(
        look(n, size=size, bold=bold, shapes=shapes, colours=colours, font=font) for n in names
    )
