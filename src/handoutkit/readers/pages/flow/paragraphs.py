"""Lines gathered into paragraphs, also over columns and pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from handoutkit.content.nodes import Emphasis, Inlines, PageMark, Words
from handoutkit.readers.pages.flow.hyphens import with_line_added
from handoutkit.readers.pages.flow.joining import Joint, Seam, usual_spacing
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pages.pieces import Placed, Ruled
from handoutkit.readers.pages.text.inlines import merged
from handoutkit.readers.pages.text.lines import Line
from handoutkit.readers.pages.text.markers import Marker, marker_of, text_left

_SOFT_HYPHEN = "\xad"


@dataclass(eq=False)
class Paragraph:
    lines: list[Line]
    marker: Marker | None
    breaks: set[Line] = field(default_factory=set)  # lines that their author began

    @property
    def box(self) -> Box:
        """Of its last line."""
        return self.lines[-1].box

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def text_left(self) -> float:
        return text_left(self.lines[0], self.marker)

    @property
    def has_gap(self) -> bool:
        return any(line.has_gap for line in self.lines)

    @property
    def awaits_result(self) -> bool:
        """Whether it ends in an equals sign, other than as one of the signs to choose from."""
        return self.text.endswith("=") and not ("<" in self.text and ">" in self.text)

    def is_all(self, emphasis: Emphasis) -> bool:
        return all(line.is_all(emphasis) for line in self.lines)

    def inlines(self, spellings: frozenset[str] = frozenset()) -> Inlines:
        """`spellings` are the file's words, which tell whether a hyphen at a line's end is the word's own."""
        done = list(self.lines[0].inlines)
        for above, line in pairwise(self.lines):
            if line in self.breaks:
                done += (Words("\n"), *line.inlines)
            else:
                done[-1:] = with_line_added(done[-1], above, line, spellings)
        return merged(
            replace(i, text=i.text.replace(_SOFT_HYPHEN, "")) if isinstance(i, Words) else i for i in done
        )


Item = Paragraph | Placed | PageMark


def paragraphs_of(pieces: Sequence[Line | Placed | Ruled | PageMark]) -> list[Item | Ruled]:
    """A picture or box beside a paragraph, or a page's start within it, comes after it."""
    spacing = usual_spacing([piece for piece in pieces if isinstance(piece, Line)])
    items: list[Item | Ruled] = []
    in_text: Paragraph | None = None
    in_box: Paragraph | None = None
    lettered: Marker | None = None
    for piece in pieces:
        if not isinstance(piece, Line):
            items.append(piece)
            is_passed = isinstance(piece, PageMark) or (isinstance(piece, Placed) and piece.is_aside)
            in_text, in_box = in_text if is_passed else None, None
            continue
        marker, last = marker_of(piece, lettered), in_box if piece.is_aside else in_text
        if last and (joint := Seam(last.lines, last.marker, piece, marker).joint(spacing)):
            last.lines.append(piece)
            last.breaks.update([piece] if joint == Joint.BREAK else [])
        else:
            items.append(last := Paragraph([piece], marker))
            lettered = marker if marker and marker.is_letter else lettered
        in_text, in_box = (in_text, last) if piece.is_aside else (last, None)
    return items
