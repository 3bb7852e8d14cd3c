"""The names that start the files made from each input. They differ, and they work."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from os.path import abspath
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from handoutkit.names import Room, as_stored, distinct, in_unicode, portable, shortened
from handoutkit.readers.activity.built_in import built_in_activities
from handoutkit.readers.formats import needs_import

if TYPE_CHECKING:
    from handoutkit.inputs.materials import Material

Named = TypeVar("Named", bound="Material")


def named_apart(
    materials: Sequence[Named], room: Room, cleaned: Callable[[str], str] = in_unicode
) -> list[Named]:
    """Names that clash take their folder's name. A number would change when another file is added.

    A file that is imported gives way to the others, whose names never depend on it.
    """
    as_they_are = [material for material in materials if not needs_import(material.file)]
    imported = _with_kinds([material for material in materials if needs_import(material.file)], materials)
    names = _names(as_they_are, room, cleaned)
    names += _names(as_they_are + imported, room, cleaned)[len(names) :]
    by_file = {m.file: name for m, name in zip(as_they_are + imported, distinct(names), strict=True)}
    return [replace(material, name=by_file[material.file]) for material in materials]


def with_kind(name: str, file: str) -> str:
    return f"{name}-{Path(file).suffix[1:].lower()}"


def _with_kinds(imported: Sequence[Named], materials: Sequence[Named]) -> list[Named]:
    """Beside sums.docx, the name of sums.pptx is "sums-pptx"."""
    count = Counter(map(_place_of, materials))
    return [replace(m, name=with_kind(m.name, m.file)) if count[_place_of(m)] > 1 else m for m in imported]


def _place_of(material: "Material") -> tuple[Path, str]:
    return Path(abspath(material.file)).parent, as_stored(material.name)  # noqa: PTH100


def _names(materials: Sequence["Material"], room: Room, cleaned: Callable[[str], str]) -> list[str]:
    built_in = built_in_activities().values()
    folders = [() if Path(m.file) in built_in else Path(abspath(m.file)).parent.parts[1:] for m in materials]  # noqa: PTH100
    sharing: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for material, folder in zip(materials, folders, strict=True):
        sharing[as_stored(material.name)].add(folder)
    names = []
    for material, folder in zip(materials, folders, strict=True):
        telling = _telling_end(folder, sharing[as_stored(material.name)] - {folder})
        name = "-".join((*map(portable, telling), material.name))
        names.append(name if Path(material.file) in built_in else shortened(cleaned(name), room))
    return names


def _telling_end(folder: tuple[str, ...], others: set[tuple[str, ...]]) -> tuple[str, ...]:
    """The fewest names, from the innermost out, that tell a folder from the others."""
    if not others:
        return ()
    depths = range(1, len(folder))
    depth = next((d for d in depths if all(other[-d:] != folder[-d:] for other in others)), len(folder))
    return folder[len(folder) - depth :]
