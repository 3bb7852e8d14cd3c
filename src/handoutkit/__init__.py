"""Give every learner the same activity in a form that they can read.

Only the names in `__all__` are public. Each is imported when it is first used.
"""

TYPE_CHECKING = False  # importing typing takes a moment, in which Ctrl+C would print a traceback
if TYPE_CHECKING:
    from handoutkit.batch import Batch
    from handoutkit.jobs.adapt import adapt
    from handoutkit.jobs.check import check
    from handoutkit.jobs.export import export
    from handoutkit.jobs.new import new
    from handoutkit.jobs.pack import pack
    from handoutkit.jobs.preview import preview
    from handoutkit.jobs.puzzles import puzzles
    from handoutkit.output import Report
    from handoutkit.problems import Finding, HandoutError, Problem
    from handoutkit.variant import Variant, look

__version__ = "0.1.0"
__all__ = [
    "Batch",
    "Finding",
    "HandoutError",
    "Problem",
    "Report",
    "Variant",
    "adapt",
    "check",
    "export",
    "look",
    "new",
    "pack",
    "preview",
    "puzzles",
]

_HOMES = {
    "Batch": "batch",
    "Finding": "problems",
    "HandoutError": "problems",
    "Problem": "problems",
    "Report": "output",
    "Variant": "variant",
    "look": "variant",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, f'jobs.{name}')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
