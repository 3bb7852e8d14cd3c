"""A second cue for each colour that carries meaning. The rule reports the colours that get none."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import plain_look
from handoutkit.adapting.restyle.keys import add_key, free_markings, in_words
from handoutkit.colours import BLACK, WHITE, Colours, contrast, is_vivid, luminance
from handoutkit.content.markings import BOLD, Marking, clash
from handoutkit.content.mentions import EQUALS, SWATCH
from handoutkit.estimate.colour_codes import Code, ColourCodes
from handoutkit.estimate.emphasis import emphasis_of, is_word
from handoutkit.estimate.grounds import ground_of
from handoutkit.estimate.mentions import Mentions
from handoutkit.office.formats import TextFormat
from handoutkit.office.markings import marked, marking_of
from handoutkit.office.model import Paragraph
from handoutkit.office.text import is_code
from handoutkit.rules.contrast import RULE
from handoutkit.rules.faults import Priority, Remedy

_CUED = RULE.fixed("gave each colour that carries meaning a line or box, and added a key")
_SHADES_LOST = RULE.review(
    "light and dark shades, or grey and black, now look alike",
    Remedy("if the task needs the difference, add a word or sign for it"),
    Priority.TASK,
)

_OTHER_SHADE = 2  # the contrast ratio past which two shades of a colour were meant to differ


def add_colour_cues(draft: Draft) -> Changes:
    """Bold is never a cue, so the key stays true if the file is made bold later."""
    stamp = draft.document.stamp
    if stamp and stamp.look == draft.variant.name:  # darkened colours could be judged differently
        return
    mentions = Mentions(draft.document)
    found = ColourCodes(mentions, draft.body_size, draft.variant.colours.ink)
    # On white paper, shaded cells look as they did. On any other, they can pass for the paper or the ink.
    codes = found.meaningful if draft.variant.colours == Colours() else found.with_shaded_cells()
    yield from _SHADES_LOST.at(p for code in codes if _has_shades(code) for p, _ in code.runs)
    if (grey := list(filter(_has_grey_words, mentions.paragraphs))) and mentions.of_grey():
        yield from _SHADES_LOST.at(grey)
    # In a column sum, a line would pass for the rule, and a box would push the digits out of line.
    if not codes or mentions.colour_keys or any(is_code(p) for code in codes for p, _ in code.runs):
        return
    if not (cues := _give_cues(codes, draft, mentions)):
        return
    places = [paragraph for code in cues for paragraph, _ in code.runs]
    needed = {*places, *(paragraph for code in cues for paragraph in code.mentions)}
    label, plain = draft.words.phrase("colours", "key"), plain_look(draft)
    pieces = [(label, plain)]
    for code, cue in cues.items():
        pieces += [("\n", plain), _entry(code, cue, draft)]
    add_key(draft, next(p for p in mentions.paragraphs if p in needed), pieces if label else pieces[2:])
    yield from _CUED.at(places)


def _has_shades(code: Code) -> bool:
    shades = {ground_of(r, p) if code.hue.is_ground else r.format.colour or BLACK for p, r in code.runs}
    return contrast(min(shades, key=luminance), max(shades, key=luminance)) > _OTHER_SHADE


def _has_grey_words(paragraph: Paragraph) -> bool:
    colours = (colour for run in paragraph.runs for colour in (run.format.colour, run.format.fill) if colour)
    return any(c != WHITE and not is_vivid(c) and contrast(c, BLACK) > _OTHER_SHADE for c in colours)


def _give_cues(codes: list[Code], draft: Draft, mentions: Mentions) -> dict[Code, Marking]:
    """Emphasis that all the words of a colour have, and that nothing names, was only part of that colour."""
    is_named = any(map(mentions.of_emphasis, ("italic", "bold", "underlined"))) or mentions.emphasis_keys
    replaceable = {
        run
        for code in codes
        if not is_named and len({emphasis_of(run) for _, run in code.runs if is_word(run)}) == 1
        for _, run in code.runs
    }
    others = (run for p in mentions.paragraphs for run in p.runs if is_word(run) and run not in replaceable)
    free = free_markings(draft, {emphasis_of(run) - BOLD for run in others}, mentions)
    cues: dict[Code, Marking] = {}
    for code in codes:
        runs = [run for _, run in code.runs if not run.is_equation]
        kept = {
            run: marking_of(run.format) & BOLD if run in replaceable else marking_of(run.format)
            for run in runs
        }
        cue = next((cue for cue in free if not any(clash(cue, own) for own in kept.values())), None)
        if cue and runs:
            free.remove(cue)
            cues[code] = cue
            replaceable -= set(runs)
            for run in runs:
                run.format = marked(run.format, kept[run] | cue)
    return cues


def _entry(code: Code, cue: Marking, draft: Draft) -> tuple[str, TextFormat]:
    """Such as "blue = underlined", in blue and underlined."""
    words, plain, example = draft.words, plain_look(draft), code.runs[0][1].format
    name, look = words.phrase("colours", code.called or code.hue.name), plain._replace(colour=example.colour)
    if code.hue.is_ground:
        name, look = words.say("colours", "highlighted", colour=name), plain._replace(fill=example.fill)
    return (name or SWATCH) + EQUALS + in_words(cue, words, draft), marked(look, marking_of(plain) | cue)
