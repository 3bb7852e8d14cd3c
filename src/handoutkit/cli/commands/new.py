"""handoutkit new"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from handoutkit.cli import console, options


def command(
    out: Annotated[Path, Argument(metavar="FILE.md", help="The activity file to write.")],
    copy_of: Annotated[
        str | None,
        Option("--from", metavar="ACTIVITY", help="Copy this built-in activity or starter, such as gaps."),
    ] = None,
    force: options.ReplaceOption = False,
) -> None:
    """Start an activity of your own.

    Example: handoutkit new animals.md
    """
    from handoutkit.jobs.new import new

    report = new(out, copy_of=copy_of, force=force)
    console.finish_activity_file(report, out, f"Wrote {out}. Change it in any text editor.")
