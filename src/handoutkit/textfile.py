"""Text files as Notepad, Excel and others save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from handoutkit.problems import HandoutError, file_problem

MEGABYTE = 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    """The text of a file in any usual encoding, tidied."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text.rstrip("\0") or text == "\0":
        raise HandoutError.of("this is not a text file, or it is damaged", "save it as UTF-8 text", path)
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end and space, composed accents, and nothing unprintable."""
    text = _NO_BREAK_SPACE.sub(" ", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > min(len(data), 2000) / 8 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
