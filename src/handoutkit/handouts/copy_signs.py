"""What a copy's name, and the record in its folder, say of which file it was made from."""

import filecmp
import re
from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from os.path import realpath
from pathlib import Path

from handoutkit.content.audience import part_for
from handoutkit.handouts.origins import edition_of
from handoutkit.inputs.folders import record_of
from handoutkit.inputs.materials import Material
from handoutkit.inputs.spelling import WORD
from handoutkit.inputs.stamped_looks import look_called
from handoutkit.inputs.worksheets import is_activity
from handoutkit.names import as_stored, folded
from handoutkit.record import digest_of
from handoutkit.variant import Variant


class Sign(Enum):
    RECORDED = auto()  # as made from this original, just as it is now
    NAMED = auto()  # as handoutkit names this original's copy
    EARLIER = auto()  # recorded or named so, but made from a file that said something else
    ALIKE = auto()  # one name holds the other
    NONE = auto()
    ANOTHER = auto()  # named as the copy of another file

    @property
    def points_to_it(self) -> bool:
        return self in (Sign.RECORDED, Sign.NAMED, Sign.EARLIER)


def sign_of(copy: Path, look: Variant, original: Material, given: Collection[Path]) -> Sign | None:
    """None if it is known to be of another file that was given."""
    path, (source, edition) = Path(original.file), _origin_of(copy)
    if source and (recorded := [other for other in given if _is_same_file(source, other)]):
        if path not in recorded:
            return None
        return Sign.RECORDED if edition in ("", _edition_of(original)) else Sign.EARLIER
    if edition and edition == _edition_of(original):
        return Sign.RECORDED
    start, has_look, _ = as_stored(copy.stem).rpartition(as_stored(f"-{look.name}"))
    # A name may have its original's folder and kind too.
    folder, stem, kind = (
        re.escape(as_stored(part)) for part in (path.parent.name, path.stem, path.suffix[1:])
    )
    if re.fullmatch(rf"({folder}-)?{stem}(-{kind})?", start):
        return Sign.EARLIER if edition else Sign.NAMED
    if has_look:
        return Sign.ALIKE if _holds(path.stem, start) else Sign.ANOTHER
    return Sign.ALIKE if _holds(copy.stem, path.stem) else Sign.NONE


def is_named_as_a_copy(copy: Path, original: Path) -> bool:
    """For a file that has no stamp to tell its look."""
    name, start = as_stored(copy.stem), as_stored(f"{original.stem}-")
    return name.startswith(start) and look_called(name.removeprefix(start)) is not None


def _origin_of(copy: Path) -> tuple[Path | None, str]:
    if not (record := record_of(copy)):
        return None, ""
    root, (source, edition) = record[0], record[1].origin
    return root / source if source else None, edition


def _edition_of(material: Material) -> str | None:
    if is_activity(material):
        return edition_of(part_for("players", material))
    return digest_of(Path(material.file))


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        is_twin = one.name == other.name and filecmp.cmp(one, other, shallow=False)
        return is_twin or realpath(one) == realpath(other)
    return False


def _holds(name: str, part: str) -> bool:
    """In whole words. "Plants 2" and "Plants B" are other sheets than "Plants"."""
    words, wanted = (" ".join(WORD.findall(folded(text))) for text in (name, part))
    return bool(wanted and re.search(rf"\b{re.escape(wanted)}\b(?! (\d+|\w)\b)", words))
