"""Looking inside the files that handoutkit writes."""

import re
import zipfile
from pathlib import Path

from lxml import etree

from support.builders import PROSE, Docx

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "samples"


def part(path, name):
    with zipfile.ZipFile(path) as package:
        return etree.fromstring(package.read(name))


def body(path):
    return part(path, "content.xml" if Path(path).suffix == ".odt" else "word/document.xml")


def stored(element, name):
    """An attribute, whatever its namespace."""
    return next((text for key, text in element.attrib.items() if key.rpartition("}")[2] == name), None)


def everything_in(path):
    """All that a file holds in any part, markup and metadata included."""
    if not zipfile.is_zipfile(path):
        return Path(path).read_bytes().decode("latin-1")
    with zipfile.ZipFile(path) as package:
        parts = (package.read(name) for name in package.namelist() if name.endswith((".xml", ".rels")))
        return "\n".join(data.decode() for data in parts)


def alt_texts(path):
    root = body(path)
    if Path(path).suffix == ".odt":
        return [frame.findtext("{*}desc") for frame in root.iter("{*}frame")]
    return [about.get("descr") for about in root.iter("{*}docPr")]


def custom_properties(path):
    with zipfile.ZipFile(path) as package:
        names = {"meta.xml", "docProps/custom.xml"}.intersection(package.namelist())
    found = [entry for name in names for entry in part(path, name).iter("{*}user-defined", "{*}property")]
    properties = {stored(entry, "name"): "".join(entry.itertext()) for entry in found}
    assert len(properties) == len(found), "a property is there twice"
    return properties


def documents_in(folder):
    return sorted(path for path in Path(folder).rglob("*") if path.suffix in (".docx", ".odt"))


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def rewrite(path, name, pattern, replacement):
    """Edit one part of a file in place, as a helper's program would."""
    with zipfile.ZipFile(path) as package:
        parts = {entry: package.read(entry) for entry in package.infolist()}
    with zipfile.ZipFile(path, "w") as package:
        for entry, data in parts.items():
            if entry.filename == name:
                text, changes = re.subn(pattern, replacement, data.decode(), count=1)
                assert changes, f"{pattern} is not in {name}"
                data = text.encode()
            package.writestr(entry, data)


def with_parts(path, parts):
    """Add parts, which are names with their sizes in MB."""
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, megabytes in parts:
            with package.open(name, "w") as part:
                for _ in range(megabytes):
                    part.write(bytes(2**20))


def sheets(*names, text=PROSE):
    """Plain DOCX worksheets at these paths, which have no suffix."""
    doc = Docx()
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
    return [doc.save(Path(name).parent, doc.p(text), name=Path(name).name) for name in names]
