"""The liblouis library, through ctypes. It has no wheel, so it comes from the system."""

import ctypes
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from ctypes.util import find_library
from functools import cache
from threading import Lock

from handoutkit.advice import Advice, OutsideStep
from handoutkit.problems import HandoutError

VARIABLE = "HANDOUTKIT_LIBLOUIS"
UNCONTRACTED = 0x1000  # a typeform, like those of emphasis

_USUAL_FILES = {
    "win32": ("liblouis.dll",),
    "darwin": ("/opt/homebrew/lib/liblouis.dylib", "/usr/local/lib/liblouis.dylib"),
}.get(sys.platform, ("liblouis.so.20",))
_AS_UNICODE_CELLS, _WITHOUT_UNDEFINED = 4 | 64, 128  # modes of translation
_LOG_OFF = 60000
_CELLS_PER_CHARACTER, _SPARE_CELLS = 4, 64  # the room that a first try gives
_MOST_CELLS_PER_CHARACTER = 64


class Liblouis:
    def __init__(self, file: str) -> None:
        if sys.platform == "win32":
            self._library = ctypes.WinDLL(file)
        else:
            self._library = ctypes.CDLL(file)
        self._library.lou_setLogLevel(_LOG_OFF)
        self._library.lou_getTypeformForEmphClass.restype = ctypes.c_ushort
        self._width: int = self._library.lou_charSize()  # bytes; builds differ
        self._encoding = f"utf-{8 * self._width}-{sys.byteorder[0]}e"
        self._lock = Lock()  # it keeps its buffers in globals

    def has_table(self, table: str) -> bool:
        with self._lock:
            return bool(self._library.lou_checkTable(os.fsencode(table)))

    def typeform(self, table: str, emphasis: str) -> int:
        """For "italic", "bold" or "underline". It is 0 if the table has no such thing."""
        with self._lock:
            return int(self._library.lou_getTypeformForEmphClass(os.fsencode(table), emphasis.encode()))

    def translate(
        self, table: str, text: str, typeforms: Sequence[int] = (), *, skips_undefined: bool = True
    ) -> str:
        """`typeforms` has one for each character, or none."""
        if not text:
            return ""
        data = text.encode(self._encoding, "surrogatepass")
        length = len(data) // self._width
        if typeforms and length > len(text):  # a narrow build takes some characters in two halves
            typeforms = [f for c, f in zip(text, typeforms, strict=True) for _ in range(1 + (c > "\uffff"))]
        mode = _AS_UNICODE_CELLS | _WITHOUT_UNDEFINED * skips_undefined
        for per_character in (_CELLS_PER_CHARACTER, _MOST_CELLS_PER_CHARACTER):
            # ctypes makes a new type for each size, so there are few sizes.
            room = 1 << (length * per_character + _SPARE_CELLS).bit_length()
            read, written = ctypes.c_int(length), ctypes.c_int(room)
            cells = ctypes.create_string_buffer(room * self._width)
            forms = (ctypes.c_ushort * room)(*typeforms) if typeforms else None  # it writes to these too
            arguments = data, ctypes.byref(read), cells, ctypes.byref(written), forms, None, mode
            with self._lock:
                is_done = self._library.lou_translateString(os.fsencode(table), *arguments)
            # Short of room it stops early, and says nothing. With ample room it has only dropped the rest.
            is_whole = read.value >= length or per_character == _MOST_CELLS_PER_CHARACTER
            if is_done and written.value < room - _SPARE_CELLS // 2 and is_whole:
                return ctypes.string_at(cells, written.value * self._width).decode(self._encoding)
        raise HandoutError.of(f'liblouis could not translate with the table "{table}"', "try another table")


def require_liblouis() -> None:
    """Raises an error that says how to get it, so that a job can stop before it writes anything."""
    liblouis()


def liblouis() -> Liblouis:
    return _load(os.environ.get(VARIABLE, ""))


@cache
def _load(chosen: str) -> Liblouis:
    if chosen:
        try:
            return Liblouis(chosen)
        except (OSError, AttributeError) as error:
            message = f'braille needs liblouis, but {VARIABLE} names "{chosen}", which is not that library'
            raise HandoutError.of(
                message, Advice("correct or unset it. To get liblouis, ", OutsideStep.GET_LIBLOUIS)
            ) from error
    for file in _USUAL_FILES:
        with suppress(OSError):
            return Liblouis(file)
    if found := find_library("liblouis" if sys.platform == "win32" else "louis"):  # slow, so it comes last
        with suppress(OSError):
            return Liblouis(found)
    raise HandoutError.of("braille needs liblouis, which is not installed", Advice(OutsideStep.GET_LIBLOUIS))
