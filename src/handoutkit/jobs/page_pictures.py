"""Files of any kind → a picture of each page, as it would print. This needs LibreOffice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from handoutkit.inputs.imports import prepared
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.office.opening import SUFFIXES
from handoutkit.printing.queue import PrintJob, PrintQueue
from handoutkit.problems import Finding, HandoutError, Problem, problems_of
from handoutkit.readers.formats import PICTURES
from handoutkit.variant import Variant

_MOST_PAGES = 20  # that are drawn of one file
_LONGER_SIDE = 1400  # pixels


class PagePicture(NamedTuple):
    path: Path
    width: int
    height: int


@dataclass(frozen=True)
class Pages:
    pictures: Sequence[PagePicture] = ()
    count: int = 0
    pdf: Path | None = None  # if one had to be made
    findings: Sequence[Finding] = ()
    problem: Problem | None = None  # why there are none


def page_pictures(
    files: Iterable[Path], out: Path, looks: Mapping[Path, Sequence[Variant]]
) -> dict[Path, Pages]:
    """A document's pages are also held to whichever of its `looks` its stamp names."""
    folders = {file: out / str(number) for number, file in enumerate(dict.fromkeys(files))}
    pages, queue = {}, PrintQueue[Path]()
    for file, folder in folders.items():
        folder.mkdir(parents=True)
        try:
            worksheet = prepared(Worksheet.at(file))
            if worksheet.suffix in SUFFIXES:
                queue.add(file, PrintJob(f"{file.stem}.pdf", worksheet.data(), worksheet.suffix))
            else:
                pages[file] = _as_it_is(worksheet, folder)
        except Exception as error:
            pages[file] = Pages(problem=problems_of(error, file)[0])
    for file, job, pdf in queue.print_all():
        try:
            if isinstance(pdf, Problem):
                raise HandoutError(pdf)
            (path := folders[file] / job.pdf_name).write_bytes(pdf)
            findings = [*_findings(job, pdf, looks.get(file, ()), file.name)]
            pages[file] = replace(_drawn(pdf, folders[file]), pdf=path, findings=findings)
        except Exception as error:
            pages[file] = Pages(problem=problems_of(error, file)[0])
    return pages


def _as_it_is(worksheet: Worksheet, folder: Path) -> Pages:
    """For all but documents."""
    if worksheet.suffix in PICTURES:
        from io import BytesIO

        from PIL import Image

        from handoutkit.readers.activity.pictures import load_picture

        with Image.open(BytesIO(load_picture(worksheet.path).data)) as image:
            image.thumbnail((_LONGER_SIDE, _LONGER_SIDE))
            image.save(path := folder / "1.png")
            return Pages([PagePicture(path, *image.size)], count=1)
    from handoutkit.handouts.checking import printed_slides

    return _drawn(worksheet.data() if worksheet.suffix == ".pdf" else printed_slides(worksheet), folder)


def _drawn(pdf: bytes, folder: Path) -> Pages:
    import pypdfium2

    pictures = []
    with pypdfium2.PdfDocument(pdf) as document:
        for index in range(min(len(document), _MOST_PAGES)):
            page = document[index]
            image = page.render(scale=_LONGER_SIDE / max(page.get_size())).to_pil()
            image.save(path := folder / f"{index + 1}.png", compress_level=1)
            pictures.append(PagePicture(path, *image.size))
        return Pages(pictures, len(document))


def _findings(job: PrintJob, pdf: bytes, looks: Sequence[Variant], name: str) -> Iterator[Finding]:
    from handoutkit.office.opening import reopen
    from handoutkit.rules.printed_page.looking import Proof, look_at_pages

    stamp = reopen(job.document, to_change=False).stamp if looks else None
    for look in looks:
        if stamp and stamp.look == look.name and stamp.kind != "note":
            yield from look_at_pages(Proof(job.document, pdf, look, name, is_adapted=True)).findings
