"""The commands put together, and what becomes of an error in one."""

import gc
import sys
from importlib import import_module
from typing import Annotated

import typer

from handoutkit import __version__
from handoutkit.batch import OBJECTS_BETWEEN_SWEEPS
from handoutkit.cli import commands
from handoutkit.cli.console import complain, say
from handoutkit.problems import HandoutError, unexpected

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for name in ("web", "list", "export", "new", "puzzles", "check", "adapt", "pack", "preview"):
    app.command(name)(import_module(f"{commands.__name__}.{name}").command)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"handoutkit {__version__}")
        raise typer.Exit


@app.callback()
def _handoutkit(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Give every learner the same activity in a form that they can read.

    Example: handoutkit export gift-a-piece --variant large-print
    """


def run() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    try:
        app(prog_name="handoutkit")
    except HandoutError as error:
        complain("Error", error.problems)
        sys.exit(2)
    except Exception as error:
        complain("Error", [unexpected(error)])
        sys.exit(1)
    finally:
        gc.freeze()  # or Python sweeps once more on its way out
