"""What the page shows of a run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os.path import normpath
from pathlib import Path

from handoutkit.braille import ON_DRAFTS
from handoutkit.output import Report
from handoutkit.paper import WHITE_PAPER, paper_for
from handoutkit.problems import Finding, Problem, counted
from handoutkit.rules.summary import fixed, on_paper, on_screen
from handoutkit.web.errand import ADDED, Previews
from handoutkit.web.runs import Run, State
from handoutkit.web.wording import PageRemark, remarks_on
from handoutkit.writers.formats import BRAILLE, PAGELESS, WRITERS


@dataclass(frozen=True)
class Result:
    run: Run
    state: State

    @property
    def download(self) -> Path | None:
        return self.state.outcome.download if self.state.outcome else None

    @property
    def files(self) -> list[Path]:
        return list(self.state.outcome.files) if self.state.outcome else []

    @property
    def previews(self) -> Previews:
        return self.state.previews or Previews()

    @property
    def errors(self) -> list[PageRemark]:
        return self._remarks(self._report.errors)

    @property
    def to_look_at(self) -> list[PageRemark]:
        return self._remarks([*self._report.warnings, *self._report.skipped, *on_paper(self._findings)])

    @property
    def repaired(self) -> list[PageRemark]:
        return remarks_on(self._report.repaired)

    @property
    def for_screen_readers(self) -> list[PageRemark]:
        return remarks_on(on_screen(self._findings))

    @property
    def changes(self) -> list[PageRemark]:
        return remarks_on(fixed(self._findings))

    @property
    def has_pages(self) -> bool:
        return any(file.suffix[1:] not in PAGELESS for file in self.files)

    @property
    def reminders(self) -> list[str]:
        has_braille = any(file.suffix[1:] == BRAILLE for file in self.files)
        return [*self.run.errand.about, *self._on_paper(), *[ON_DRAFTS] * has_braille]

    @property
    def headline(self) -> str:
        if self.download:
            return "Ready, but not all of it" if self.errors else "Ready"
        if self.state.is_cancelled:
            return "Cancelled"
        return "Nothing was made" if self.state.is_over else "Working"

    @property
    def announcement(self) -> str:
        """All that someone who cannot see the page must hear at once."""
        if not (self.state.outcome or self.state.is_over):
            return f"{self.progress}."
        things = [f"{counted(len(self.to_look_at), 'thing')} to look at."] * bool(self.to_look_at)
        return " ".join([f"{self.headline}.", *map(str, self.errors), *things])

    @property
    def progress(self) -> str:
        label, done, total = self.state.progress
        return f"{label}: {done} of {total}" if total > 1 else label

    def _on_paper(self) -> Iterator[str]:
        looks, has_documents = self.run.errand.looks, any(f.suffix[1:] in WRITERS for f in self.files)
        for look in looks if has_documents and not self.run.errand.paper_colour else ():
            if (colour := paper_for(look.colours)) != WHITE_PAPER:
                what = "it" if len(looks) == 1 else f"the files named {look.name}"
                yield f"Word does not print the colour of a page, so print {what} on {colour} paper."

    def offered(self) -> dict[str, Path]:
        """The only files that may be fetched, by what follows the run's name in their addresses."""
        paths = [*filter(None, [self.download]), *self.files]
        for preview in self.previews.shown:
            paths += filter(None, [preview.pdf])
            paths += (p.path for pages in (preview.pages, preview.original) if pages for p in pages.pictures)
        return {self.address(path): Path(normpath(self.run.folder / ADDED / path)) for path in paths}

    @staticmethod
    def address(path: Path) -> str:
        return path.relative_to("..").as_posix()

    def _remarks(self, items: Iterable[Problem | Finding]) -> list[PageRemark]:
        """A sheet that was typed on the page is no file to its writer."""
        typed = self.run.errand.enclosed
        return [remark._replace(file="") if remark.file in typed else remark for remark in remarks_on(items)]

    @property
    def _report(self) -> Report:
        return self.state.outcome.report if self.state.outcome else Report()

    @property
    def _findings(self) -> list[Finding]:
        return [*self._report.findings, *self.previews.findings]
