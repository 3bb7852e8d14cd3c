"""Someone else's sheet: its exercises, and the emphasis and colours that mean something."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.content.colour_codes import Hue
from handoutkit.content.cues import MARKS, Cue, label_of
from handoutkit.content.mentions import TextMentions
from handoutkit.layout.braille import losses
from handoutkit.layout.braille.cautions import check_line_numbers
from handoutkit.layout.doubts import Doubts
from handoutkit.layout.emphasis import MARKED
from handoutkit.layout.imports.banks import with_banks
from handoutkit.layout.imports.colours import ColourPlan, without_decoration
from handoutkit.layout.imports.emphasis import EmphasisPlan
from handoutkit.layout.imports.matching import with_matching
from handoutkit.layout.imports.paragraphs import Spot, is_word, paragraphs_of, rewritten
from handoutkit.layout.imports.shading import with_shading_as_highlights
from handoutkit.words import Words

_LONGEST_FALSE_HEADING = 40  # characters
_LOWEST_LEVEL = 3
_OFTEN_STRAY = {nodes.Emphasis.STRONG: "bold", nodes.Emphasis.STRESS: "italic"}  # on a stop or a bracket


class Prepared(NamedTuple):
    blocks: list[nodes.Prose]
    hues: Collection[Hue]  # to be told


def prepare(found: Sequence[nodes.Prose], language: str, words: Words, doubts: Doubts) -> Prepared:
    found, shaded = with_shading_as_highlights(found, language)
    blocks = without_decoration(found)
    mentions = TextMentions(((spot, spot.text) for spot in paragraphs_of(blocks)), language)
    emphasis = EmphasisPlan(blocks, mentions, is_all_bold=True)  # so bold goes where it is the usual type
    colours = ColourPlan(emphasis, mentions)
    hues = colours.cues.keys() if words.phrase("colours", "key") else set[Hue]()
    for spot in (*colours.unshown, *shaded):
        doubts.add(losses.COLOUR, losses.quoted(spot.text))
    if colours.cues and not hues:
        doubts.add(losses.COLOUR, "words in " + ", ".join(hue.name for hue in colours.cues))
    check_line_numbers(blocks, doubts)
    unasked = sum(kind.value for kind, name in _OFTEN_STRAY.items() if not mentions.of_emphasis(name))
    plainer = rewritten(emphasis.blocks, partial(_without_stray_emphasis, on_signs=nodes.Emphasis(unasked)))
    with_exercises = _with_listed_banks(list(with_matching(plainer)))
    return Prepared(list(_with_true_headings(with_exercises)), hues)


def _without_stray_emphasis(spot: Spot, on_signs: nodes.Emphasis) -> nodes.Inlines:
    """A question's number and marks are known by their place, and so need none."""

    def is_label(at: int, text: str) -> bool:
        is_number = not at and len(text.split()) == 1 and label_of(f"{text} ")
        return bool(is_number or (at == len(spot.inlines) - 1 and MARKS.fullmatch(text)))

    def plainer(at: int, words: nodes.Words) -> nodes.Words:
        if is_label(at, words.text.strip()):
            return replace(words, emphasis=words.emphasis & ~MARKED)
        return words if is_word(words) else replace(words, emphasis=words.emphasis & ~on_signs)

    return tuple(
        plainer(at, inline) if isinstance(inline, nodes.Words) and inline.emphasis else inline
        for at, inline in enumerate(spot.inlines)
    )


def _with_listed_banks(blocks: Sequence[nodes.Prose]) -> list[nodes.Prose]:
    """A bank may also be a list with bullets, which is tried as a table of one row under a plain label."""
    tried = list(blocks)
    for at, block in enumerate(blocks):
        if isinstance(block, nodes.ItemList) and (row := _as_one_row(block)):
            tried[at] = nodes.DataTable(((),) * len(row), (row,))
            label = blocks[at - 1] if at else None
            if isinstance(label, nodes.Heading) and Cue("text", nodes.plain_text(label.inlines)).announces:
                tried[at - 1] = nodes.Passage(label.inlines)
    originals = {id(new): old for new, old in zip(tried, blocks, strict=True)}
    done = with_banks(tried)
    return [
        block if isinstance(following, nodes.Exercise) else originals.get(id(block), block)
        for block, following in zip_longest(done, done[1:])
    ]


def _as_one_row(items: nodes.ItemList) -> tuple[nodes.Inlines, ...]:
    row = tuple(part.inlines for part, *rest in items.items if isinstance(part, nodes.Passage) and not rest)
    return row if items.start is None and not items.box and len(row) == len(items.items) else ()


def _with_true_headings(blocks: Sequence[nodes.Prose]) -> Iterator[nodes.Prose]:
    """A few words in bold on a line of their own, such as "Question 9", are one."""
    level = 1
    for block in blocks:
        level = block.level if isinstance(block, nodes.Heading) else level
        if isinstance(block, nodes.Passage) and _poses_as_heading(block):
            yield nodes.Heading(min(max(level, 1) + 1, _LOWEST_LEVEL), block.inlines)
        else:
            yield block


def _poses_as_heading(passage: nodes.Passage) -> bool:
    is_bold = all(isinstance(i, nodes.Words) and nodes.Emphasis.STRONG in i.emphasis for i in passage.inlines)
    if not is_bold or passage.kind != "text":
        return False
    text = nodes.plain_text(passage.inlines).strip()
    is_short = len(text) <= _LONGEST_FALSE_HEADING and "\n" not in text and "_" not in text
    return is_short and text[:1].isalpha() and not text.endswith((".", "?", "!")) and not label_of(text)
