"""contrast: text has 7:1 against what is really behind it."""

from handoutkit.colours import LEAST_CONTRAST, WHITE, Colours, ratio_in_words
from handoutkit.estimate.grounds import contrast_of
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("contrast", Priority.READING)
_FAINT = RULE.fail(
    "text has less contrast than 7:1, down to {lowest}",
    Remedy("use darker text on a lighter ground", by_adapting=True),
)
_OTHER_PAPER = RULE.fail("the pages are not {colours}", Remedy(by_adapting=True))


def check(scope: Scope) -> Faults:
    ratios = [(p, contrast_of(run, p)) for p, run in scope.printed if run.text.strip("_. …")]
    faint = [(paragraph, ratio) for paragraph, ratio in ratios if ratio < LEAST_CONTRAST]
    lowest = min((ratio for _, ratio in faint), default=LEAST_CONTRAST)
    yield from _FAINT.at((paragraph for paragraph, _ in faint), lowest=ratio_in_words(lowest))
    colours, papers = scope.variant.colours, {page.format.colour or WHITE for page in scope.document.pages}
    if colours != Colours() and papers != {colours.paper}:
        yield _OTHER_PAPER.throughout(colours=colours.in_words)
