"""contrast: text has 7:1 against what is really behind it, and no meaning rests on colour alone."""

from handoutkit.colours import LEAST_CONTRAST, WHITE, Colours, ratio_in_words
from handoutkit.estimate.colour_codes import ColourCodes
from handoutkit.estimate.grounds import contrast_of
from handoutkit.estimate.mentions import Mentions
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("contrast", Priority.READING)
FAINT = RULE.fail(
    "text has less contrast than 7:1, down to {lowest}",
    Remedy("use darker text on a lighter ground", by_adapting=True),
)
OTHER_PAPER = RULE.fail("the pages are not {colours}", Remedy(by_adapting=True))
_COLOUR_ALONE = RULE.review(
    "colour may carry meaning here, and nothing else shows it",
    Remedy("if the task needs the colours, add a word or sign for each"),
    Priority.TASK,
)
_UNNAMED_IN_KEY = RULE.review(
    "the key to the colours shows them, but cannot name them in this language",
    Remedy("type each colour's name in the key"),
    Priority.TASK,
)


def check(scope: Scope) -> Faults:
    ratios = [(p, contrast_of(run, p)) for p, run in scope.printed if run.text.strip("_. …")]
    faint = [(paragraph, ratio) for paragraph, ratio in ratios if ratio < LEAST_CONTRAST]
    lowest = min((ratio for _, ratio in faint), default=LEAST_CONTRAST)
    yield from FAINT.at((paragraph for paragraph, _ in faint), lowest=ratio_in_words(lowest))
    colours, papers = scope.variant.colours, {page.format.colour or WHITE for page in scope.document.pages}
    if colours != Colours() and papers != {colours.paper}:
        yield OTHER_PAPER.throughout(colours=colours.in_words)
    codes = ColourCodes(Mentions(scope.document), scope.body_size, colours.ink)
    yield from _COLOUR_ALONE.at(codes.without_cue())
    yield from _UNNAMED_IN_KEY.at(codes.keys_without_names())
