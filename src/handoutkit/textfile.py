"""Text files as Notepad, Excel and others save them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoutkit.advice import Advice, Control
from handoutkit.problems import HandoutError, Problem, file_problem

MEGABYTE = 1024 * 1024
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "Windows-1252"
# People name the standard, but Windows saves its own wider code page. Browsers read these names so too.
_AS_WINDOWS_SAVES = {
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
    "ascii": "cp1252",
    "iso8859-9": "cp1254",
    "iso8859-11": "cp874",
    "tis-620": "cp874",
}
_SAVE_OR_NAME = ("save it as UTF-8, or name its code page with ", Control.ENCODING)
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
# XML cannot hold the control characters; the rest are invisible and would hide a heading or a name.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


def read_bytes(path: Path, megabytes: int, kind: str) -> bytes:
    """A file's content, refused unread if it is over the limit for its kind."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error
    if len(data) > megabytes * MEGABYTE:
        raise HandoutError.of(f"this is over the limit of {megabytes} MB for {kind}", "make it smaller", path)
    return data


class Decoded(NamedTuple):
    text: str
    warnings: tuple[Problem, ...]


def decode(data: bytes, path: Path, encoding: str | None = None) -> Decoded:
    """The tidied text of a file in Unicode, or else in one code page: a short file's cannot be guessed."""
    import chardet

    code_page = encoding or _WESTERN
    # chardet would take "BMX" at the start for a bitmap, and DOS's end-of-file mark for binary data.
    sample = data.lower().replace(b"\x1a", b" ")
    try:
        codec = _AS_WINDOWS_SAVES.get(codecs.lookup(code_page).name, code_page)
        found = chardet.detect(
            sample,
            include_encodings=(*_UNICODE, codec),
            no_match_encoding=codec,
            max_bytes=len(data) + 1,
        )["encoding"]
    except (LookupError, ValueError) as error:
        advice = "use a name such as windows-1250, mac-roman or shift-jis"
        raise HandoutError.of(f'"{code_page}" is not a known code page', advice) from error
    with suppress(UnicodeDecodeError):
        if found and "\0" not in (text := data.decode(found)).rstrip("\0"):
            is_assumed = not (encoding or text.isascii() or codecs.lookup(found).name.startswith("utf"))
            return Decoded(tidy(text), (_assumed_western(path),) if is_assumed else ())
    message = f"this is not text in Unicode or {code_page}"
    raise HandoutError.of(message, Advice("if it is a text file, ", *_SAVE_OR_NAME), path)


def _assumed_western(path: Path) -> Problem:
    message = f"this is not Unicode, so it was read as {_WESTERN}"
    return Problem(message, Advice("if letters come out wrong, ", *_SAVE_OR_NAME), str(path))


def tidy(text: str) -> str:
    """One kind of line end and space, composed accents, and nothing unprintable."""
    text = _NO_BREAK_SPACE.sub(" ", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))
