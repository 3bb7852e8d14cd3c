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

    def print_all(self) -> Iterator[tuple[Owner, PrintJob, bytes | Problem]]:
        """Each owner and job, with its PDF or the reason why there is none."""
        if not self._waiting:
            return
        from handoutkit.printing.pdf import to_pdfs
        from handoutkit.printing.preparing import prepared
        from handoutkit.printing.universal.claim import with_true_claim

        # Two jobs may have one name, so each gets a folder of its own.
        documents = {
            f"{number}/{PurePath(job.pdf_name).with_suffix(job.suffix)}": prepared(job.document)
            for number, (_, job) in enumerate(self._waiting)
        }
        # A run has one size for equations. Documents that have none go with the first.
        sizes = list(dict.fromkeys(d.equation_size for d in documents.values() if d.equation_size)) or [0]
        pdfs: dict[str, bytes | Problem] = {}
        for size in sizes:
            run = {name: d.data for name, d in documents.items() if (d.equation_size or sizes[0]) == size}
            pdfs |= to_pdfs(run, size)
        for (owner, job), name in zip(self._waiting, documents, strict=True):
            if isinstance(pdf := pdfs[name], Problem):
                yield owner, job, replace(pdf, file=job.pdf_name)
            else:
                yield owner, job, with_true_claim(pdf, documents[name].may_claim)
