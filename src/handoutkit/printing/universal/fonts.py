"""Each font is embedded, and says which characters its glyphs stand for (7.21)."""

import re

from pikepdf import Dictionary, Name, Object, Pdf

_PROGRAMS = {"/TrueType": "/FontFile2", "/Type1": "/FontFile"}  # the kinds that are known, and their data
_SYMBOLIC = 4  # the flag of a font that has codes of its own

_ENTRY = re.compile(rb"<(\w\w)> <((?:\w{4})+)>")  # in LibreOffice's map from codes to characters
_MAP_END = b"endcmap"
_WORD_JOINER = b"2060"  # which is neither seen nor spoken
_FORBIDDEN = {b"0000", b"FEFF", b"FFFE"}


def mend(pdf: Pdf) -> None:
    """LibreOffice maps no character to a glyph that only stretches or completes others, as in Arabic."""
    for font in _fonts(pdf):
        if _is_known(font) and (codes := _unmapped(font)):
            entries = b"".join(b"1 beginbfchar\n<%02X> <%s>\nendbfchar\n" % (c, _WORD_JOINER) for c in codes)
            font.ToUnicode.write(font.ToUnicode.read_bytes().replace(_MAP_END, entries + _MAP_END))


def conform(pdf: Pdf) -> bool:
    return all(
        _is_known(font) and not _unmapped(font) and not _maps_to_forbidden(font) for font in _fonts(pdf)
    )


def _fonts(pdf: Pdf) -> list[Object]:
    return [item for item in pdf.objects if isinstance(item, Dictionary) and item.get("/Type") == Name.Font]


def _is_known(font: Object) -> bool:
    """Whether it is a subset as LibreOffice embeds them, with the widths and glyphs of the font itself."""
    facts = font.get("/FontDescriptor", Dictionary())
    return (
        _PROGRAMS.get(str(font.Subtype)) in set(facts.keys())
        and bool(int(facts.Flags) & _SYMBOLIC)
        and "/CharSet" not in facts
        and "/Encoding" not in font
        and "/ToUnicode" in font
        and b"beginbfrange" not in font.ToUnicode.read_bytes()
    )


def _characters(font: Object) -> dict[int, bytes]:
    return {int(code, 16): text.upper() for code, text in _ENTRY.findall(font.ToUnicode.read_bytes())}


def _unmapped(font: Object) -> list[int]:
    """Code 0 is not for use."""
    return sorted(set(range(1, int(font.LastChar) + 1)) - _characters(font).keys())


def _maps_to_forbidden(font: Object) -> bool:
    return any(
        unit in _FORBIDDEN for text in _characters(font).values() for unit in re.findall(b"....", text)
    )
