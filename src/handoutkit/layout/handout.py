"""An activity laid out for its players, or for their teacher."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from handoutkit.activity import model
from handoutkit.activity.symbols import our_words
from handoutkit.document import Block, Document, PageSetup, Paragraph
from handoutkit.layout import measure
from handoutkit.layout.answers import answer_pages
from handoutkit.layout.flow import Flow
from handoutkit.layout.frame import Frame
from handoutkit.layout.grids import as_grid
from handoutkit.layout.keeping import kept_with_next
from handoutkit.layout.piece_sizes import PieceSizes
from handoutkit.layout.placing import Placed, Placer
from handoutkit.layout.prose import set_prose
from handoutkit.layout.scripts import choose_languages
from handoutkit.layout.text import Typesetter
from handoutkit.paper import Paper
from handoutkit.variant import Variant

TEACHER_SUFFIX = " (teacher)"
SHAPES_EXPLAINED = "A circle stands for 0, and a square for 1."
_LONGEST_INTRODUCTION = 0.2  # of a page, for a paragraph that stays with the list or table under it


@dataclass(frozen=True)
class Layout:
    document: Document
    pieces: tuple[Placed, ...]
    frame: Frame


def lay_out_for_players(activity: model.Activity, variant: Variant, paper: Paper) -> Layout:
    """Only the title and the player pages are looked at, so nothing else can reach a player."""
    pages = activity.player_pages
    frame = _frame(activity, pages, variant, paper, for_teacher=False)
    opening = [model.Heading(0, (model.Words(activity.title),))]
    return _lay_out(activity.title, opening, pages, frame, each_on_new_page=True)


def lay_out_for_teacher(activity: model.Activity, variant: Variant, paper: Paper) -> Layout:
    pages = (*activity.teacher_pages, *answer_pages(activity))
    frame = _frame(activity, pages, variant, paper, for_teacher=True)
    facts = tuple(
        (model.Paragraph((*our_words(f"{key.capitalize()}: ", strong=True), model.Words(value))),)
        for key, value in activity.facts
    )
    opening: list[model.Prose] = [
        model.Heading(0, (model.Words(activity.title),)),
        model.Paragraph(our_words("Teacher's notes. Keep them apart from the player pages.")),
        *([model.ItemList(None, facts)] if facts else []),
    ]
    pages = pages or (
        model.Page(
            our_words("Notes"), (model.Paragraph(our_words("This activity has no notes or answers.")),)
        ),
    )
    return _lay_out(activity.title + TEACHER_SUFFIX, opening, pages, frame, each_on_new_page=False)


def lay_out_note(title: str, pages: Sequence[model.Page], variant: Variant, paper: Paper) -> Layout:
    """A document of handoutkit's own, such as a cover note."""
    note = model.Activity("", title, "en-GB", (), tuple(pages), ())
    frame = _frame(note, pages, variant, paper, for_teacher=False)
    return _lay_out(title, [model.Heading(0, our_words(title))], pages, frame, each_on_new_page=False)


def _frame(
    activity: model.Activity, pages: Sequence[model.Page], variant: Variant, paper: Paper, for_teacher: bool
) -> Frame:
    inlines = [i for page in pages for i in (*page.title, *model.inlines_in(page.blocks))]
    own_words = (i.text for i in inlines if isinstance(i, model.Words) and not i.ours)
    text = Typesetter(variant, *choose_languages(activity.language, " ".join([activity.title, *own_words])))
    has_legend = variant.shapes and any(isinstance(i, model.Symbol | model.Shape) for i in inlines)
    return Frame(activity.title, text, paper, for_teacher, has_legend)


def _lay_out(
    title: str,
    opening: Sequence[model.Prose],
    pages: Sequence[model.Page],
    frame: Frame,
    each_on_new_page: bool,
) -> Layout:
    pages = [replace(page, blocks=tuple(map(_without_answer, page.blocks))) for page in pages]
    explained = [kept_with_next(frame.text.ours(SHAPES_EXPLAINED, frame.styles.body))] if frame.header else []
    cut_outs = [block for page in pages for block in page.blocks if isinstance(block, model.CutOuts)]
    sizes = PieceSizes(pages, cut_outs, frame, [*set_prose(opening, frame, frame.upright), *explained])
    flow = Flow(frame.upright)
    pieces: list[Placed] = []
    for number, page in enumerate(pages):
        blocks = (model.Heading(1, page.title), *page.blocks)
        setup, runs = _set_runs([opening if number == 0 else (), *_runs(blocks)], frame)
        has_pieces = any(isinstance(run, _Piece) for run in runs)
        if each_on_new_page or (has_pieces and number > 0) or flow.is_full or setup != flow.page:
            flow.start_page(setup)
        placer = Placer(page.title, flow, frame)
        for index, run in enumerate(runs):
            if isinstance(run, model.Grid):
                if flow.is_full:
                    flow.start_page(setup)
                pieces += placer.grid(run, sizes.grid_look(run))
            elif isinstance(run, model.CutOuts):
                pieces += placer.cut_outs(run.labels, sizes.decks[run.kind])
            else:
                _add_prose([*run, *explained] if number == index == 0 else run, setup, placer)
    return Layout(frame.document(title, flow.sections()), tuple(pieces), frame)


def _without_answer(block: model.Block) -> model.Block:
    return as_grid(block.clues) if isinstance(block, model.Puzzle) else block


_Piece = model.Grid | model.CutOuts


def _runs(blocks: Iterable[model.Block]) -> Iterable[Sequence[model.Prose] | _Piece]:
    """Each piece, and each stretch of prose between them."""
    for is_piece, run in groupby(blocks, lambda block: isinstance(block, _Piece)):
        if is_piece:
            yield from (block for block in run if isinstance(block, _Piece))
        else:
            yield [block for block in run if isinstance(block, model.Prose)]


def _set_runs(
    runs: Sequence[Sequence[model.Prose] | _Piece], frame: Frame
) -> tuple[PageSetup, list[list[Block] | _Piece]]:
    """The page turns only for a word that is wider than it."""
    for page in (frame.upright, frame.turned):
        done = [run if isinstance(run, _Piece) else list(set_prose(run, frame, page)) for run in runs]
        prose = (block for run in done if isinstance(run, list) for block in run)
        if not (too_wide := list(measure.words_wider_than(prose, page.body_width))):
            break
    frame.warn_of_wide_words(too_wide)
    return page, done


def _add_prose(blocks: Sequence[Block], page: PageSetup, placer: Placer) -> None:
    flow = placer.flow
    if blocks and (flow.is_full or flow.page != page):
        flow.start_page(page)
        if not (isinstance(blocks[0], Paragraph) and placer.frame.styles.is_heading(blocks[0].style)):
            flow.add([placer.captions.continued()])
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        introduces = following and not isinstance(following, Paragraph)
        is_short = (
            introduces and measure.height([block], page.body_width) < page.body_height * _LONGEST_INTRODUCTION
        )
        flow.add([kept_with_next(block) if is_short and isinstance(block, Paragraph) else block])
