"""The markings that emphasis and colours share, and the lines that explain them to the learner."""

from collections.abc import Collection, Sequence

from handoutkit.adapting.draft import Draft
from handoutkit.adapting.reflow.editing import add_plain_paragraph, set_break_before
from handoutkit.content.markings import BOXED, DOUBLE, UNDERLINED, Marking, unused_markings
from handoutkit.estimate.mentions import Mentions
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Block, Cell, Label, Paragraph
from handoutkit.office.text import is_heading
from handoutkit.words import Words

_SAMPLE = "Abc"  # shows a marking that we have no words for


def free_markings(draft: Draft, used: Collection[Marking], mentions: Mentions) -> list[Marking]:
    box = BOXED if draft.document.can_box_text else BOXED | UNDERLINED
    return unused_markings(used, box, bool(mentions.of_emphasis("underlined")))


def in_words(marking: Marking, words: Words, draft: Draft) -> str:
    """What a key calls a marking. The key also sets these words in it."""
    names: list[str] = [name for name in ("bold", "underlined", "double", "boxed") if name in marking]
    if "boxed" in marking and not draft.document.can_box_text:
        names = ["between_lines", *(marking & DOUBLE)]
    phrases = [words.phrase("emphasis", name) for name in names]
    return " + ".join(phrases) if all(phrases) else _SAMPLE


def add_key(draft: Draft, needed_at: Paragraph, pieces: Sequence[tuple[str, TextFormat]]) -> Paragraph:
    """Add a line of these pieces just before the place where it is needed, and on its page."""
    block = _outermost(needed_at)
    if block.flow.kind != "body":  # a note has no room for it
        block = next(iter(draft.document.blocks))
    follows = isinstance(block, Paragraph) and (is_heading(block) or block.text.lstrip(" ").startswith("\f"))
    key = add_plain_paragraph(draft, block.flow, block if follows else block.previous)
    for text, look in reversed(pieces):
        if text:
            draft.document.prefix(key, text, look)
    starts_page = block.format.break_before and not follows
    key.format = key.format._replace(keep_with_next=True, whole=True, break_before=starts_page)
    if starts_page:
        set_break_before(block, False)
    return key


def _outermost(block: Block) -> Block:
    owner = block.flow.owner
    if isinstance(owner, Label):
        return _outermost(owner.drawing.paragraph)
    return _outermost(owner.table) if isinstance(owner, Cell) else block
