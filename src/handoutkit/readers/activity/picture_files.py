"""Finding a picture's file by the name that was typed, and naming the formats that cannot be read."""

import os
import re
from contextlib import suppress
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll

from handoutkit.problems import HandoutError
from handoutkit.textfile import tidy

_SIGNATURE_BYTES = 2048  # enough to get past the comments at the start of an SVG file
_UNREAD_FORMATS = {
    "a HEIC photo": rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{4,24}avi[fs]))",
    "an AVIF picture": rb"....ftyp.{0,28}avi[fs]",
    "a camera's raw photo": rb"....ftypcrx|FUJIFILM",
    "a video": rb"....ftyp|\x1aE\xdf\xa3",
    "an SVG drawing": rb".*<svg\b",
    "a PDF document": rb"%PDF",
    "an EPS drawing": rb"%!PS|\xc5\xd0\xd3\xc6",
    "a WMF drawing": rb"\xd7\xcd\xc6\x9a|\x01\0\x09\0",
    "an EMF drawing": rb"\x01\0\0\0.{36} EMF",
    "a JPEG XL picture": rb"\xff\x0a|....JXL ",
    "a JPEG 2000 picture": rb"....jP  |\xff\x4f\xff\x51",
    "a Photoshop picture": rb"8BPS",
    "an icon": rb"\0\0\x01\0",
    "a web page": rb"(?i)\s*<(?:!doctype )?html",
}


def name_on_disk(typed: str, folder: Path) -> str:
    """The name may be escaped as in Markdown or on the web, or be just as it is in the folder."""
    names = [name.replace("\\", "/") for name in (unquote(unescapeAll(typed)), typed)]
    wanted = Path(names[0])
    # What lies outside the folder is not looked for. It may even be on another computer.
    if any(Path(name).anchor or normpath(name).startswith(f"..{os.sep}") for name in names):
        return names[0]
    with suppress(OSError, ValueError):  # no file can have this name
        if found := next((name for name in names if (folder / name).is_file()), None):
            return found
        # A Mac puts no-break spaces and separate accents into names, which the activity's text has lost.
        for path in sorted((folder / wanted.parent).iterdir()):
            if tidy(path.name) == wanted.name:
                return wanted.with_name(path.name).as_posix()
    return names[0]


def unreadable(path: Path) -> HandoutError:
    """Why a file could not be opened as a picture."""
    advice = "save it as PNG or JPEG"
    with suppress(OSError), path.open("rb") as file:
        start = file.read(_SIGNATURE_BYTES)
        for kind, signature in _UNREAD_FORMATS.items():
            if re.match(signature, start, re.DOTALL):
                return HandoutError.of(f"it is {kind}, which cannot be read", advice)
    return HandoutError.of("it is damaged, or of an unknown kind", advice)
