"""Parting the keys from what players see. It happens here alone, so that no format can leak an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from handoutkit.content.cues import label_of
from handoutkit.content.nodes import (
    Content,
    ContentBlock,
    Emphasis,
    Heading,
    Inlines,
    ItemList,
    Keyed,
    Passage,
    Picture,
    Prose,
    TitledPage,
    Words,
    plain_text,
)
from handoutkit.content.symbols import our_passage, our_words
from handoutkit.marks import Audience

_FURTHEST_QUESTION = 6  # blocks above its exercise
_LONGEST_LABEL = 20  # characters


@dataclass(frozen=True)
class AudiencePart:
    """All that one audience may see. A layout is given nothing else."""

    audience: Audience
    title: str
    language: str
    opening: tuple[Prose, ...]  # stands above the first page's heading
    pages: tuple[TitledPage, ...]


def part_for(audience: Audience, content: Content) -> AudiencePart:
    opening: list[Prose] = [Heading(0, (Words(content.title),))]
    if audience == "players":
        pages = [_without_keys(page) for page in content.player_pages]
    else:
        opening += _for_the_teacher(content.facts)
        pages = [*map(_without_keys, content.teacher_pages), *_answer_key(content)] or [_NO_NOTES]
    return AudiencePart(audience, content.title, content.language, tuple(opening), tuple(pages))


_NO_NOTES = TitledPage(our_words("Notes"), (our_passage("This activity has no notes or answers."),))


def _without_keys(page: TitledPage) -> TitledPage:
    blocks = (block.question if isinstance(block, Keyed) else block for block in page.blocks)
    return replace(page, blocks=tuple(blocks))


def _for_the_teacher(facts: Sequence[tuple[str, str]]) -> Iterator[Prose]:
    yield our_passage("Teacher's notes. Keep them apart from the player pages.")
    lines = [(*our_words(f"{key.capitalize()}: ", Emphasis.STRONG), Words(value)) for key, value in facts]
    if lines:
        yield ItemList(None, tuple((Passage(line),) for line in lines))


def _answer_key(content: Content) -> Iterator[TitledPage]:
    pages = (*content.player_pages, *content.teacher_pages)
    guidance = (block.how_to_mark for page in pages for block in page.blocks if isinstance(block, Keyed))
    if keys := [block for page in pages for block in _keys_of(page)]:
        yield TitledPage(our_words("Answer key"), (*filter(None, dict.fromkeys(guidance)), *keys))


def _keys_of(page: TitledPage) -> Iterator[ContentBlock]:
    questions = [(index, block) for index, block in enumerate(page.blocks) if isinstance(block, Keyed)]
    is_headed = False
    for number, (index, question) in enumerate(questions, 1):
        if not question.name:
            which = our_words(f", number {number}") if len(questions) > 1 else ()
            yield Heading(2, (*page.title, *which))
        else:
            yield from () if is_headed else [Heading(2, page.title)]
            # A number of ours could be taken for one of the page's own.
            yield from _asked(page.blocks[max(index - _FURTHEST_QUESTION, 0) : index]) or [
                Heading(3, our_words(question.name))
            ]
        is_headed = bool(question.name)
        yield from question.key


def _asked(before: Sequence[ContentBlock]) -> list[Prose]:
    """The last words above an exercise, and the heading or number that they stand under."""
    own = takewhile(lambda block: not isinstance(block, Keyed), reversed(before))
    worded = list(filter(None, map(_last_words, own)))
    label = next(filter(_is_label, worded), None)
    return list(dict.fromkeys(filter(None, (label, *worded[:1]))))


def _last_words(block: ContentBlock) -> Prose | None:
    match block:
        case Heading(_, inlines):
            return Heading(3, inlines)
        case Passage(inlines, "text") if plain_text(inlines).strip():
            return Passage(_in_words(inlines))
        case ItemList(int(start), [*earlier, [Passage(inlines), *_]]):
            return replace(block, start=start + len(earlier), items=((Passage(_in_words(inlines)),),))
    return None


def _is_label(block: Prose) -> bool:
    """A heading, a numbered item, or a line such as "Question 9"."""
    text = plain_text(block.inlines) if isinstance(block, Passage) else ""
    return not text or (len(text) <= _LONGEST_LABEL and any(map(str.isdigit, text))) or bool(label_of(text))


def _in_words(inlines: Inlines) -> Inlines:
    return tuple(inline for inline in inlines if not isinstance(inline, Picture))
