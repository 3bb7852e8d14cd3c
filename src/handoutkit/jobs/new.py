"""Write an activity file to start from."""

from pathlib import Path
from string import Template

from handoutkit.handouts.activity_file import require_activity_name, save_activity_file
from handoutkit.names import choose
from handoutkit.output import Report
from handoutkit.readers.activity.built_in import built_in_activities, starters
from handoutkit.readers.activity.header import title_from_name
from handoutkit.resources import TEMPLATES


def new(out: Path | str, *, copy_of: str | None = None, force: bool = False) -> Report:
    """Write a starter activity, or a copy of a built-in one or a named starter, to the file `out`.

    A different file that is already there is kept, and named in the report, unless `force` is set.
    """
    out = Path(out)
    require_activity_name(out)
    return save_activity_file(out, starting_text(title_from_name(out), copy_of), force)


def starting_text(title: str, copy_of: str | None) -> str:
    """A copy keeps its own title."""
    if copy_of:
        known = built_in_activities() | starters()
        return known[choose(copy_of, known, "activity")].read_text(encoding="utf-8")
    return Template((TEMPLATES / "starter.md").read_text(encoding="utf-8")).substitute(title=title)
