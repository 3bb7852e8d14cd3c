"""A scan or photo of one page, in a file of its own."""

import warnings
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps

from handoutkit.content.nodes import Content, Picture
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.pictures import load_picture
from handoutkit.readers.importing import About, Progress, Remarks, unwatched
from handoutkit.readers.pages.reading import read_pages
from handoutkit.readers.scans.page import read_scan

_A4 = (210, 297)  # mm
_NEAR_A4 = 0.06  # as Letter paper is
_PHOTO_SIDE = 2800  # pixels at least, if it has them. The sheet fills only a part of a photo


def read_picture(path: Path, on_page: Progress = unwatched) -> Content:
    if not path.stat().st_size:
        raise HandoutError.of("this file is empty", "scan or photograph the sheet again")
    picture = load_picture(path)
    remarks = Remarks()
    page = read_scan(_sharpest(path, picture), 1, *_paper_size(picture), remarks)
    on_page(1, 1)
    return read_pages(path, [page], remarks, About())


def _sharpest(path: Path, picture: Picture) -> Image.Image:
    """A photo that is loaded to be printed is halved, and the thin strokes of its letters break."""
    with warnings.catch_warnings(action="ignore"), Image.open(path) as photo:
        if photo.format not in ("JPEG", "MPO"):
            return Image.open(BytesIO(picture.data))
        share = min(_PHOTO_SIDE / max(photo.size), 1)
        photo.draft("RGB", (ceil(photo.width * share), ceil(photo.height * share)))
        return ImageOps.exif_transpose(photo)


def _paper_size(picture: Picture) -> tuple[float, float]:
    """In points. A scanner states the true size, but a camera does not, so a photo is fitted to A4."""
    sides = sorted((picture.width, picture.height))
    fit = min(paper / side for paper, side in zip(_A4, sides, strict=True))
    scale = (1 if abs(fit - 1) < _NEAR_A4 else fit) / MM_PER_POINT
    return picture.width * scale, picture.height * scale
