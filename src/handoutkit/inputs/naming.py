"""The names that start the files made from each input. They differ, and they work."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from os.path import abspath
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from handoutkit.names import Room, as_stored, distinct, in_unicode, portable, shortened
from handoutkit.readers.activity.built_in import built_in_activities

if TYPE_CHECKING:
    from handoutkit.inputs.materials import Material

Named = TypeVar("Named", bound="Material")


def named_apart(
    materials: Sequence[Named], room: Room, cleaned: Callable[[str], str] = in_unicode
) -> list[Named]:
    """Names that clash take their folder's name. A number would change when another file is added."""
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
    return [replace(m, name=name) for m, name in zip(materials, distinct(names), strict=True)]


def _telling_end(folder: tuple[str, ...], others: set[tuple[str, ...]]) -> tuple[str, ...]:
    """The fewest names, from the innermost out, that tell a folder from the others."""
    if not others:
        return ()
    depths = range(1, len(folder))
    depth = next((d for d in depths if all(other[-d:] != folder[-d:] for other in others)), len(folder))
    return folder[len(folder) - depth :]
