"""What the sender is told of a key at the back of a sheet: one finding, whatever forms were made."""

from collections.abc import Sequence

from handoutkit.layout.doubts import Doubt
from handoutkit.problems import Finding

_RULE = "hidden-content"
_PART = "a part that is headed as the answers or the teacher's"

KEPT = Doubt(
    _RULE, "this may give answers, and the learner gets it", "if it does, delete it in a copy of the original"
)
KEPT_APART = Doubt(
    _RULE,
    "this may give answers, but may be for the learner, so it stays: "
    "in the print folder it is on a sheet of its own",
    "if it gives answers, take that sheet out, or delete it in a copy of the original",
    needs_one_side=True,
)
ON_PAPER = Doubt(
    _RULE,
    f"{_PART} is in the copy for paper in each learner's folder",
    "keep that page from learners, or delete it in the original; if it is for them, change that heading",
)
NOT_ON_SCREEN = Doubt(
    _RULE,
    f"{_PART} was left out on screen and in braille, but the learner's own copy for paper has it",
    "keep that page from learners; if it is for them, change that heading in the original",
)
NOT_PRINTED = Doubt(
    _RULE,
    f"{_PART} was left out of the PDFs in the print folder and of anything for screens or braille. "
    "Only the copies for paper in the learners folder have it",
    "take it off any that you print or send from there; if learners need it, change that heading",
)
NOT_PRINTED_BUT_MORE = NOT_PRINTED._replace(
    advice=f"see that what follows it gives no answers, and {NOT_PRINTED.advice}", needs_one_side=True
)
STILL_PRINTED = Doubt(
    _RULE,
    f"{_PART} could not be left out of every PDF in the print folder",
    "take it out after printing, or delete it in the original and make the pack again",
    needs_one_side=True,
)
# Each says all that the sender needs of those before it.
_RANKS = {
    doubt.message: rank
    for rank, doubt in enumerate((KEPT, KEPT_APART, ON_PAPER, NOT_ON_SCREEN, NOT_PRINTED, STILL_PRINTED))
}


def one_for_each_key(findings: Sequence[Finding]) -> list[Finding]:
    ranked = sorted((f for f in findings if f.message in _RANKS), key=lambda f: _RANKS[f.message])
    best = {(finding.file, finding.where): finding for finding in ranked}
    return [f for f in findings if f.message not in _RANKS or best[f.file, f.where] is f]
