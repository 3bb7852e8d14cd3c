"""A scan or photo of one page, in a file of its own."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from handoutkit.content.nodes import Content
from handoutkit.problems import HandoutError
from handoutkit.readers.activity.pictures import load_picture
from handoutkit.readers.importing import About, Progress, Remarks, unwatched
from handoutkit.readers.pages.reading import read_pages
from handoutkit.readers.scans.page import read_scan

_A4 = (595, 842)  # points. What a picture states of its size is seldom true, so it is fitted to this paper


def read_picture(path: Path, on_page: Progress = unwatched) -> Content:
    if not path.stat().st_size:
        raise HandoutError.of("this file is empty", "scan or photograph the sheet again")
    image = Image.open(BytesIO(load_picture(path).data))
    scale = min(paper / side for paper, side in zip(_A4, sorted(image.size), strict=True))
    remarks = Remarks()
    page = read_scan(image, 1, image.width * scale, image.height * scale, remarks)
    on_page(1, 1)
    return read_pages(path, [page], remarks, About())
