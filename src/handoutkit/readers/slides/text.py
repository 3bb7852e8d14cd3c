"""A shape's paragraphs, with the looks, bullets and numbers that they inherit."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from handoutkit.content.nodes import Emphasis
from handoutkit.numerals import BULLET, LAST_ROMAN, Counting, Numerals
from handoutkit.office.docx.names import MC, A, M, R
from handoutkit.office.xml import PERCENT, Element, attribute, find, number
from handoutkit.readers.slides.equations import as_typed
from handoutkit.readers.slides.items import Look, Marker, Paragraph, Piece
from handoutkit.readers.slides.markup import Part, children, first, is_on, length, share, stated
from handoutkit.readers.slides.palette import FILLS, Paint, Palette
from handoutkit.readers.slides.symbols import UNKNOWN, in_unicode
from handoutkit.typography.fonts import is_monospace
from handoutkit.typography.lines import BLANK

_USUAL_SIZE = 18  # points
_DEEPEST_LEVEL, _LAST_LETTER = 8, 26
_PIECE = re.compile(r"\n|[^\S\n]+|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+")  # a line may end after any ideograph
_BREAKS = re.compile("_x000[BD]_|[\r\u2028\u2029\x85]")
_LINK = re.compile("https?://|mailto:", re.IGNORECASE)
_ALIGNS = {"ctr": 0.5, "r": 1}
_COUNTINGS: dict[str, Counting] = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_PUNCTUATION = {"ParenBoth": ("(", ")"), "ParenR": ("", ")"), "Plain": ("", "")}
_OWN_ALPHABETS = {"hebrew2Minus": "אבגדהוזחטי", "circleNum": "①②③④⑤⑥⑦⑧⑨⑩", "arabic1Minus": "أبتثجحخدذر"}
_OWN_ALPHABETS |= {"arabic2Minus": "أبجدهوزحطي"}


class TextStyle(NamedTuple):
    """What a shape's text inherits, the nearest first."""

    lists: Sequence[Element | None]  # of styles for each level
    defaults: Sequence[Element | None]  # the same, but the shape's own `paint` goes before these
    paint: Paint | None
    palette: Palette
    part: Part
    scale: float = 1  # by which the text has been shrunk to fit


def read_paragraphs(body: Element | None, style: TextStyle) -> list[Paragraph]:
    counts: dict[int, tuple[tuple[str, int], int]] = {}
    return [_paragraph(element, style, counts) for element in children(body, A.p)]


def is_blank(piece: Piece) -> bool:
    """Whether it was typed to be written on: underscores, dots or an underlined space."""
    if piece.text.isspace():
        return piece.is_wide_space and Emphasis.UNDERLINED in piece.look.emphasis
    return piece.maths is None and (not piece.text.strip("_") or bool(BLANK.fullmatch(piece.text)))


def _paragraph(
    element: Element, style: TextStyle, counts: dict[int, tuple[tuple[str, int], int]]
) -> Paragraph:
    own = find(element, A.pPr)
    level = max(0, min(int(number(stated([own], "lvl"))), _DEEPEST_LEVEL))
    near, far = (
        [found for styles in lists if (found := find(styles, A[f"lvl{level + 1}pPr"])) is not None]
        for lists in (style.lists, style.defaults)
    )
    looks = _Looks([find(e, A.defRPr) for e in (own, *near)], [find(e, A.defRPr) for e in far], style)
    formats = [own, *near, *far]
    pieces = [piece for child in children(element) for piece in _pieces(child, looks)]
    size = max((piece.look.size for piece in pieces), default=0) or looks.of(find(element, A.endParaRPr)).size
    paragraph = Paragraph(pieces, size, level, align=_ALIGNS.get(stated(formats, "algn") or "", 0))
    paragraph.indent = length(stated(formats, "marL"))
    paragraph.line_spacing = _spacing(first(formats, A.lnSpc), size) / size or 1
    paragraph.space_around = sum(_spacing(first(formats, side), size) for side in (A.spcBef, A.spcAft))
    if paragraph.words:
        paragraph.marker = _marker(formats, level, counts)
    return paragraph


def _spacing(spacing: Element | None, size: float) -> float:
    return (
        share(attribute(spacing, A.spcPct, "val")) * size
        + number(attribute(spacing, A.spcPts, "val")) / PERCENT
    )


def _marker(
    formats: Sequence[Element | None], level: int, counts: dict[int, tuple[tuple[str, int], int]]
) -> Marker | None:
    """`counts` has each level's way of counting and its last number. Any other paragraph ends the count."""
    kind, count = counts.get(level, (None, 0))
    for ended in [other for other in counts if other >= level]:
        del counts[ended]
    bullet = first(formats, A.buNone, A.buChar, A.buAutoNum, A.buBlip)
    if bullet is None or bullet.tag == A.buNone:
        return None
    if bullet.tag != A.buAutoNum:
        font = stated([first(formats, A.buFont, A.buFontTx)], "typeface") or ""
        return Marker(in_unicode(bullet.get("char", BULLET), font).replace(UNKNOWN, BULLET))
    scheme, start = bullet.get("type", ""), max(int(number(bullet.get("startAt"), 1)), 1)
    count = count + 1 if kind == (scheme, start) else start
    counts[level] = (scheme, start), count
    return _numbered(scheme, count)


def _numbered(scheme: str, count: int) -> Marker:
    counting: Counting = next(
        (counting for name, counting in _COUNTINGS.items() if scheme.startswith(name)), "1"
    )
    before, after = next((marks for name, marks in _PUNCTUATION.items() if scheme.endswith(name)), ("", "."))
    alphabet = next((letters for name, letters in _OWN_ALPHABETS.items() if scheme.startswith(name)), "")
    if count <= len(alphabet):
        return Marker(alphabet[count - 1] + after)
    if counting in "aA" and count > _LAST_LETTER:  # PowerPoint goes on with aa, bb
        rounds, letter = divmod(count - 1, _LAST_LETTER)
        return Marker(before + chr(ord(counting) + letter) * min(rounds + 1, _LAST_LETTER) + after)
    return Marker("", count, Numerals(counting if count <= LAST_ROMAN else "1", before, after))


class _Looks(NamedTuple):
    near: Sequence[Element | None]
    far: Sequence[Element | None]
    style: TextStyle

    def of(self, own: Element | None) -> Look:
        formats = [e for e in (own, *self.near, *self.far) if e is not None]
        palette = self.style.palette
        font = palette.font(stated([first(formats, A.latin)], "typeface") or "+mn")
        rise, underline = share(stated(formats, "baseline")), stated(formats, "u")
        kinds = {
            Emphasis.STRONG: is_on(stated(formats, "b")),
            Emphasis.STRESS: is_on(stated(formats, "i")),
            Emphasis.UNDERLINED: underline not in (None, "none"),
            Emphasis.RAISED: rise > 0,
            Emphasis.LOWERED: rise < 0,
            Emphasis.CODE: is_monospace(font),
        }
        click, marker_pen = find(own, A.hlinkClick), palette.colour(first(formats, A.highlight))
        return Look(
            max(number(stated(formats, "sz"), _USUAL_SIZE * PERCENT) * self.style.scale, 1) / PERCENT,
            self._paint(own) if click is None else Paint(palette.named("hlink")),
            Emphasis(sum(kind.value for kind, is_so in kinds.items() if is_so)),
            font,
            self._address(click),
            marker_pen.colour if marker_pen else "",
            is_struck=stated(formats, "strike") not in (None, "noStrike"),
            has_own_colour=click is None and first([own, *self.near[:1]], *FILLS) is not None,
            is_outlined=palette.fill(first([first(formats, A.ln)], *FILLS)) is not None,
        )

    def _paint(self, own: Element | None) -> Paint | None:
        palette, fill = self.style.palette, first([own, *self.near], *FILLS)
        if fill is None and (self.style.paint or (fill := first(self.far, *FILLS)) is None):
            return self.style.paint or Paint(palette.named("tx1"))
        return (
            Paint(palette.named("tx1"), 0)
            if fill is not None and fill.tag == A.noFill
            else palette.fill(fill)
        )

    def _address(self, click: Element | None) -> str:
        link = self.style.part.rels.get(stated([click], R.id))
        return str(link.target_ref) if link and link.is_external and _LINK.match(link.target_ref) else ""


def _pieces(element: Element, looks: _Looks) -> Iterator[Piece]:
    own = find(element, A.rPr)
    if element.tag == A.br:
        yield Piece("\n", looks.of(own))
    elif element.tag in (A.r, A.fld):
        look, typed = looks.of(own), _BREAKS.sub("\n", element.findtext(A.t) or "")
        text = in_unicode(typed, look.font, attribute(own, A.sym, "typeface") or "")
        yield from (Piece(piece, look) for piece in _PIECE.findall(text))
    elif element.tag == MC.AlternateContent:
        yield from (piece for child in children(find(element, MC.Choice)) for piece in _pieces(child, looks))
    else:
        for index, maths in enumerate(map(deepcopy, element.iter(M.oMath))):
            letters = tuple((run, looks.of(find(run, A.rPr))) for run in maths.iter(M.r))
            look = letters[0][1] if letters else looks.of(None)
            if index:
                yield Piece("\n", look)
            yield Piece(as_typed(maths), look, maths, letters)
