"""The kinds of file that become Content, and the reader of each."""

from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from handoutkit.content.nodes import Content

# Each is a function from a path and a code page to Content. Named as text, only those in use are imported.
READERS = {".md": "handoutkit.readers.activity.reader:read_activity"}

PICTURES = (".jpg", ".jpeg", ".png")
# For other people's files. Each is a function from a path and a Progress to Content that is `imported`.
IMPORTERS = {
    ".pdf": "handoutkit.readers.pdf.reader:read_pdf",
    ".pptx": "handoutkit.readers.slides.reader:read_slides",
    **dict.fromkeys(PICTURES, "handoutkit.readers.scans.reader:read_picture"),
}
# What LibreOffice must first make of these.
CONVERTED = {".doc": ".docx", ".rtf": ".docx", ".ppt": ".pptx", ".odp": ".pptx"}


def read_content(path: Path, encoding: str | None) -> "Content":
    """A file of no known kind is tried as an activity, since Notepad likes to add ".txt" to a name."""
    content: Content = resolve_name(READERS.get(path.suffix.lower(), READERS[".md"]))(path, encoding)
    return content


def needs_import(file: Path | str) -> bool:
    """Whether it is of a kind that cannot be changed in place."""
    return Path(file).suffix.lower() in IMPORTERS | CONVERTED
