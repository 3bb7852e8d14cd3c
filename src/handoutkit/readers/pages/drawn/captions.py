"""Pictures in a row, each with its own letter, name or line to write on. Each must keep its own."""

from collections.abc import Sequence

from handoutkit.content.nodes import DataTable, Gap, Inlines, Passage, Picture, Prose
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pages.pieces import Piece, Placed, Ruled, placed_over
from handoutkit.readers.pages.text.inlines import with_spaces_between
from handoutkit.readers.pages.text.lines import Line
from handoutkit.readers.pages.text.markers import is_only_a_marker

# In ems.
_TO_A_CAPTION, _TO_ITS_NEXT_LINE, _TO_A_LETTER = 3.0, 0.9, 1.5
LARGEST_IN_A_TABLE = 11

_MOST_LINES = 3
_ROOM_TO_WRITE = Gap(12)

Caption = list[Line | Ruled]


def with_captions(pieces: Sequence[Piece], page_width: float, size: float) -> list[Piece]:
    pictures = [piece for piece in pieces if isinstance(piece, Placed) and piece.is_picture]
    left = list(pieces)
    for picture in pictures:
        picture.orders = picture.orders or _orders_under(picture.box, pieces, size)
    for row in clusters(
        pictures, lambda p: Box(0, p.box.y - p.box.height / 4, page_width, p.box.y + p.box.height / 4)
    ):
        row.sort(key=lambda picture: picture.box.left)
        texts = [piece for piece in left if isinstance(piece, Line | Ruled)]
        captions = [_caption(picture, row, texts, size) for picture in row] if len(row) > 1 else [[]]
        if all(captions):
            own: list[Piece] = [*row, *(line for caption in captions for line in caption)]
            left = [piece for piece in left if piece not in own]
            left.append(placed_over(own, _paired(row, captions, size)))
    return left


def _orders_under(picture: Box, pieces: Sequence[Piece], size: float) -> list[int]:
    """A picture has no place in the file's order of words, so it takes that of its caption."""
    under = picture._replace(top=picture.bottom).grown(size * _TO_A_CAPTION)
    lines = [p for p in pieces if isinstance(p, Line) and p.box.y > picture.bottom and under.holds(p.box)]
    return min(lines, key=lambda line: line.baseline).orders[:1] if lines else []


def _caption(picture: Placed, row: Sequence[Placed], texts: Sequence[Line | Ruled], size: float) -> Caption:
    box, floor = picture.box, max(other.box.bottom for other in row)
    own = [
        t for t in texts if [other for other in row if other.box.shared_width(t.box) > 0] in ([picture], [])
    ]
    corner = box.grown(size * _TO_A_LETTER)
    caption: Caption = [
        t
        for t in own
        if isinstance(t, Line)
        and is_only_a_marker(t)
        and corner.meets(t.box)
        and t.box.y < box.bottom
        and t.box.x < box.right
    ]
    reach = floor + size * _TO_A_CAPTION
    for text in sorted(
        (t for t in texts if t.box.y > box.bottom and t.box.shared_width(box) > 0), key=lambda t: t.box.top
    ):
        if text.box.top > reach or text not in own or text in caption:
            break
        caption.append(text)
        reach = text.box.bottom + size * _TO_ITS_NEXT_LINE
    return list(caption) if len(caption) <= _MOST_LINES else []


def _paired(row: Sequence[Placed], captions: Sequence[Caption], size: float) -> list[Prose]:
    """Small ones go down a table, with their words beside them."""
    texts = list(map(_inlines, captions))
    shown = [block.inlines for picture in row for block in picture.blocks if isinstance(block, Passage)]
    is_small = all(max(picture.box.width, picture.box.height) < size * LARGEST_IN_A_TABLE for picture in row)
    if is_small and all(isinstance(inlines[0], Picture) for inlines in shown):
        return [DataTable(((), ()), tuple(zip(shown, texts, strict=True)))]
    blocks: list[Prose] = []
    for picture, caption, text in zip(row, captions, texts, strict=True):
        is_above = caption[0].box.y < picture.box.bottom
        blocks += [Passage(text), *picture.blocks] if is_above else [*picture.blocks, Passage(text)]
    return blocks


def _inlines(caption: Caption) -> Inlines:
    return with_spaces_between(
        line.inlines if isinstance(line, Line) else (_ROOM_TO_WRITE,) for line in caption
    )
