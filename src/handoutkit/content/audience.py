"""Parting the keys from what players see. It happens here alone, so that no format can leak an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from handoutkit.content.nodes import (
    Content,
    ContentBlock,
    Emphasis,
    Heading,
    ItemList,
    Keyed,
    Passage,
    Prose,
    TitledPage,
    Words,
)
from handoutkit.content.symbols import our_passage, our_words
from handoutkit.marks import Audience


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
    guidance: list[Passage | None] = []
    keys: list[ContentBlock] = []
    for page in (*content.player_pages, *content.teacher_pages):
        questions = [block for block in page.blocks if isinstance(block, Keyed)]
        for number, question in enumerate(questions, 1):
            which = our_words(f", number {number}") if len(questions) > 1 else ()
            keys += [Heading(2, (*page.title, *which)), *question.key]
            guidance.append(question.how_to_mark)
    if keys:
        yield TitledPage(our_words("Answer key"), (*filter(None, dict.fromkeys(guidance)), *keys))
