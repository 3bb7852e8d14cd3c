"""What a font's name tells of its letters."""

import re
from contextlib import suppress
from ctypes import c_size_t, c_uint8, create_string_buffer
from io import BytesIO
from typing import NamedTuple

from PIL import ImageFont
from pypdfium2 import raw

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pdf.objects import Handle

# Those in capitals are TeX's.
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|-medi(?!um)|-bd)|^(CM|SF|EC)(SS)?(BX|B\d|SX|BI)|^CMMIB")
_ITALIC = re.compile(r"(?i:ital|obli|-it$|boldit)|^(CM|SF|EC)(BX)?(TI|SL)")
_MONOSPACED = re.compile(
    r"(?i:mono(?!type)|courier|consol|menlo|monaco|code|typewriter|nimbusmon)|^(CM|SF|EC)TT"
)
_MATHS = re.compile(r"(?i:math)|^CM(MI|SY|EX)|^MS[AB]M")
_BUILT_UP = re.compile(r"(?i:extension|mt-?extra|^(tx|px)ex|^LINE\d|^LCIRCLE|^XY)|^CMEX")
_NAMELESS = re.compile(r"[A-Z]{0,2}\d*")
_ITALIC_FLAG = 0x40
_LONGEST_NAME = 200  # bytes


class Font(NamedTuple):
    name: str
    emphasis: Emphasis
    is_built_up: bool  # its signs are parts of tall brackets, roots and diagrams


def read_font(handle: Handle) -> Font:
    name = _name(handle)
    is_italic = _ITALIC.search(name) or raw.FPDFFont_GetFlags(handle) & _ITALIC_FLAG
    emphasis = Emphasis.STRONG if _BOLD.search(name) else Emphasis.NONE
    emphasis |= Emphasis.STRESS if is_italic and not _MATHS.search(name) else Emphasis.NONE
    emphasis |= Emphasis.CODE if _MONOSPACED.search(name) else Emphasis.NONE
    return Font(name, emphasis, bool(_BUILT_UP.search(name)))


def _name(handle: Handle) -> str:
    """Windows' PDF printer calls its fonts F1, F2 and so on, but leaves their names inside them."""
    buffer = create_string_buffer(_LONGEST_NAME)
    raw.FPDFFont_GetBaseFontName(handle, buffer, _LONGEST_NAME)
    name, size = buffer.value.decode("latin-1").rpartition("+")[2], c_size_t()
    if _NAMELESS.fullmatch(name) and raw.FPDFFont_GetFontData(handle, None, 0, size) and size.value:
        data = (c_uint8 * size.value)()
        raw.FPDFFont_GetFontData(handle, data, size.value, size)
        with suppress(OSError):
            return "-".join(filter(None, ImageFont.truetype(BytesIO(bytes(data))).getname()))
    return name
