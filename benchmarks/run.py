"""Time whole processes, side by side. Needs Linux or macOS, pandoc, LibreOffice and liblouis.

python benchmarks/run.py [speed|formats|scaling|limits|pdfs|web]... [--runs N] [--worksheets DIR]
                         [--against PYTHON] [--pdf2docx PYTHON]
"""

import argparse
import compileall
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import inputs
from page import web

ROOT = Path(__file__).parents[1]
HANDOUTKIT = [sys.executable, "-m", "handoutkit"]
# A child starts with its parent's peak memory, so a small process of its own does the measuring.
STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(time.perf_counter() - start, peak, code)
"""
# It is under the AGPL, so it runs in a Python of its own. One process converts all the files.
PDF2DOCX = """
import pathlib, sys
from pdf2docx import parse
for file in sys.argv[1:]:
    parse(file, pathlib.Path(file).stem + ".docx")
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


class Bench:
    def __init__(self, scratch, runs, other_python):
        self.scratch, self.runs, self.other_python = scratch, runs, other_python

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def once(self, commands, codes=(0, 1)):
        """The commands one after another, in an empty folder."""
        folder, costs = self.folder(), []
        for command in commands:
            report = subprocess.check_output(
                [sys.executable, "-S", "-c", STOPWATCH, *map(str, command)], cwd=folder
            )
            seconds, megabytes, code = map(float, report.split())
            if code not in codes:
                sys.exit(f"{command} ended with {code:g}")
            costs.append(Cost(seconds, megabytes))
        shutil.rmtree(folder)
        return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))

    def compare(self, *contenders, codes=(0, 1)):
        """The median cost of each. They take turns, so that a busy moment slows all alike."""
        twins = {
            n: twin for n, commands in enumerate(contenders) if (twin := self._by_other_version(commands))
        }
        everyone = [*contenders, *twins.values()]
        rounds = []
        for number in range(self.runs):
            way = -1 if number % 2 else 1  # so that nobody always follows the same heavy job
            rounds.append([self.once(commands, codes) for commands in everyone[::way]][::way])
        costs = [Cost(*map(statistics.median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
        for n, other in zip(twins, costs[len(contenders) :], strict=True):
            time, memory = (own / theirs - 1 for own, theirs in zip(costs[n], other, strict=True))
            print(f"  {costs[n]} against the other version's {other}: {time:+.0%} time, {memory:+.0%} memory")
        return costs[: len(contenders)]

    def _by_other_version(self, commands):
        if self.other_python and commands[0][: len(HANDOUTKIT)] == HANDOUTKIT:
            return [[self.other_python.absolute(), *command[1:]] for command in commands]
        return None


def ours(*arguments):
    return [[*HANDOUTKIT, *arguments]]


def speed(bench, options):
    sources = sorted((ROOT / "templates/activities").glob("*.md")) * 8  # four variants, players and teacher
    pandoc = [
        ["pandoc", source, "-o", f"{n}.{kind}"]
        for n, source in enumerate(sources)
        for kind in ("docx", "odt")
    ]
    pandoc.append(["pandoc", sources[0], "-o", "read-me-first.docx"])
    documents, whole, theirs = bench.compare(ours("export", "--format", "docx,odt"), ours("export"), pandoc)
    print(f"pandoc, {len(pandoc)} documents: {theirs}")
    print(f"export, as many documents: {documents}; {theirs.seconds / documents.seconds:.1f} times as fast")
    print(f"export, with PNG sheets: {whole}; {theirs.seconds / whole.seconds:.1f} times as fast")

    folder = options.worksheets.resolve() if options.worksheets else inputs.worksheets(bench.folder(), 26)
    files = sorted(path for path in folder.iterdir() if path.suffix in (".docx", ".odt"))
    profile = f"-env:UserInstallation={bench.folder().as_uri()}"
    libreoffice = [["soffice", profile, "--headless", "--convert-to", "pdf", *files]]
    bench.once(libreoffice)  # its first start makes the profile
    adapt, theirs = bench.compare(ours("adapt", folder), libreoffice)
    print(f"LibreOffice, {len(files)} worksheets to PDF: {theirs}")
    print(f"adapt, the same worksheets: {adapt}; {theirs.seconds / adapt.seconds:.1f} times as fast")

    class_list = inputs.class_list(bench.folder(), 300)
    (pack,) = bench.compare(
        ours("pack", class_list, "gift-a-piece", "balanced-binary", *files[-2:], "-o", "pack.zip")
    )
    print(f"pack, 300 learners: {pack}; {pack.seconds / whole.seconds:.1f} times the default export")
    for grid in (6, 10):
        command = ours("puzzles", "-o", "a.md", "--grid", grid, "--count", 30, "--level", "hard", "--seed", 1)
        print(f"30 hard puzzles of {grid} by {grid}: {bench.compare(command)[0]}")
    for argument in ("--help", "list"):
        print(f"{argument}: {bench.compare(ours(argument))[0]}")


def formats(bench, options):
    """Each look is named, since braille is otherwise made in only one."""
    folder = options.worksheets.resolve() if options.worksheets else inputs.worksheets(bench.folder(), 26)
    cases = {
        "export, both games": ["export", "--variant", "standard"],
        "export, 200 pages": ["export", inputs.pages(bench.folder(), 200), "--variant", "standard"],
        "adapt, one worksheet": ["adapt", inputs.worksheets(bench.folder(), 1)],
        "adapt, a folder": ["adapt", folder],
        "adapt, 200 pages": ["adapt", inputs.long_documents(bench.folder(), 200)],
    }
    kinds = (["docx"], ["html"], ["epub"], ["brf", "--braille-table", "en-ueb-g2.ctb"])
    for name, command in cases.items():
        docx, *others = bench.compare(*(ours(*command, "--format", *kind) for kind in kinds))
        print(f"{name}, docx: {docx}")
        for (kind, *_), cost in zip(kinds[1:], others, strict=True):
            print(f"  {kind}: {cost}; {cost.seconds / docx.seconds:.2f} times as long")


def scaling(bench, _options):
    def export(make):
        return lambda count: ours("export", make(bench.folder(), count), "--variant", "standard")

    def adapt(make):
        return lambda count: ours("adapt", make(bench.folder(), count))

    cases = {
        "export, pages": (50, export(inputs.pages)),
        "export, table rows": (500, export(inputs.table_rows)),
        "export, cards": (200, export(inputs.cards)),
        "export, puzzles": (50, export(lambda folder, count: inputs.activity(folder, inputs.PUZZLE * count))),
        "puzzles, hard 10 by 10": (
            30,
            lambda n: ours("puzzles", "-o", "a.md", "--grid", 10, "--count", n, "--level", "hard"),
        ),
        "adapt, pages": (50, adapt(inputs.long_documents)),
        "adapt, table rows": (500, adapt(inputs.long_tables)),
        "adapt, files": (26, adapt(inputs.worksheets)),
        "pack, learners": (
            500,
            lambda count: ours("pack", inputs.class_list(bench.folder(), count), "-o", "pack.zip"),
        ),
    }
    for name, (count, command) in cases.items():
        small, large = bench.compare(command(count), command(count * 10))
        print(f"{name}: {count}: {small}; {count * 10}: {large}; {large.seconds / small.seconds:.1f} times")


def pdfs(bench, options):
    cases = {f"a PDF of {n} pages": [inputs.text_pdf(bench.folder(), n)] for n in (5, 50, 500)}
    cases["20 PDFs of 3 pages"] = sorted(inputs.text_pdfs(bench.folder(), 20, 3).iterdir())
    for name, files in cases.items():
        peers = [[[options.pdf2docx.absolute(), "-c", PDF2DOCX, *files]]] if options.pdf2docx else []
        adapt, *others = bench.compare(ours("adapt", *files), *peers, codes=[0])
        print(f"adapt, {name}: {adapt}")
        for theirs in others:
            print(f"  pdf2docx: {theirs}; adapt is {theirs.seconds / adapt.seconds:.1f} times as fast")


def limits(bench, _options):
    from PIL import Image

    def export(body):
        return ours("export", inputs.activity(bench.folder(), body))

    def adapt(parts):
        return ours("adapt", inputs.padded_document(bench.folder(), parts))

    with_picture = export("![A field](field.png)")
    Image.new("1", (10_001, 10_000)).save(with_picture[0][-1].with_name("field.png"))
    cases = {
        "activity file": export("word " * 420_000),
        "nesting": export("".join(f"{'  ' * level}- item\n" for level in range(21))),
        "puzzles": export(inputs.PUZZLE * 501),
        "cards": export("```cards\n2001 x owl\n```"),
        "board": export("```board\n27 x 27\n```"),
        "picture": with_picture,
        "class list": ours("pack", inputs.class_list(bench.folder(), 5001), "-o", "pack.zip"),
        "parts": adapt([(f"{n}", 0) for n in range(10_000)]),
        "unpacked size": adapt([("film", 501)]),
        "XML part": adapt([("part.xml", 101)]),
    }
    for name, command in cases.items():
        print(f"refusing, {name}: {bench.compare(command, codes=[2])[0]}")


def main():
    suites = {
        "speed": speed,
        "formats": formats,
        "scaling": scaling,
        "limits": limits,
        "pdfs": pdfs,
        "web": web,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="*", default=list(suites), help=", ".join(suites))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--worksheets", type=Path, help="a folder of real ones, in place of those made here")
    parser.add_argument("--against", type=Path, help="the Python of another version, to time beside this one")
    parser.add_argument("--pdf2docx", type=Path, help="a Python that has pdf2docx, to time on the same PDFs")
    options = parser.parse_args()
    compileall.compile_dir(ROOT / "src", quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.suites:
            suites[name](Bench(Path(scratch), options.runs, options.against), options)


if __name__ == "__main__":
    main()
