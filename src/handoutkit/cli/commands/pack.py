"""handoutkit pack"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from handoutkit.cli import console, findings, options
from handoutkit.problems import Problem


def command(
    class_list: Annotated[
        Path, Argument(metavar="CLASS.csv|xlsx", help="Columns: name, and variant, size, paper and so on.")
    ],
    out: Annotated[Path, Option("-o", "--out", metavar="PACK.zip", help="The zip file to write.")],
    sources: options.MaterialsArgument = None,
    formats: options.FormatsOption = None,
    paper: options.PaperOption = None,
    language: options.LanguageOption = None,
    encoding: options.EncodingOption = None,
    ignore_columns: Annotated[
        list[str] | None,
        Option(
            "--ignore-column", metavar="NAME", help="Ignore this column whatever it says. May be repeated."
        ),
    ] = None,
    no_names: Annotated[bool, Option("--no-names", help="Use row numbers in place of names.")] = False,
    braille: options.BrailleOption = None,
    braille_table: options.BrailleTableOption = None,
    braille_page: options.BraillePageOption = None,
    force: options.ReplaceOption = False,
) -> None:
    """Put every learner's handouts and a cover note in one zip.

    Example: handoutkit pack class.csv gift-a-piece worksheet.docx -o week-3.zip
    """
    from handoutkit.jobs.pack import pack

    said: list[Problem] = []

    def warn_at_once(warning: Problem) -> None:
        console.complain("Warning", [warning])
        said.append(warning)

    batch = replace(console.every_core(), on_warning=warn_at_once)
    report = pack(
        class_list,
        sources or (),
        out,
        formats=formats or (),
        paper=paper,
        language=language,
        encoding=encoding,
        ignore_columns=ignore_columns or (),
        names=not no_names,
        braille=braille,
        braille_table=braille_table,
        braille_page=braille_page,
        force=force,
        batch=batch,
    )
    report.warnings = [warning for warning in report.warnings if warning not in said]
    for repaired in report.repaired:
        console.say(f"{repaired}.")
    findings.show_before_sending(report.findings)
    summary = f"Wrote {out}. Its read-me-first.docx says what to print, send and emboss."
    if report.findings:
        summary += f"\nIt also lists what is left in the worksheets: {findings.tally(report.findings)}."
    console.finish(report, summary if report.written else "")
