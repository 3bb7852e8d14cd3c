"""Hold the largest inputs to the budget: 20 s and 1 GB each, on two cores. Needs Linux or macOS.

python benchmarks/budget.py [PATTERN]... [--list] [--python OTHER/bin/python] [--patience SECONDS]

The shapes come from the modules large_*.py. Each public function there, or each entry of the module's SHAPES,
writes one input into a folder and returns the command's arguments. Without a pattern, a module that has a
list of patterns called USUAL runs only those shapes.
"""

import argparse
import compileall
import importlib
import inspect
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SOURCE = HERE.parent.resolve() / "src"
MOST_SECONDS = 20
MOST_MEGABYTES = 1000
SECONDS_BETWEEN_LOOKS = 0.25
MAXRSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    code: int
    error: str

    @property
    def is_within_budget(self):
        has_ended_well = self.code in (0, 1, 2) and "Traceback" not in self.error
        return has_ended_well and self.seconds <= MOST_SECONDS and self.megabytes <= MOST_MEGABYTES

    def __str__(self):
        figures = f"{self.seconds:5.1f} s {self.cpu_seconds:5.1f} s {self.megabytes:5.0f} MB {self.code:4}"
        return figures + ("" if self.is_within_budget else "  OVER")


def shapes():
    found = {}
    for path in sorted(HERE.glob("large_*.py")):
        module = importlib.import_module(path.stem)
        functions = {
            name: function
            for name, function in inspect.getmembers(module, inspect.isfunction)
            if function.__module__ == path.stem and not name.startswith("_")
        }
        for name, write in getattr(module, "SHAPES", functions).items():
            found[f"{path.stem.removeprefix('large_')}/{name}"] = write
    return found


def write_input(name, folder):
    return [str(argument) for argument in shapes()[name](folder)]


def apart(function, *arguments):
    """A child starts with its parent's peak memory, so this process must stay small."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def names(patterns):
    if patterns:
        return [name for name in shapes() if any(fnmatch(name, f"*{part}*") for part in patterns)]
    return [name for name in shapes() if _is_usual(*name.split("/", 1))]


def _is_usual(module, shape):
    return any(fnmatch(shape, pattern) for pattern in getattr(sys.modules[f"large_{module}"], "USUAL", ["*"]))


def megabytes_in_use(group):
    """By a process and its children together. What they share counts once for each."""
    listed = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True)
    rows = (map(int, line.split()) for line in listed.splitlines())
    return sum(kilobytes for own_group, kilobytes in rows if own_group == group) / 2**10


def measure(arguments, folder, other_python, patience):
    environment = os.environ | {"PYTHONPATH": "" if other_python else str(SOURCE)}
    python = other_python.absolute() if other_python else sys.executable
    command, has_ended, looks = [python, "-m", "handoutkit", *arguments], threading.Event(), [0]

    def watch():
        while not has_ended.wait(SECONDS_BETWEEN_LOOKS):
            looks.append(megabytes_in_use(process.pid))
            if time.perf_counter() - start > patience:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=errors, process_group=0
        )
        threading.Thread(target=watch, daemon=True).start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        except KeyboardInterrupt:  # which does not reach a group of its own
            os.killpg(process.pid, signal.SIGKILL)
            raise
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        has_ended.set()
        errors.seek(0)
        peak = max(usage.ru_maxrss / MAXRSS_PER_MEGABYTE, *looks)
        return Cost(seconds, usage.ru_utime + usage.ru_stime, peak, process.returncode, errors.read())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("patterns", nargs="*", help="parts of names, with * for anything")
    parser.add_argument("--list", action="store_true", help="only name the shapes")
    parser.add_argument("--python", type=Path, help="that of another version, to run in place of this one")
    parser.add_argument("--patience", type=float, default=60, help="seconds after which a run is stopped")
    options = parser.parse_args()
    chosen = apart(names, options.patterns)
    if not chosen:
        parser.error("no shape has such a name")
    if options.list:
        print(*chosen, sep="\n")
        return 0
    compileall.compile_dir(SOURCE, quiet=1)  # as installing does
    width, costs = max(map(len, chosen)), []
    print(f"{'':{width}} {'wall':>7} {'CPU':>7} {'memory':>8} exit")
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            arguments = apart(write_input, name, Path(folder))
            costs.append(cost := measure(arguments, folder, options.python, options.patience))
        print(f"{name:{width}} {cost}  {Path(arguments[1]).name}", flush=True)
        if cost.code == 2:
            print("   ", cost.error.replace(folder + os.sep, "").strip().partition("\n")[0], flush=True)
    return 0 if all(cost.is_within_budget for cost in costs) else 1


if __name__ == "__main__":
    sys.exit(main())
