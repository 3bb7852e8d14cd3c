"""What pictures tell a screen reader."""

import re

from handoutkit.office.model import Drawing
from handoutkit.office.office_document import OfficeDocument

_FILE_NAME = re.compile(
    r".*\.(png|jpe?g|gif|bmp|tiff?|svg|[ew]mf|webp|pdf)|(image|picture|graphic|grafik|bild|img|dsc)[\s_-]*\d*",
    re.IGNORECASE,
)


def pictures_to_describe(document: OfficeDocument) -> list[Drawing]:
    kinds = ("picture", "chart", "diagram", "group")
    return [drawing for drawing in document.drawings if drawing.kind in kinds and not drawing.decorative]


def is_undescribed(picture: Drawing) -> bool:
    return not picture.description.strip()


def is_only_named(picture: Drawing) -> bool:
    """Whether its description is a file name, or one that a program made up."""
    return bool(_FILE_NAME.fullmatch(picture.description.strip()))
