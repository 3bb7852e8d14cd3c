"""Finding the user's LibreOffice, and running it apart from any window that is open."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from handoutkit.advice import Advice, OutsideStep
from handoutkit.problems import HandoutError, file_problem
from handoutkit.signals import stops_held

SETTING = "HANDOUTKIT_SOFFICE"
DOWNLOAD = "https://www.libreoffice.org/download/"
SECONDS_BETWEEN_POLLS = 0.2
_PROCESS_ID = "libreoffice.pid"  # in its scratch folder, while it runs

# Ways of installing that give a program a /tmp of its own, each with a folder that both sides can see.
_SANDBOXES = {"snap": "~/snap/libreoffice/common", "flatpak": "~/.var/app/org.libreoffice.LibreOffice/cache"}

# A document may neither run macros nor fetch the pictures and files that it links to.
_PROFILE = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
 <item oor:path="/org.openoffice.Office.Common/Security/Scripting">
  <prop oor:name="DisableMacrosExecution"><value>true</value></prop>
  <prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
 </item>
{offline}{equations}</oor:items>
"""
# That does not hold for pictures in old files. So LibreOffice's own ways to the network (HTTP, WebDAV, FTP,
# CMIS and GIO) are switched off too, each by its number in LibreOffice's settings.
_PROVIDERS = "/org.openoffice.ucb.Configuration/ContentProviders/Local/SecondaryKeys/Office/ProviderData"
_OFFLINE = "".join(
    f' <item oor:path="{_PROVIDERS}/Provider{number}"><prop oor:name="ServiceName"><value/></prop></item>\n'
    for number in ("3", "4", "4a", "6", "12", "12a", "12b", "43", "999")
)
# LibreOffice ignores the size that Word's equations state. Indices and limits are given in percent of the
# base size, and are as large as the rest, as superscripts are in adapted text.
_EQUATIONS = """ <item oor:path="/org.openoffice.Office.Math/StandardFormat">
  <prop oor:name="BaseSize"><value>{size}</value></prop>
  <prop oor:name="IndexSize"><value>100</value></prop>
  <prop oor:name="LimitsSize"><value>100</value></prop>
 </item>
"""


def require_libreoffice(needed_for: str = "PDFs, previews and checks of the printed page") -> Path:
    """Find the program, or raise an error that says how to get it. Call this before writing any files."""
    if chosen := os.environ.get(SETTING, "").strip().strip('"'):
        inside = ("", "soffice", "program/soffice", "Contents/MacOS/soffice")  # its folder will do too
        # Before Python 3.12, `which` adds no ending to a name that has a folder.
        paths = [f"{Path(chosen, name)}{ending}" for name in inside for ending in (".exe", "")]
        if program := _first_program(paths):
            return program
        raise HandoutError.of(
            f'{SETTING} is set to "{chosen}", and LibreOffice is not there',
            f"set it to LibreOffice's soffice program, or get LibreOffice free from {DOWNLOAD}",
        )
    if program := _first_program(["soffice", "libreoffice", *_usual_places()]):
        return program
    raise HandoutError.of(
        f"{needed_for} need LibreOffice, which was not found",
        Advice(f"get it free from {DOWNLOAD} and try again, or ", OutsideStep.POINT_TO_LIBREOFFICE),
    )


def scratch_place(program: Path) -> Path:
    """Where to put the files that this LibreOffice must read and write."""
    names = {*program.parts, *program.resolve().parts}  # a snap's command is a link to the program "snap"
    shared = (Path(folder).expanduser() for sandbox, folder in _SANDBOXES.items() if sandbox in names)
    return next(shared, Path(tempfile.gettempdir()))


@contextmanager
def scratch_folder(program: Path) -> Iterator[tuple[Path, Callable[[], None]]]:
    """A folder that is always cleared away. A wish to stop waits for the function that comes with it."""
    place = scratch_place(program)
    try:
        place.mkdir(parents=True, exist_ok=True)
        with (
            stops_held() as stop_if_asked,
            tempfile.TemporaryDirectory(
                prefix="handoutkit-", dir=place, ignore_cleanup_errors=True
            ) as folder,
        ):
            yield Path(folder).absolute(), stop_if_asked
    except OSError as error:
        raise HandoutError(file_problem(error, place, "write")) from error


@contextmanager
def running(
    program: Path, arguments: Sequence[str], folder: Path, equation_size: int
) -> Iterator[subprocess.Popen[bytes]]:
    """Run LibreOffice with a profile of its own. With the user's, an open window would take over the job."""
    profile = folder / "profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    equations = _EQUATIONS.format(size=equation_size) if equation_size else ""
    settings = _PROFILE.format(offline=_OFFLINE, equations=equations)
    (profile / "user" / "registrymodifications.xcu").write_text(settings, encoding="utf-8")
    command = [str(program), f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore"]
    quiet = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            [*command, *arguments],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(folder)},  # so that nothing stays behind if it is stopped
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            start_new_session=True,
        )
    except OSError as error:
        message = f"LibreOffice could not be started ({error.strerror})"
        raise HandoutError.of(message, f"install it again from {DOWNLOAD}", program) from error
    try:
        (folder / _PROCESS_ID).write_text(str(process.pid), encoding="ascii")
        yield process
    finally:
        if process.poll() is None:
            _stop(process.pid)
            process.kill()
            process.wait()
        (folder / _PROCESS_ID).unlink(missing_ok=True)


def stop_abandoned(place: Path) -> None:
    """Stop any LibreOffice that was started by a process which has just died, and had this scratch place."""
    for note in place.glob(f"*/{_PROCESS_ID}"):
        with suppress(OSError, ValueError):
            _stop(int(note.read_text(encoding="ascii")))


def _stop(process_id: int) -> None:
    """Stop the process and its children, since soffice only launches the real program."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process_id)], capture_output=True)
        else:
            os.killpg(process_id, signal.SIGKILL)


def _first_program(candidates: Sequence[str]) -> Path | None:
    return next((Path(found).absolute() for name in candidates if (found := shutil.which(name))), None)


def _usual_places() -> list[str]:
    windows = [os.environ[name] for name in ("PROGRAMFILES", "PROGRAMFILES(X86)") if name in os.environ]
    macos = [Path("/Applications"), Path("~/Applications").expanduser()] if sys.platform == "darwin" else []
    return [
        *(str(Path(folder, "LibreOffice", "program", "soffice.exe")) for folder in windows),
        *(str(folder / "LibreOffice.app/Contents/MacOS/soffice") for folder in macos),
    ]
