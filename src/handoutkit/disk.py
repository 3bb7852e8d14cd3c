"""Writing a file whole or not at all, taking turns with other runs, and clearing what killed ones left."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from handoutkit.problems import HandoutError, file_problem

_LOCK = ".handoutkit.lock"
_PART = ".handoutkit-part"
_IN_USE = ".handoutkit-in-use"
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # seconds between tries at a file that another program holds
_TRIES_AT_THE_LOCK = 6  # on Windows, where each waits for ten seconds


@contextmanager
def whole_file(path: Path, workplace: Path | None = None) -> Iterator[IO[bytes]]:
    """Open a file that takes its name only when it is complete. Till then it lies in `workplace`."""
    part = (workplace or path.parent) / f".{os.urandom(4).hex()}{_PART}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not workplace:
            clear_parts(path.parent)
        with ExitStack() as until_renamed:
            with part.open("wb") as file:
                until_renamed.enter_context(_flocked(part, wait=True))
                yield file
            move(part, path)
    except OSError as error:
        raise HandoutError(file_problem(error, path, "write")) from error
    finally:
        with suppress(OSError):
            part.unlink()


def move(old: Path, new: Path) -> None:
    """A virus scanner holds each new file for a moment, so a refusal may not be final."""
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        try:
            old.replace(new)
            return
        except PermissionError as error:
            if error.errno == errno.EPERM or not os.access(new.parent, os.W_OK):
                raise
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))


def clear_parts(folder: Path) -> None:
    """Remove what killed runs left. A run that is still writing holds a lock, or on Windows the file."""
    for part in folder.glob(f"*{_PART}"):
        with suppress(OSError), _flocked(part, wait=False):
            part.unlink()


@contextmanager
def private_folder(prefix: str) -> Iterator[Path]:
    """A temporary folder that only its user can open. Any that a killed run left goes now."""
    import shutil
    import tempfile

    def remove(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # if something held a file, the folder is marked for the next run to clear
            (folder / _IN_USE).touch()

    for left in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        with suppress(OSError), _flocked(left, wait=False):
            if not left.is_symlink():
                (left / _IN_USE).unlink()  # which Windows refuses while a run holds it open
                remove(left)
    folder = Path(tempfile.mkdtemp(prefix=prefix)).resolve()
    try:
        with _flocked(folder, wait=True), (folder / _IN_USE).open("wb"):
            yield folder
    finally:
        remove(folder)


@contextmanager
def turn_in(folder: Path) -> Iterator[None]:
    """Wait for any other run in this folder. The system frees the lock of a run that is killed.

    The filelock package would do this, but takes 50 ms to import.
    """
    with _lock_file(folder) if sys.platform == "win32" else _flocked(folder, wait=True):
        yield


@contextmanager
def _flocked(path: Path, wait: bool) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:  # some network drives have no locks
            pass
        yield
    finally:
        os.close(descriptor)


@contextmanager
def _lock_file(folder: Path) -> Iterator[None]:
    """Windows cannot lock a folder."""
    try:
        with (folder / _LOCK).open("ab") as file:
            if all(_stays_locked(file) for _ in range(_TRIES_AT_THE_LOCK)):
                message = "another run of handoutkit is still writing in this folder"
                raise HandoutError.of(message, "wait until it has finished, or choose another folder", folder)
            yield
    finally:
        with suppress(OSError):  # another run has it open, and will remove it in its turn
            (folder / _LOCK).unlink()


def _stays_locked(file: IO[bytes]) -> bool:
    """Try for the lock. Any other failure means that the drive has no locks."""
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        except OSError as error:
            return error.errno in (errno.EDEADLK, errno.EACCES)
    return False
