"""LibreOffice makes a DOCX of a .doc or .rtf, and a PPTX of a .ppt or .odp."""

import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from handoutkit.office.docx.mending import mended
from handoutkit.office.limits import SPLIT_IT
from handoutkit.office.package import SAVE_AGAIN, Package
from handoutkit.office.real_kind import read_as_named
from handoutkit.printing.libreoffice import (
    DOWNLOAD,
    SECONDS_BETWEEN_POLLS,
    require_libreoffice,
    running,
    scratch_folder,
)
from handoutkit.printing.odp_slides import prepared_slides
from handoutkit.printing.rtf_fields import without_fetching_fields
from handoutkit.problems import HandoutError

SECONDS_TO_CONVERT = 120.0


class _Route(NamedTuple):
    reader: str  # LibreOffice's filter. Left to choose one, it opens what is damaged as plain text
    suffix: str
    application: str
    prepare: Callable[[bytes], bytes] = bytes


_ROUTES = {
    ".doc": _Route("MS Word 97", ".docx", "Writer"),
    ".rtf": _Route("Rich Text Format", ".docx", "Writer", without_fetching_fields),
    ".ppt": _Route("MS PowerPoint 97", ".pptx", "Impress"),
    ".odp": _Route("impress8", ".pptx", "Impress", prepared_slides),
}
# An empty document for each application. If it cannot open that, the fault is not in the user's file.
_EMPTY = (
    '<document xmlns="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
    'xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" office:version="1.2" '
    'office:mimetype="application/vnd.oasis.opendocument.{0}"><body><{0}/></body></document>'
)
_TRIALS = {
    "Writer": (".fodt", "OpenDocument Text Flat XML", _EMPTY.format("text")),
    "Impress": (".fodp", "OpenDocument Presentation Flat XML", _EMPTY.format("presentation")),
}


def converted(path: Path, to: str = "") -> bytes:
    """`to` is another suffix than the usual one. Errors leave the caller to add the file's name."""
    suffix = path.suffix.lower()
    route, data = _ROUTES[suffix]._replace(suffix=to or _ROUTES[suffix].suffix), read_as_named(path)
    data = route.prepare(data)
    program = require_libreoffice(f"{suffix} files")
    with scratch_folder(program) as (folder, stop_if_asked):
        (source := folder / f"document{suffix}").write_bytes(data)
        if result := _convert(program, source, route, stop_if_asked):
            return _FINISHES.get(route.suffix, bytes)(result)
        trial_suffix, reader, empty = _TRIALS[route.application]
        (trial := folder / f"trial{trial_suffix}").write_text(empty, encoding="utf-8")
        if _convert(program, trial, route._replace(reader=reader), stop_if_asked):
            raise HandoutError.of("this file is damaged (LibreOffice could not open it)", SAVE_AGAIN)
    raise HandoutError.of(
        f"{suffix} files need LibreOffice {route.application}, which is not installed or does not start",
        f"install all of LibreOffice from {DOWNLOAD}, or ask for the file as {route.suffix}",
    )


def _without_session(odt: bytes) -> bytes:
    """Its settings have a random number, and the same input must give the same bytes."""
    package = Package(BytesIO(odt))
    for setting in package.xml("settings.xml").iter("{*}config-item"):
        if {"Rsid", "RsidRoot"} & set(setting.values()):
            setting.text = "0"
    return package.save()


_FINISHES: dict[str, Callable[[bytes], bytes]] = {".odt": _without_session, ".docx": mended}


def _convert(program: Path, source: Path, route: _Route, stop_if_asked: Callable[[], None]) -> bytes | None:
    arguments = [f"--infilter={route.reader}", "--convert-to", route.suffix[1:], f"./{source.name}"]
    result, deadline = source.with_suffix(route.suffix), time.monotonic() + SECONDS_TO_CONVERT
    with running(program, arguments, source.parent, equation_size=0) as process:
        while time.monotonic() < deadline:
            stop_if_asked()
            with suppress(subprocess.TimeoutExpired):
                failed = process.wait(timeout=SECONDS_BETWEEN_POLLS)
                return None if failed or not result.exists() else result.read_bytes()
    message = f"LibreOffice took over the limit of {SECONDS_TO_CONVERT:g} seconds to open this file"
    raise HandoutError.of(message, f"{SPLIT_IT}, or save it as {route.suffix}")
