"""Within a block: emphasis, gaps, maths, code, links and pictures. What only looks like them is text."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from urllib.parse import quote, unquote

from markdown_it.common.normalize_url import normalizeLink
from markdown_it.common.utils import unescapeAll

from handoutkit.content.nodes import Emphasis, Gap, Inline, Inlines, Words, plain_text
from handoutkit.content.symbols import split_symbols
from handoutkit.problems import excerpt
from handoutkit.readers.activity.delimiters import STRESS_MARK, STRONG_MARK, Pairing, Run
from handoutkit.readers.activity.dollars import OPENING, maths_at, read_equation
from handoutkit.readers.activity.line_breaks import BREAK, WRAP
from handoutkit.readers.activity.list_markers import with_options_apart
from handoutkit.readers.activity.picture_files import name_on_disk
from handoutkit.readers.activity.pictures import read_picture
from handoutkit.readers.activity.raised import raised_at
from handoutkit.readers.activity.source import ActivityFile

ANSWER_START, ANSWER_END = "\2", "\3"  # stand round a word that a key fills in; no file can hold them

_IN_BRACKETS = r"(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+"
_IN_PARENTHESES = r"<[^<>]*+>[^()]*+|(?:\\[()]|[^()]|\([^()]*+\))*+"
_PICTURE_FILE = r"[^\[\]\n\r]{1,255}?\.(?i:png|jpe?g|gif|bmp|tiff?|webp|avif|svg|hei[cf])"
_TITLE = r"""\s(?:"[^"]*"|'[^']*'|“[^“”]*”)"""
_ESCAPE = r"(?P<backslash>\\[!-/:-@\[-`{-~\n\r])"
# A picture's name may have spaces and brackets in it, as it has in the folder.
_PICTURE = (
    rf"(?P<picture>!\[(?P<alt>{_IN_BRACKETS})\](?: (?=\({_PICTURE_FILE}\)))?"
    rf"\((?P<file>{_PICTURE_FILE}[>\"”]?(?:{_TITLE})? *|{_IN_PARENTHESES})\))"
)
_MATHS = rf"(?P<dollar>{OPENING})|(?P<raised>~|\^(?!\{{))"
_LABEL_MARKUP = re.compile(f"{_MATHS}|{_ESCAPE}|{_PICTURE}", re.DOTALL)
_MARKUP = re.compile(
    rf"(?P<run>\*+|_+)|{_MATHS}|{_ESCAPE}|(?P<ticks>`+)|{_PICTURE}"
    rf"|(?P<answer>[{ANSWER_START}{ANSWER_END}])|(?P<link>\[(?P<words>{_IN_BRACKETS})\]\((?P<target>{_IN_PARENTHESES})\))"
    r"|<(?P<address>(?i:[a-z]{2,9}://|mailto:)[^\s<>]++|[\w.+-]++@[\w.-]++)>"
    r"|(?P<formula>(?:\\[a-z]++|\^)(?:\{[^{}*`]*+\})++)"
    r"|(?P<bare>https?://[^\s<>*\\`\[\]]*[^\W_])",
    re.DOTALL,
)
_MAY_BE_MARKUP = re.compile(rf"[*_\\`\[<^~${ANSWER_START}{ANSWER_END}]")
_MORE_ON_THE_LINE = re.compile(rf"[ {WRAP}]*+(?=[^{BREAK}.,;:?!])")
_NO_ANSWER_MARKS = str.maketrans("", "", ANSWER_START + ANSWER_END)
_GAP = re.compile("(_{3,})")
_AFTER_APOSTROPHE = re.compile(r"`[^\W\d_]++(?!`)")
_TICKS = re.compile("`+")
_TITLE_AT_END = re.compile(rf"(?:{_TITLE})\Z")
_ADDRESS = re.compile(r"[a-z]{2}:|^#[^\W\d]|\.[a-z]{2}|^\.*/[a-z]|[a-z]{2}/", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://.|mailto:.", re.IGNORECASE)
# Words in which a backslash escapes nothing: C:\My files\*.txt, \\server, and any with one before a letter.
_PATH = re.compile(
    r"\b[A-Za-z]:\\(?!\\)\S*+(?:(?: [^\s\\]++){1,2}\\\S*+)*+"
    r"|(?<!\S)(?=\S*?(?<!\\)(?:\\[\w/](?<!_)|(?<=\w)\\\*\.[a-z*])|\\\\[^\W_]{3})\S++"
    r"""|(?<=")\\(?="(?!\w))|(?<=')\\(?='(?!\w))|(?<=\()\\(?=\)(?!\)))"""
)
_EMPHASES = ((Emphasis.NONE, Emphasis.STRESS), (Emphasis.STRONG, Emphasis.STRONG | Emphasis.STRESS))
_TEXTS_REMEMBERED = 4096  # a large table has the same few in cell after cell
_ONE_LINE = str.maketrans({WRAP: " ", BREAK: " "})
_PLAIN_SPACES = str.maketrans({WRAP: " ", "\t": " "})


@dataclass(frozen=True, slots=True)
class _Link:
    """What follows it goes to this address, until the next."""

    address: str = ""


_Piece = str | Run | _Link | Inline  # a str is plain text, and Words are kept as they are


def read_inlines(text: str, source: ActivityFile, line: int, expects_gaps: bool = False) -> Inlines:
    """With `expects_gaps`, the page asks for missing letters."""
    if not _MAY_BE_MARKUP.search(text):
        return _plain(text)
    return _inlines(_Scanner(text, source, line, expects_gaps).pieces(_MARKUP))


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def _plain(text: str, emphasis: Emphasis = Emphasis.NONE, link: str = "") -> Inlines:
    return split_symbols(Words(_spaced(text), emphasis, link))


def read_label(text: str, source: ActivityFile, line: int) -> Inlines:
    """A card's label is as typed, apart from braces, gaps, maths and pictures."""
    return _inlines(_Scanner(text, source, line, expects_gaps=False).pieces(_LABEL_MARKUP))


class _Scanner:
    """Goes through a text once, from left to right."""

    def __init__(self, text: str, source: ActivityFile, line: int, expects_gaps: bool) -> None:
        self.text, self.source, self.expects_gaps = text, source, expects_gaps
        self.pairing = Pairing(text, expects_gaps)
        self.position = 0
        self._first_line = self._line = line
        self._counted_to = 0

    def pieces(self, markup: re.Pattern[str]) -> list[_Piece]:
        pieces: list[_Piece] = []
        done = 0
        while found := markup.search(self.text, self.position):
            self.position = found.end()
            if (made := self._read(found)) is not None:
                pieces += (self.text[done : found.start()], *made)
                done = self.position
        self._warn_of_doubts()
        return [*pieces, self.text[done:]]

    def _warn_of_doubts(self) -> None:
        self._line, self._counted_to = self._first_line, 0
        for start, end in self.pairing.doubts:
            typed = excerpt(self.text[start:end].translate(_ONE_LINE))
            message = f'the underscores in "{typed}" stress the words, and are not printed'
            self.source.warn(self._line_at(start), message, r"write \_ for a gap, or *words* for stress")

    def _read(self, found: re.Match[str]) -> Sequence[_Piece] | None:
        """None if it stays as typed."""
        match found.lastgroup:
            case "run":
                return (run,) if (run := self.pairing.add(*found.span())) else None
            case "backslash":
                return self._escape(found)
            case "ticks":
                return self._code(found)
            case "picture":
                return self._picture(found)
            case "link":
                return self._link(found)
            case "dollar":
                return self._maths(found)
            case "raised":
                return self._raised(found.start())
            case "answer":
                opens, closes = ((STRONG_MARK,), ()) if found[0] == ANSWER_START else ((), (STRONG_MARK,))
                return (Run("", *found.span(), unused=0, is_inside=False, closes=closes, opens=opens),)
            case "formula":  # the braces in \frac{1}{2} hold no symbols
                self._warn_of_bare_maths(found)
                return (Words(found[0].translate(_ONE_LINE)),)
            case "address":
                address = found["address"]
                return _linked([Words(address)], address if ":" in address else f"mailto:{address}")
        return None

    def _maths(self, opening: re.Match[str]) -> Sequence[_Piece] | None:
        start = opening.start()
        if not (maths := maths_at(self.text, start)):
            return None if opening[0] == "$" else self._escape(opening)
        self.position = start + len(maths.typed)
        equation = read_equation(maths, self.source, self._line_at(start))
        return self._on_own_line(equation, start) if maths.has_own_line else (equation,)

    def _on_own_line(self, equation: Inline, start: int) -> Sequence[_Piece]:
        """It may have been typed on one already. A full stop after it stays with it."""
        pieces: list[_Piece] = (
            [equation] if start == 0 or self.text[start - 1] == BREAK else [BREAK, equation]
        )
        if following := _MORE_ON_THE_LINE.match(self.text, self.position):
            self.position = following.end()
            pieces.append(BREAK)
        return pieces

    def _raised(self, start: int) -> Sequence[_Piece] | None:
        if not (words := raised_at(self.text, start)):
            return None
        self.position = start + len(words.text) + len("^^")
        return (words,)

    def _warn_of_bare_maths(self, found: re.Match[str]) -> None:
        if found[0].startswith(("\\frac", "\\dfrac", "\\sqrt")):
            message = f'"{excerpt(found[0])}" is printed as it was typed, and not as maths'
            advice = "put a dollar on each side of the maths, with no space inside"
            self.source.warn(self._line_at(found.start()), message, advice)

    def _escape(self, found: re.Match[str]) -> Sequence[_Piece] | None:
        if found.start() in self._in_paths:
            return None
        return (Words(found[0][1].replace(WRAP, BREAK)),)

    def _code(self, found: re.Match[str]) -> Sequence[_Piece] | None:
        start, end = found.span()
        is_apostrophe = self.text[start - 1 : start].isalpha() and _AFTER_APOSTROPHE.match(self.text, start)
        closers = self._ticks[end - start]
        while closers and closers[0] < end:
            closers.popleft()
        if is_apostrophe or not closers:
            return None
        code = self.text[end : closers[0]].translate(_ONE_LINE)
        self.position = closers[0] + end - start
        is_padded = code[0] == code[-1] == " " and code.strip()
        return (Words(code[1:-1] if is_padded else code, Emphasis.CODE),)

    def _picture(self, found: re.Match[str]) -> Sequence[_Piece]:
        line = self._line_at(found.start())
        described = _Scanner(found["alt"], self.source, line, self.expects_gaps).pieces(_MARKUP)
        as_typed = (Words(piece) if isinstance(piece, str) else piece for piece in described)  # braces too
        alt = plain_text(_styled(as_typed)).translate(_ONE_LINE)
        name = name_on_disk(_target(found["file"]).strip('"“”'), self.source.path.parent)
        return (picture,) if (picture := read_picture(quote(name), alt, self.source, line)) else ()

    def _link(self, found: re.Match[str]) -> Sequence[_Piece] | None:
        address = unescapeAll(_target(found["target"]))
        has_spaces = len(address.split()) > 1 and "<" not in found["target"]
        if has_spaces or not _ADDRESS.search(address):  # as in [2 + 3](4)
            self.position = found.start() + 1
            return None
        words = _Scanner(found["words"], self.source, self._line_at(found.start()), self.expects_gaps)
        return _linked(words.pieces(_MARKUP) if found["words"] else [Words(address)], address)

    def _line_at(self, position: int) -> int:
        self._line += sum(self.text.count(end, self._counted_to, position) for end in (BREAK, WRAP))
        self._counted_to = position
        return self._line

    @cached_property
    def _in_paths(self) -> set[int]:
        return {
            at for path in _PATH.finditer(self.text) for at in range(*path.span()) if self.text[at] == "\\"
        }

    @cached_property
    def _ticks(self) -> dict[int, deque[int]]:
        """Where the runs of backticks of each length start."""
        starts: dict[int, deque[int]] = defaultdict(deque)
        for run in _TICKS.finditer(self.text):
            starts[len(run[0])].append(run.start())
        return starts


def _target(typed: str) -> str:
    """Without the title that Markdown allows after it, or the angle brackets round it."""
    target = _TITLE_AT_END.sub("", typed.strip().translate(_ONE_LINE)).strip()
    return target[1:-1] if target.startswith("<") and target.endswith(">") else target


def _linked(words: list[_Piece], address: str) -> list[_Piece]:
    if _WEB_ADDRESS.match(address):
        return [_Link(normalizeLink(address)), *words, _Link()]
    # No reader could follow it, so it is spelt out.
    return [*words, Words(f" ({unquote(address) if unquote(address).isprintable() else address})")]


def _spaced(text: str) -> str:
    return (with_options_apart(text) if "  " in text or "\t" in text else text).translate(_PLAIN_SPACES)


def _inlines(pieces: Iterable[_Piece]) -> Inlines:
    """Neighbours that look alike become one."""
    inlines: list[Inline] = []
    for look, alike in groupby(_styled(pieces), lambda i: isinstance(i, Words) and (i.emphasis, i.link)):
        parts = list(alike)
        inlines += [Words(plain_text(parts), *look)] if look and len(parts) > 1 else parts
    return tuple(part for inline in inlines for part in _with_gaps(inline))


def _with_gaps(inline: Inline) -> Iterator[Inline]:
    if not isinstance(inline, Words):
        yield inline
        return
    is_as_typed = inline.link or Emphasis.CODE in inline.emphasis
    text = without_answer_marks(inline.text)
    for index, part in enumerate([text] if is_as_typed else _GAP.split(text)):
        if index % 2:
            yield Gap(len(part))
        elif part:
            yield inline if part == inline.text else replace(inline, text=part)


def without_answer_marks(text: str) -> str:
    """For what is kept as typed, such as code."""
    return text.translate(_NO_ANSWER_MARKS) if ANSWER_START in text or ANSWER_END in text else text


def _styled(pieces: Iterable[_Piece]) -> Iterator[Inline]:
    link, emphasis = "", Emphasis.NONE
    open_marks = {STRESS_MARK: 0, STRONG_MARK: 0}
    for piece in pieces:
        match piece:
            case str():
                if piece:
                    yield from _plain(piece, emphasis, link)
            case Run():
                for mark in piece.closes:
                    open_marks[mark] -= 1
                if piece.unused:
                    yield Words(piece.mark * piece.unused, _emphasis(open_marks), link)
                for mark in piece.opens:
                    open_marks[mark] += 1
                emphasis = _emphasis(open_marks)
            case _Link():
                link = piece.address
            case Words():
                yield Words(piece.text, emphasis | piece.emphasis, link)
            case _:
                yield piece


def _emphasis(open_marks: dict[int, int]) -> Emphasis:
    return _EMPHASES[open_marks[STRONG_MARK] > 0][open_marks[STRESS_MARK] > 0]
