"""Text that was typed in a symbol font, in Unicode."""

from handoutkit.readers.symbol_fonts import is_dingbat_font, symbol_shown

UNKNOWN = "�"


def in_unicode(text: str, font: str, symbol_font: str = "") -> str:
    """`symbol_font` is only for characters in the private area."""
    has_no_letters = is_dingbat_font(font) or font.casefold() == "symbol"

    def shown(character: str) -> str:
        if "\uf020" <= character <= "\uf0ff":
            return " " if character == "\uf020" else symbol_shown(character, symbol_font or font) or UNKNOWN
        if has_no_letters and character <= "\xff" and not character.isspace():
            return symbol_shown(character, font) or UNKNOWN
        return character

    return text if text.isascii() and not has_no_letters else "".join(map(shown, text))
