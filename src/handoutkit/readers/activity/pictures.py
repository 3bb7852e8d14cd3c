"""Pictures from the activity's own folder. Nothing is fetched."""

import re
import warnings
from dataclasses import replace
from io import BytesIO
from math import ceil
from pathlib import Path
from urllib.parse import unquote

from PIL import ExifTags, Image, ImageOps

from handoutkit.content.nodes import Picture
from handoutkit.paper import MM_PER_INCH
from handoutkit.problems import HandoutError, file_problem
from handoutkit.readers.activity.limits import MOST_MEGAPIXELS
from handoutkit.readers.activity.picture_files import unreadable
from handoutkit.readers.activity.source import ActivityFile

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_LONGEST_NAME = 80  # characters of an address that a message repeats
_LONGEST_SIDE = 2400  # pixels; about 300 dpi across a page
_PHOTO_SIDE = 2000  # pixels at least; a JPEG is read at a half, a quarter or an eighth, which is quick
_BAND = 64  # rows of the result that are made at a time
_SCREEN_DPI = 96  # for a picture that states less, or nothing
_JPEG_QUALITY = 92  # of 100; any less shows round the edges of drawings


def read_picture(address: str, alt: str, source: ActivityFile, line: int) -> Picture | None:
    name = unquote(address).replace("\\", "/")
    if not alt.strip():
        advice = f"describe it in the square brackets, like ![A red kite]({name})"
        source.error(line, f"the picture {name} has no description", advice)
    try:
        path = _locate(name, source.path.parent)
        if path not in source.pictures:
            source.pictures[path] = load_picture(path)
    except HandoutError as error:
        (problem,) = error.problems
        source.error(line, f"the picture {name[:_LONGEST_NAME]}: {problem.message}", problem.advice)
        return None
    return replace(source.pictures[path], alt=alt.strip())


def _locate(name: str, folder: Path) -> Path:
    advice = "put the picture in the same folder as this file, and give its name"
    if re.match(r"[a-z][a-z0-9+.-]+:|//", name, re.IGNORECASE):
        raise HandoutError.of("pictures are not fetched from the web", advice)
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise HandoutError.of("it is outside this file's folder", advice)
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass  # no file can have this name
    raise HandoutError.of("it is missing", advice)


def load_picture(path: Path) -> Picture:
    too_large = HandoutError.of(f"it is over the limit of {MOST_MEGAPIXELS} megapixels", "make it smaller")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise too_large
            return _cleaned(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except PermissionError as error:
        raise HandoutError(file_problem(error, path, "read")) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise unreadable(path) from error


def _cleaned(original: Image.Image) -> Picture:
    """Upright, on white so that it shows on dark paper, and without metadata that could hold an answer."""
    dpi = max(float(original.info.get("dpi", (0,))[0]), _SCREEN_DPI)
    longest_mm = max(original.size) / dpi * MM_PER_INCH
    kind = "JPEG" if original.format in ("JPEG", "MPO") else "PNG"
    if kind == "JPEG":
        share = min(_PHOTO_SIDE / max(original.size), 1)
        original.draft("RGB", (ceil(original.width * share), ceil(original.height * share)))
    flat = _on_white(original, max(max(original.size) // _LONGEST_SIDE, 1))
    if kind == "PNG":
        flat.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat.getexif()[ExifTags.Base.Orientation] = original.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(flat, in_place=True)
    file = BytesIO()
    flat.save(file, kind, quality=_JPEG_QUALITY)
    scale = longest_mm / max(flat.size)
    return Picture(file.getvalue(), flat.width * scale, flat.height * scale, "")


def _on_white(image: Image.Image, factor: int) -> Image.Image:
    """And `factor` times smaller. It goes band by band, since a whole copy could fill the memory."""
    image.load()
    flat = Image.new("RGB", (ceil(image.width / factor), ceil(image.height / factor)), "white")
    for top in range(0, image.height, _BAND * factor):
        band = image.crop((0, top, image.width, min(top + _BAND * factor, image.height)))
        band = band.point(lambda value: value / 256) if band.mode == "I;16" else band
        band = band.convert("RGBA" if band.has_transparency_data else "RGB").reduce(factor)
        flat.paste(band, (0, top // factor), band if band.mode == "RGBA" else None)
    return flat
