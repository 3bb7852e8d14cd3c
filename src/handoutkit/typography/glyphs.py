"""Finding a font that can draw some text. Pillow has no fallback of its own, and would draw empty boxes."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont, features

from handoutkit.typography.fonts import packaged_font
from handoutkit.typography.scripts import needs_shaping

_NO_GLYPH = "\U0010ffff"
_PROBE_SIZE = 24  # pixels, for trying whether a font has a character
_RIGHT_TO_LEFT = ("R", "AL")  # classes of direction in Unicode
_PLAIN_SANS = re.compile(r"sans|arial|segoeui|msyh|gothic|pingfang|nirmala", re.IGNORECASE)
_FANCY = re.compile(r"italic|oblique|mono|serif|condensed|light|thin|emoji|lastresort", re.IGNORECASE)


def font_runs(text: str, pixels: float, bold: bool) -> Iterator[tuple[str, ImageFont.FreeTypeFont | None]]:
    """Stretches of text with a font for each, or None where nothing on this computer can draw them."""
    if text.isascii():
        yield text, packaged_font(pixels, bold)
    elif _needs_arranging(text):  # one font for it all, so that the words can be put in order
        path = _font_with(frozenset(text), bold) if features.check("raqm") else None
        yield text, _open(path, pixels) if path else None
    else:
        for is_packaged, characters in groupby(text, _is_packaged):
            run = "".join(characters)
            if is_packaged:
                yield run, packaged_font(pixels, bold)
            else:
                for path, part in groupby(run, lambda character: _font_with(frozenset(character), bold)):
                    yield "".join(part), _open(path, pixels) if path else None


@cache
def is_drawable(character: str) -> bool:
    """Whether any font on this computer has it."""
    return (
        character.isascii() or _is_packaged(character) or _font_with(frozenset(character), False) is not None
    )


def why_undrawable(text: str) -> str:
    """For text to which `font_runs` gave no font. Pillow comes without FriBiDi, which Windows seldom has."""
    if _needs_arranging(text) and not features.check("raqm"):
        return "it lacks FriBiDi, the library that sets right-to-left and joined letters"
    return "it has no font with those letters"


def _needs_arranging(text: str) -> bool:
    return needs_shaping(text) or any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text)


@cache
def _is_packaged(character: str) -> bool:
    return _has(packaged_font(_PROBE_SIZE, False), character)


@lru_cache(maxsize=4096)
def _font_with(characters: frozenset[str], bold: bool) -> Path | None:
    for path in _system_fonts(bold):
        with suppress(OSError):  # damaged, or made of pictures in fixed sizes
            if all(_has(_open(path, _PROBE_SIZE), character) for character in characters):
                return path
    return None


def _has(font: ImageFont.FreeTypeFont, character: str) -> bool:
    if unicodedata.category(character) in ("Zs", "Cf"):
        return True
    drawn = font.getmask(character)
    return bool(drawn.getbbox()) and bytes(drawn) != bytes(font.getmask(_NO_GLYPH))


@lru_cache(maxsize=256)
def _open(path: Path, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, pixels)


@cache
def _system_fonts(bold: bool) -> list[Path]:
    """Plain sans-serif fonts of the right weight come first."""
    folders = (
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
    )
    paths = (path for folder in folders for path in Path(folder).expanduser().rglob("*.[ot]t[fc]"))
    return sorted(
        paths,
        key=lambda path: (
            bool(_FANCY.search(path.stem)),
            not _PLAIN_SANS.search(path.stem),
            bool(re.search("bold|bd$", path.stem, re.IGNORECASE)) != bold,
            path,
        ),
    )
