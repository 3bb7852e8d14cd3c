"""How much work a document is, counted from the bytes of its XML before anything is built from them.

The unit is one short paragraph. `python benchmarks/budget.py` shows what files at the limits take.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from handoutkit.problems import HandoutError
from handoutkit.textfile import MEGABYTE

SPLIT_IT = "split it into smaller documents"


class Limit(NamedTuple):
    work: float = inf
    nodes: float = inf  # of XML, which take about 130 bytes of memory each


NO_LIMIT = Limit()
TO_ADAPT = Limit(75_000, 5_000_000)
TO_CHECK = Limit(170_000, 7_500_000)
MOST_TO_REFINE = 18_000  # for more work, adapting leaves out its slowest steps

_NODES_IN_AN_ATTRIBUTE = 2  # its name and its value

_BREAKS = {"tabs": 0.05, "line breaks": 0.13}  # with the work in each
_REFINED_BREAK = 1.5  # since the slow steps may make a paragraph or a cell of what follows it

# What there is, the work in each, and its tags in either format.
_TAGGED = (
    ("paragraphs", 0.33, "p h"),
    ("paragraphs", 0.6, "numPr list-item"),
    ("paragraphs", 1.2, "note"),
    ("paragraphs", -0.9, "comment"),  # most steps pass its paragraphs by
    ("changes of format", 0.25, "r span"),
    ("tabs", _BREAKS["tabs"], "tab"),
    ("line breaks", _BREAKS["line breaks"], "br line-break"),
    ("tables", 1, "tc table-cell"),
    ("tables", 0.5, "tr table-row"),
    ("tables", 2.5, "tbl table"),
    ("pictures and shapes", 1.4, "drawing pict object frame"),
    ("pictures and shapes", 2, "wsp rect line ellipse custom-shape"),
    ("pictures and shapes", 2, "txbxContent text-box"),
    ("links and bookmarks", 0.5, "hyperlink a"),
    ("links and bookmarks", 0.055, "bookmarkStart bookmark bookmark-start"),
    ("sections", 0.5, "sectPr section"),
    ("styles", 1.7, "style"),
)
_WRITING = 0.55  # more for a paragraph that is not empty
_WORD, _LETTER, _SPACE = 1 / 70, 1 / 400, 1 / 130

_WORK_OF_TAG = {tag.encode(): (name, work) for name, work, tags in _TAGGED for tag in tags.split()}
_TAG = re.compile(rb"<(?:[\w.-]++:)?+([\w-]*+)[^<>]*+>")
_END_OF_WRITING = re.compile(rb"</(?:(?<=[^>\s]</)|(?<=[^>\s] </)|(?<=:r></)|(?<=:span></))(?:\w++:)?+[ph]>")
_INDENT = re.compile(rb"\n[ \t]*")  # of the markup
_REPEATED_SPACES = re.compile(rb':c="(\d{1,4})')
_MOST_SPACES = 1000  # that are read from one such count
_IDEOGRAPH_STARTS = bytes(range(0xE3, 0xEA))  # in UTF-8; a line may break after each, as after a word
_UNREAD = re.compile(rb"<(mc:Fallback|office:binary-data|w:binData|w:fldData)\b[^>]*+(?<!/)>")
_AT_A_TIME = MEGABYTE  # so that counting stops soon after a limit is passed


class Workload:
    """That of the parts which have been read so far."""

    def __init__(self, most: Limit = NO_LIMIT) -> None:
        self._most, self.nodes = most, 0
        self._work: defaultdict[str, float] = defaultdict(float)

    @property
    def total(self) -> float:
        return sum(self._work.values())

    @property
    def to_refine(self) -> float:
        breaks = sum(self._work[name] / work for name, work in _BREAKS.items())
        return self.total + breaks * _REFINED_BREAK

    def add(self, xml: bytes) -> None:
        self.nodes += xml.count(b"<") - xml.count(b"</") + xml.count(b'="') * _NODES_IN_AN_ATTRIBUTE
        for piece in _pieces_to_read(xml):
            for name, work in _work_in(piece):
                self._work[name] += work
            if self.total > self._most.work:
                most_of_it = max(self._work, key=self._work.__getitem__)
                message = (
                    f"this is over the limit of {self._most.work:,} short paragraphs, or as much in "
                    f"other content, for an office file (most of it is {most_of_it})"
                )
                raise HandoutError.of(message, SPLIT_IT)
            if self.nodes > self._most.nodes:
                message = f"this is over the limit of {self._most.nodes:,} pieces of XML for an office file"
                raise HandoutError.of(message, SPLIT_IT)


def _pieces_to_read(xml: bytes) -> Iterator[bytes]:
    """Data that is stored as text, and the second copy of a shape, are passed over."""
    start = 0
    while start < len(xml):
        unread = _UNREAD.search(xml, start, start + _AT_A_TIME)
        stop = unread.start() if unread else start + _AT_A_TIME
        yield xml[start:stop]
        start = max(xml.find(b"</" + unread[1], stop), unread.end()) if unread else stop


def _work_in(xml: bytes) -> Iterator[tuple[str, float]]:
    texts_and_tags = _TAG.split(xml)
    for tag, count in Counter(texts_and_tags[1::2]).items():
        if tag in _WORK_OF_TAG:
            name, work = _WORK_OF_TAG[tag]
            yield name, work * count
    yield "paragraphs", len(_END_OF_WRITING.findall(xml)) * _WRITING
    text = _INDENT.sub(b" ", b"\v".join(texts_and_tags[::2]))
    words = text.split()
    letters = b"".join(words)
    ideographs = len(letters) - len(letters.translate(None, _IDEOGRAPH_STARTS))
    yield "text", (len(words) + ideographs) * _WORD + len(letters) * _LETTER
    repeated = sum(min(int(count), _MOST_SPACES) for count in _REPEATED_SPACES.findall(xml))
    yield "text", (text.count(b"  ") * 2 + repeated) * _SPACE
