"""A picture with its size on paper, in mm. It is the one node of `Document` that adapting places too."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from math import ceil

from PIL import Image

from handoutkit.paper import MM_PER_INCH

PRINT_DPI = 300

_JPEG_QUALITY = 90  # of 100
_PICTURES_REMEMBERED = 256  # since each format of a handout has the same ones


@dataclass(frozen=True)
class SetPicture:
    data: bytes
    width: float
    height: float
    alt: str
    is_shapes: bool = False  # in one ink on a clear ground
    lags: bool = False  # it has grown much less than the text
    is_to_measure: bool = False  # it then lags if it is smaller than it was
    drop: float = 0  # how far it reaches below the baseline

    @property
    def kind(self) -> str:
        return "png" if self.data.startswith(b"\x89PNG") else "jpeg"

    @property
    def data_to_print(self) -> bytes:
        """With no more pixels than a printer can use at this size."""
        return (
            self.data if self.is_shapes else _reduced(self.data, ceil(self.width / MM_PER_INCH * PRINT_DPI))
        )


@lru_cache(maxsize=_PICTURES_REMEMBERED)
def _reduced(data: bytes, width: int) -> bytes:
    """A drawing stays a PNG, and stays as it is if smoothing its edges would only add bytes."""
    with Image.open(BytesIO(data)) as image:
        if image.width <= width:
            return data
        size, file = (width, ceil(image.height * width / image.width)), BytesIO()
        drafted = image.draft(None, size)  # a JPEG is quicker to read at a half, a quarter or an eighth
        smaller = image.resize(size, Image.Resampling.LANCZOS, drafted and drafted[1])
        smaller.save(file, image.format, quality=_JPEG_QUALITY, subsampling=0)
    return min(data, file.getvalue(), key=len)
