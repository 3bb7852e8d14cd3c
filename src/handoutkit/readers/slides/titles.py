"""A slide's title: its placeholder, or else large words at its top."""

from collections.abc import Sequence
from statistics import median

from handoutkit.content.cues import Cue
from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.items import Item

SMALLEST_TITLE = 20  # points
_LOWEST_TITLE = 0.22  # of the slide's height
_MOST_COVER_LINES = 3  # paragraphs, where the first slide has nothing else
_LONGEST_TITLE = 100  # characters


def title_among(items: Sequence[Item], slide: Box, is_first: bool) -> Item | None:
    texts = [item for item in items if item.text]
    if placed := [item for item in texts if item.is_title]:
        return placed[0]
    high = [item for item in texts if is_first or item.seen.y < slide.height * _LOWEST_TITLE]
    if not high:
        return None
    best = max(high, key=lambda item: (item.type_size, -item.seen.top))
    others = [item for item in texts if item is not best]
    is_bold = all(Emphasis.STRONG in word.look.emphasis for word in best.words)
    stands_out = not others or best.type_size > median(item.type_size for item in others)
    is_topmost = all(other.seen.top > best.seen.y for other in others)
    has_peer = any(i.type_size == best.type_size and i.seen.shared_height(best.seen) > 0 for i in others)
    written = [paragraph for paragraph in best.paragraphs if paragraph.words]
    is_phrase = (
        len(written) <= (_MOST_COVER_LINES if is_first and not others else 1)
        and not written[0].marker
        and len(best.text) <= _LONGEST_TITLE
    )
    is_phrase = is_phrase and any(map(str.isalpha, best.text)) and not Cue("text", best.text).has_gap
    is_large = best.type_size >= SMALLEST_TITLE and (stands_out or (is_bold and is_topmost))
    return best if is_phrase and is_large and not has_peer else None
