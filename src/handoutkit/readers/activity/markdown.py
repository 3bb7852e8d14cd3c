"""The Markdown that activity files use, and its inline text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from handoutkit.content.cues import has_option_label
from handoutkit.content.nodes import Emphasis, Inline, Inlines, Words
from handoutkit.content.symbols import split_symbols
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.pictures import read_picture
from handoutkit.readers.activity.source import ActivityFile

# The parser drops what lies deeper without a word, so our own limit must come first. A list takes two levels.
_PARSER_DEPTH = 2 * DEEPEST_NESTING + 10
_WIDE_GAP = re.compile(r"[ \t]{2,}|\t")
_WEB_ADDRESS = re.compile(r"https?://.|mailto:.", re.IGNORECASE)


@cache
def parser() -> MarkdownIt:
    """HTML, entities and link definitions stay as typed: as Markdown, they would make words vanish."""
    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": _PARSER_DEPTH})
    markdown.enable("table").disable(["entity", "reference", "text_join"])
    markdown.inline.ruler.before("emphasis", "times", _times_sign)
    return markdown


@cache
def _label_parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(["image", "escape"]).disable("text_join")


def read_line(text: str, source: ActivityFile, line: int) -> Inlines:
    return read_inlines(parser().parseInline(text)[0], source, line)


def read_label(text: str, source: ActivityFile, line: int) -> Inlines:
    """A card's label is as typed, apart from braces and pictures."""
    return read_inlines(_label_parser().parseInline(text)[0], source, line)


def read_inlines(token: Token, source: ActivityFile, line: int) -> Inlines:
    return tuple(_inlines(token.children or [], source, line))


def _inlines(tokens: Sequence[Token], source: ActivityFile, line: int) -> Iterator[Inline]:
    address = link = ""
    kinds = [Emphasis.NONE]  # in effect at each depth
    for token, following in zip_longest(tokens, tokens[1:]):
        emphasis = kinds[-1]
        match token.type:
            case "em_open" | "strong_open":
                kinds.append(emphasis | (Emphasis.STRESS if token.type == "em_open" else Emphasis.STRONG))
            case "em_close" | "strong_close":
                kinds.pop()
            case "link_open":
                address = str(token.attrs["href"])
                link = address if _WEB_ADDRESS.match(address) else ""
            case "link_close":
                if address and not link:  # no reader could follow it, so it is spelt out
                    yield Words(
                        f" ({unquote(address)})" if unquote(address).isprintable() else f" ({address})"
                    )
                link = ""
            case "softbreak" | "hardbreak":
                line += 1
                ends_line = token.type == "hardbreak" or (following and has_option_label(following.content))
                yield Words("\n" if ends_line else " ", emphasis, link=link)
            case "image":
                alt = "".join(
                    child.content or " " * ("break" in child.type) for child in token.children or []
                )
                if picture := read_picture(str(token.attrs["src"]), alt, source, line):
                    yield picture
            case "code_inline":
                yield Words(token.content, emphasis | Emphasis.CODE, link=link)
            case _:
                text = _WIDE_GAP.sub(_break_before_option, token.content).replace("\t", " ")
                yield from split_symbols(Words(text, emphasis, link=link))


def _break_before_option(gap: re.Match[str]) -> str:
    """Options that were set out in columns go one to a line."""
    return "\n" if has_option_label(gap.string[gap.end() :]) else gap[0]


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The stars in 2*3*4 are sums, not emphasis."""
    at = state.pos
    if state.src[at] != "*" or not (
        state.src[at - 1 : at].isdigit() and state.src[at + 1 : at + 2].isdigit()
    ):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True
