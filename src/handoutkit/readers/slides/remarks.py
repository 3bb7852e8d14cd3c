"""What a person should look at, after slides have been read."""

from collections.abc import Callable

from handoutkit.problems import Priority
from handoutkit.readers.importing import Remark

Tell = Callable[[Remark], None]
"""Takes a remark about the slide that is being read."""

_ADD_IF_NEEDED = "add it to the copy if learners need it"


def _hidden(message: str, advice: str = _ADD_IF_NEEDED) -> Remark:
    return Remark("hidden-content", message, advice)


def _imported(message: str, advice: str, priority: Priority = Priority.TASK) -> Remark:
    return Remark("import", message, advice, priority)


NOTES = _hidden("speaker's notes were left out", "add what learners need of them to the copy")
COMMENTS = _hidden("comments were left out", "add what learners need of them to the copy")
HIDDEN_SLIDE = _hidden("a hidden slide was left out", "show it and try again, if learners need it")
HIDDEN_SHAPE = _hidden("something that is hidden, covered or off the slide was left out")
CONCEALED = _hidden("text that cannot be seen (covered, tiny or the colour of its ground) was left out")
MAY_BE_COVERED = _hidden(
    "words that may lie under a picture were kept", "check the slide, and delete them if they are an answer"
)
LATE_ANSWER = _hidden("something that appears by animation looks like an answer, and was left out")
APPEARS = _hidden("what appears by animation is shown from the start", "delete it if it gives an answer away")

DIAGRAM = _imported(
    "shapes, arrows or labels were redrawn as one picture",
    "compare it with the slide, and see that it can be read",
)
ONLY_A_PICTURE = _imported(
    "the slide is only a picture, so any words in it are not set as large text",
    "see that it can be read, or ask for the slides with their text",
)
CHART = _imported(
    "a chart is given as a table of its data", "see that the task can be done without the chart"
)
UNREAD_CHART = _imported("a chart could not be read, and was left out", "describe it, or add its data")
SMART_ART = _imported(
    "a SmartArt diagram is given as its text", "see that its order and links are still clear"
)
MEDIA = _imported("video or sound cannot be shown on paper", "play it for the learner, or describe it")
OBJECT = _imported(
    "an object from another program is shown only as its picture, if it has one that can be drawn",
    "compare the copy with the slide, and add what is missing",
)
LINKED_PICTURE = _imported("a picture is linked and not in the file, so it was left out", _ADD_IF_NEEDED)
UNREAD_PICTURE = _imported(
    "a picture that cannot be drawn (such as EMF, WMF or SVG, or a damaged one) was left out",
    "put it on the slide as a PNG picture, and try again",
)
EQUATION = _imported("an equation could not be read, and […] stands in its place", "type it into the copy")
SYMBOL = _imported(
    "a sign from a symbol font is not known, and � stands in its place", "type it into the copy"
)
STRUCK = _imported("words are crossed out", "see that the learner can tell", Priority.READING)
REPEATED_PICTURE = _imported(
    "a picture that is on most slides is shown only once", "see that no task needs it again", Priority.READING
)
DESIGN_PICTURE = _imported(
    "pictures in the slides' design were left out", "see that no task needs them", Priority.READING
)

# A conversion leaves a shape with one of these names where it has taken something out.
STANDS_FOR_HIDDEN, STANDS_FOR_LINKED, STANDS_FOR_MEDIA = (
    f"handoutkit-{kind}" for kind in ("hidden", "linked", "media")
)
STAND_INS = {STANDS_FOR_HIDDEN: HIDDEN_SHAPE, STANDS_FOR_LINKED: LINKED_PICTURE, STANDS_FOR_MEDIA: MEDIA}
