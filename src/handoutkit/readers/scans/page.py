"""The way in for a page that is only a picture. The heavy libraries are loaded when it is first taken."""

from importlib.util import find_spec

from PIL import Image

from handoutkit.advice import Advice, OutsideStep
from handoutkit.problems import HandoutError
from handoutkit.readers.importing import Remarks
from handoutkit.readers.pages.marks import Page

_EXTRA = ("rapidocr", "onnxruntime", "cv2")


def can_read_scans() -> bool:
    return all(map(find_spec, _EXTRA))


def require_scans_extra() -> None:
    if not can_read_scans():
        raise HandoutError.of(
            'this is a scan or photo, and reading its words needs the extra "scans"',
            Advice(OutsideStep.GET_SCANS, ", or use the file that it was printed from"),
        )


def read_scan(image: Image.Image, number: int, width: float, height: float, remarks: Remarks) -> Page:
    """Width and height are in points. The page that comes back is upright, so its own may differ."""
    require_scans_extra()
    from handoutkit.readers.scans.marking import marks_on

    return marks_on(image, number, max(width, height), remarks)
