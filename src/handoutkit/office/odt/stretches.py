"""Stretches of text. They lie loose between elements, so one must be wrapped before it can be styled."""

import re
from dataclasses import dataclass, field

from handoutkit.office.odt.names import TEXT
from handoutkit.office.odt.styles import Chain
from handoutkit.office.xml import Element, add, number

WHITE_SPACE = {TEXT.s: " ", TEXT.tab: "\t", TEXT.line_break: "\n", TEXT.soft_page_break: ""}
_MOST_SPACES = 1000  # that one text:s element may stand for
_COLLAPSED = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")


@dataclass
class Stretch:
    """The text in `parent` that follows `lead`, or else one whole element such as a field."""

    parent: Element
    spans: Chain  # the styles of the spans and links around it
    lead: Element | None = None
    spaces: list[Element] = field(default_factory=list)
    whole: Element | None = None

    @property
    def text(self) -> str:
        text = _collapse(self.parent.text if self.lead is None else self.lead.tail)
        for space in self.spaces:
            count = min(int(number(space.get(TEXT.c), 1)), _MOST_SPACES)
            text += WHITE_SPACE[str(space.tag)] * count + _collapse(space.tail)
        return text

    def own_span(self) -> Element:
        """A span that holds this and nothing else. Call this for later stretches first."""
        parent = self.parent
        if self.whole is not None:
            span = parent.makeelement(TEXT.span)
            span.tail, self.whole.tail = self.whole.tail, None
            self.whole.addprevious(span)
            span.append(self.whole)
            return span
        if parent.tag == TEXT.span and self.lead is None and len(parent) == len(self.spaces):
            return parent
        span = parent.makeelement(TEXT.span)
        if self.lead is None:
            span.text, parent.text = parent.text, None
            parent.insert(0, span)
        else:
            span.text, self.lead.tail = self.lead.tail, None
            self.lead.addnext(span)
        span.extend(self.spaces)
        return span


def write_text(span: Element, text: str) -> None:
    """Replace a span's text. Spaces at either end or in a row become elements, or ODF would drop them."""
    span[:], span.text = [], None
    last = None
    for piece in re.findall(r"[^ \t\n]+(?: [^ \t\n]+)*| +|[\t\n]", text):
        if piece in ("\t", "\n"):
            last = add(span, TEXT.tab if piece == "\t" else TEXT.line_break)
        elif piece.startswith(" "):
            last = add(span, TEXT.s, {TEXT.c: str(len(piece))})
        elif last is not None:
            last.tail = piece
        else:
            span.text = piece


def _collapse(text: str | None) -> str:
    if not text or (text.isprintable() and "  " not in text):  # as most are, so it pays to ask
        return text or ""
    return _COLLAPSED.sub(" ", text)
