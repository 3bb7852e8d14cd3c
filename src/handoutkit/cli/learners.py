"""--for and --class: what may stand beside them, and saying whom a name was taken for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from typer import Context, echo

from handoutkit.cli import console
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import Variant

if TYPE_CHECKING:
    from handoutkit.handouts.forms import Form
    from handoutkit.handouts.requests import Request
    from handoutkit.readers.classlist.learners import Learner

_SURNAME = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")
_CHANGES_TO_A_LOOK = ("size", "bold", "shapes", "font", "colours")


class Wishes(TypedDict):
    """What a `Request` and a job both take, so that the terminal says just what the job then makes."""

    variants: list[Variant]
    paper: str | None
    encoding: str | None
    learners: Iterable[str]
    class_list: Path | None
    ignore_columns: Iterable[str]


class WishesWithFormats(Wishes):
    formats: Iterable[str]
    braille: str | None
    braille_table: str | None
    braille_page: str | None


def class_list_for(context: Context, also_for_it: Iterable[str] = ()) -> Path | None:
    """The list, if learners are named. `also_for_it` are this command's other options that serve only it."""
    given = context.params
    if not given["learners"]:
        if flags := _typed_flags(context, ("class_list", "ignore_columns", *also_for_it)):
            advice = "add --for NAME, or use handoutkit pack for the whole class"
            raise HandoutError.of(f"{flags[0]} is for finding a learner, and none was named", advice)
        return None
    if not given["class_list"]:
        raise HandoutError.of("--for needs a class list", "add --class CLASS.csv, or set HANDOUTKIT_CLASS")
    if not given["variants"] and (flags := _typed_flags(context, _CHANGES_TO_A_LOOK)):
        message = f"{flags[0]} cannot go with --for, since the learner's row gives the look"
        raise HandoutError.of(message, "change the row, or leave out --for and choose the look")
    _refuse_parted_name(given["learners"][-1], given["sources"] or ())
    return Path(given["class_list"])


def _refuse_parted_name(name: str, sources: Iterable[Path | str]) -> None:
    """Without quotation marks, a surname is taken for a file."""
    for word in map(str, sources):
        if _SURNAME.fullmatch(word) and word[0].isupper() and not any(Path().glob(f"{word}*")):
            advice = f'if it is part of a name, put that in quotation marks: --for "{name} {word}"'
            raise HandoutError.of(f'there is no file called "{word}"', advice)


@dataclass
class Introduction:
    """What was said of the learners before the work began."""

    no_news: list[Problem] = field(default_factory=list)

    def trim(self, report: Report) -> None:
        report.warnings = [warning for warning in report.warnings if warning not in self.no_news]


def introduce(context: Context, request: "Request", as_json: bool = False) -> Introduction:
    """Say whom each name matched and what they get, while there is time to stop a long run."""
    if not request.learners:
        return Introduction()
    plan = request.plan()
    say = partial(echo, err=True) if as_json else console.say
    for learner, form in plan.recipients:
        say(_what_they_get(learner, form, request.offer.is_a_picture))
    for form in plan.forms:
        if all(form.name != theirs.name for _, theirs in plan.recipients):
            say(f"Made as well, for no learner in particular: {form.name} ({form.variant.describe()}).")
    # HANDOUTKIT_PAPER is only the usual paper, so it is no news that a row has another.
    return Introduction([] if _typed_flags(context, ["paper"]) else plan.other_paper)


def _what_they_get(learner: "Learner", form: "Form", is_a_picture: bool) -> str:
    parts = [] if form.formats == ("brf",) else [form.variant.describe()]
    parts += [f"{form.paper.name} paper"] if form.paper and form.has_pages else []
    parts += [form.braille.describe()] * form.has_braille
    # A document is a DOCX or an ODT as its original is, so only other formats are worth a word.
    if not is_a_picture and (others := [f.upper() for f in form.formats if f not in ("docx", "odt", "png")]):
        parts.append(f"{'also ' * (len(others) < len(form.formats))}as {' and '.join(others)}")
    colour = learner.needs.paper_colour
    lines = [f"{learner.name} (row {learner.row}) gets {form.name}: {'; '.join(parts)}."]
    if not (learner.needs.is_stated or learner.formats or learner.paper or colour):
        lines.append("The list states no needs for them.")
    if colour and form.has_pages:
        lines.append(f"Print it on {colour} paper.")
    return " ".join(lines)


def _typed_flags(context: Context, names: Iterable[str]) -> list[str]:
    """Those of these options that stand on the command line, and do not come from the environment."""
    flags = {option.name: option.opts[0] for option in context.command.params}
    sources = {name: context.get_parameter_source(name) for name in names}
    return [flags[name] for name, source in sources.items() if source and source.name == "COMMANDLINE"]
