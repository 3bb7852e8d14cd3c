"""Text files as Notepad, Excel and others save them."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from handoutkit.problems import HandoutError, file_problem

MEGABYTE = 1024 * 1024
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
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


def decode(data: bytes, path: Path) -> str:
    """The text of a file in Unicode or Windows-1252, tidied. Other code pages are not guessed at."""
    import chardet

    # chardet would take "BMX" at the start for a bitmap, and DOS's end-of-file mark for binary data.
    sample = data.lower().replace(b"\x1a", b" ")
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    with suppress(UnicodeDecodeError):
        if found and "\0" not in (text := data.decode(found)).rstrip("\0"):
            return tidy(text)
    raise HandoutError.of("this is not a text file, or it is damaged", "save it as UTF-8 text", path)


def tidy(text: str) -> str:
    """One kind of line end and space, composed accents, and nothing unprintable."""
    text = _NO_BREAK_SPACE.sub(" ", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))
