"""Documents that wait to become PDFs. LibreOffice is slow to start, so one run prints them all."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Generic, NamedTuple, TypeVar

from handoutkit.problems import Problem

Owner = TypeVar("Owner")


class PrintJob(NamedTuple):
    pdf_name: str
    document: bytes
    suffix: str  # the document's own, such as ".odt"


class PrintQueue(Generic[Owner]):
    """Each job has an owner, by which the caller knows where its PDF belongs."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Owner, PrintJob]] = []

    def add(self, owner: Owner, job: PrintJob) -> None:
        self._waiting.append((owner, job))

    def print_all(self) -> Iterator[tuple[Owner, str, bytes | Problem]]:
        """Each job's owner and name, with its PDF or the reason why there is none."""
        if not self._waiting:
            return
        from handoutkit.printing.pdf import to_pdfs

        # Two jobs may have one name, so each gets a folder of its own.
        documents = {
            f"{number}/{PurePath(job.pdf_name).with_suffix(job.suffix)}": job.document
            for number, (_, job) in enumerate(self._waiting)
        }
        for (owner, job), pdf in zip(self._waiting, to_pdfs(documents).values(), strict=True):
            yield owner, job.pdf_name, replace(pdf, file=job.pdf_name) if isinstance(pdf, Problem) else pdf
