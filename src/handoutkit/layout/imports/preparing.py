"""From what a reader found to what is set, with the looks of its emphasis and colours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.content.mentions import TextMentions
from handoutkit.layout.doubts import Doubt
from handoutkit.layout.emphasis import Looks
from handoutkit.layout.imports.banks import with_banks
from handoutkit.layout.imports.colours import ColourPlan, without_decoration
from handoutkit.layout.imports.emphasis import EmphasisPlan
from handoutkit.layout.imports.matching import with_matching
from handoutkit.layout.imports.paragraphs import Spot, paragraphs_of
from handoutkit.layout.imports.shading import with_shading_as_highlights
from handoutkit.layout.imports.tidying import tidied
from handoutkit.layout.imports.true_sizes import with_true_sizes
from handoutkit.problems import excerpt
from handoutkit.variant import Variant
from handoutkit.words import Words

_ADD_A_SIGN = "if the task needs the difference, add a word or sign for it"
_COLOUR_LOST = Doubt("contrast", "colour may carry meaning here, and it is not printed", _ADD_A_SIGN)
_ALIKE = Doubt(
    "emphasis", "there are too many kinds of emphasis to keep apart, so two now look alike", _ADD_A_SIGN
)
_UNEXPLAINED = Doubt(
    "emphasis",
    "emphasis looks different now, and no line in this language says so",
    "if a question speaks of italics, bold or underlining, reword it",
)


class Prepared(NamedTuple):
    blocks: tuple[nodes.Prose, ...]
    looks: Looks
    doubts: list[tuple[Doubt, str]]  # each with its place


def prepare(found: Sequence[nodes.Prose], variant: Variant, language: str, words: Words) -> Prepared:
    found, shaded = with_shading_as_highlights(found, language)
    blocks = without_decoration(with_true_sizes(tidied(found)))
    mentions = TextMentions(((spot, spot.text) for spot in paragraphs_of(blocks)), language)
    emphasis = EmphasisPlan(blocks, mentions, variant.bold)
    colours = ColourPlan(emphasis, mentions)
    keys = list(colours.keys(words))
    doubts = [
        *_at(_COLOUR_LOST, [*colours.unshown, *shaded]),
        *_at(_ALIKE, emphasis.places_of(emphasis.alike)),
        *_at(
            _UNEXPLAINED,
            ()
            if mentions.is_understood and words.phrase("emphasis", "changed")
            else emphasis.places_changed(),
        ),
    ]
    if keys and not words.phrase("colours", "key"):
        names = ", ".join(hue.name + " background" * hue.is_ground for hue in colours.cues)
        message = "lines stand for the colours, but their key cannot name them in this language"
        doubts.append(
            (Doubt("contrast", message, f"type their names in it, in this order: {names}"), "the key")
        )
    explained = _with_notes(emphasis.blocks, [*emphasis.notes(words), *keys])
    return Prepared(
        tuple(with_banks(list(with_matching(list(explained))))),
        Looks(emphasis.markings, colours.cues),
        doubts,
    )


def _at(doubt: Doubt, spots: Iterable[Spot]) -> Iterator[tuple[Doubt, str]]:
    return ((doubt, f'"{excerpt(" ".join(spot.text.split()))}"') for spot in spots)


def _with_notes(
    blocks: Sequence[nodes.Prose], notes: Iterable[tuple[int, nodes.Passage]]
) -> Iterator[nodes.Prose]:
    """Each stands above its block, or under it if that is a heading. None parts a question from its table."""
    above = defaultdict(list)
    for index, note in notes:
        is_material = isinstance(blocks[index], nodes.DataTable | nodes.ItemList)
        has_question = is_material and index > 0 and isinstance(blocks[index - 1], nodes.Passage)
        is_heading = isinstance(blocks[index], nodes.Heading) and index + 1 < len(blocks)
        above[index - has_question + is_heading].append(note)
    for index, block in enumerate(blocks):
        yield from (*above[index], block)
