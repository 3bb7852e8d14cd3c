"""The reading that stands above a word. LibreOffice sets it by a named style, or else at half size."""

from hashlib import sha256

from lxml import etree

from handoutkit.office.model import Run
from handoutkit.office.odt.names import STYLE, TEXT
from handoutkit.office.odt.styles import Chain, Styles
from handoutkit.office.odt.text_format import resolve_text, stated_text, write_text_format
from handoutkit.office.xml import Element

_WRITTEN = ("size", "font", "font_asian", "bold", "colour", "hidden")
_NAME_DIGITS = 6


def reading_styles(reading: Element, styles: Styles, around: Chain) -> Chain:
    own = styles.chain_of(reading, "text")
    if "size" in stated_text(styles, own):
        return own
    half = etree.Element(STYLE.style)
    write_text_format(half, {"size": resolve_text(styles, around).size / 2}, styles)
    return (*own, half)


def write_reading(reading: Element, run: Run, styles: Styles) -> None:
    """Readings that look the same share a style."""
    if run.format != run.was:
        look = {name: getattr(run.format, name) for name in _WRITTEN}
        name = "Reading" + sha256(repr(look).encode()).hexdigest()[:_NAME_DIGITS]
        write_text_format(styles.add_named("text", name), look, styles)
        reading.set(TEXT.style_name, name)
