"""Which of a pack's files are copies that handoutkit made of others, and that someone may have repaired.

A stamp gives a copy's look but not its original. So a copy is held against what each likely original gives
in that look. Its name and its folder's record tell how much of that it must have.
"""

import filecmp
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from os.path import realpath
from pathlib import Path
from typing import Literal, NamedTuple

from handoutkit.batch import Batch
from handoutkit.content.audience import part_for
from handoutkit.content.nodes import plain_text
from handoutkit.handouts.likeness import Wording, overlap, replaced_facts, sameness, shared_vocabulary
from handoutkit.handouts.making import make
from handoutkit.handouts.orders import Order
from handoutkit.inputs.finding import Found
from handoutkit.inputs.folders import record_of
from handoutkit.inputs.materials import Material
from handoutkit.inputs.stamped_looks import look_called
from handoutkit.inputs.teachers_words import name_says_so
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.marks import Stamp
from handoutkit.names import as_stored
from handoutkit.office.opening import reopen
from handoutkit.output import Report
from handoutkit.paper import MM_PER_POINT, Paper, nearest_paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.record import digest_of
from handoutkit.variant import Variant

Sign = Literal["this", "none", "another"]  # the original that a copy's name or record points to

_LEAST_OVERLAP: dict[Sign, float] = {"this": 0.5, "none": 0.7, "another": 0.95}
_LEAST_SAMENESS: dict[Sign, float] = {"this": 0.2, "none": 0.5, "another": 0.8}
_MOST_REPLACED_FACTS = 0.3
_LEAST_VOCABULARY = 0.5  # that is shared, for an original to be worth a closer look
_MOST_TRIED = 3  # originals for one copy, besides those that its name points to


class Copy(NamedTuple):
    found: Found
    worksheet: Worksheet
    original: Found
    look: Variant
    papers: frozenset[Paper]  # the nearest to its pages
    has_other_words: bool  # than handoutkit gave it
    lacks: list[str]  # words of its original
    is_of_teachers_file: bool


class _Seen(NamedTuple):
    wording: Wording
    stamp: Stamp | None = None
    papers: frozenset[Paper] = frozenset()


class _Trial(NamedTuple):
    copy: Found
    original: Found
    sign: Sign
    order: Order  # for a fresh copy


def pair_copies(
    materials: Mapping[Found, Material],
    teachers_own: Collection[Found],
    language: str,
    report: Report,
    batch: Batch,
) -> list[Copy]:
    """Those whose originals are among the materials. The others stay worksheets like any other."""
    sheets = {f: m for f, m in materials.items() if isinstance(m, Worksheet) and f not in teachers_own}
    if len(materials) == 1 or not any(map(_is_stamped, sheets.values())):
        return []
    read = batch.map(_see, list(materials.values()), "Comparing copies", lambda *_: _Seen(Wording(())))
    seen = dict(zip(materials, read, strict=True))
    looks = {f: look for f in sheets if (stamp := seen[f].stamp) and (look := look_called(stamp.look))}
    trials = [
        _Trial(copy, original, sign, _order(materials[original], look, seen[copy], language))
        for copy, look in looks.items()
        for original, sign in _likely_originals(copy, look, seen)
    ]
    made = batch.map(_afresh, [trial.order for trial in trials], "Comparing copies", lambda *_: Wording(()))
    fresh = dict(zip(trials, made, strict=True))
    copies: dict[Found, Copy] = {}
    # An original's name is shorter than its copy's, so a copy of a copy comes after that.
    for found in sorted(looks, key=lambda found: len(found.path.stem)):
        wording, own = seen[found].wording, [trial for trial in trials if trial.copy == found]
        if not (passed := [trial for trial in own if _is_copy(wording, fresh[trial], trial.sign)]):
            report.warnings += (_not_its_copy(trial) for trial in own if trial.sign == "this")
            continue
        best = max(
            passed,
            key=lambda t: (sameness(wording, fresh[t]), t.sign == "this", t.original not in teachers_own),
        )
        best = next((t for t in passed if t.sign == "this" and best.original not in teachers_own), best)
        original = copies[best.original].original if best.original in copies else best.original
        if original in teachers_own and found.is_named:
            continue  # that is how a user overrules a guess
        has_other_words, lacks = wording != fresh[best], wording.lacks(fresh[best])
        copies[found] = Copy(
            found,
            sheets[found],
            original,
            looks[found],
            seen[found].papers,
            has_other_words,
            lacks,
            original in teachers_own,
        )
        report.warnings += _if_outdated(found, materials[original])
    return [copies[found] for found in materials if found in copies]


def _is_stamped(worksheet: Worksheet) -> bool:
    with suppress(Exception):  # adapting it will say what is wrong
        return worksheet.open(to_change=False).stamp is not None
    return False


def _see(material: Material) -> _Seen:
    if not isinstance(material, Worksheet):
        return _Seen(Wording.of_texts(plain_text([i]) for i in part_for("players", material).inlines()))
    try:
        document = material.open(to_change=False)
        sizes = ((page.format.width, page.format.height) for page in document.pages)
        papers = frozenset(
            nearest_paper(width * MM_PER_POINT, height * MM_PER_POINT) for width, height in sizes
        )
        return _Seen(Wording.of_document(document), document.stamp, papers)
    except Exception:  # adapting it will say what is wrong
        return _Seen(Wording(()))


def _likely_originals(
    copy: Found, look: Variant, seen: Mapping[Found, _Seen]
) -> Iterator[tuple[Found, Sign]]:
    """A file of ours can be an original too, as an edited export is, but only of a copy named for it."""
    signs = {f: sign for f in seen if f != copy and (sign := _sign(copy.path, look, f.path))}
    yield from ((found, sign) for found, sign in signs.items() if sign == "this")
    stamp = seen[copy].stamp
    if name_says_so(copy.path.stem) or (stamp and stamp.audience == "likely-teacher"):
        return  # a key has all the words of its worksheet, and must never take that one's place
    shares = {
        found: shared_vocabulary(seen[copy].wording, seen[found].wording)
        for found, sign in signs.items()
        if sign != "this" and not seen[found].stamp
    }
    likeliest = sorted(shares, key=shares.__getitem__, reverse=True)[:_MOST_TRIED]
    yield from ((found, signs[found]) for found in likeliest if shares[found] >= _LEAST_VOCABULARY)


def _sign(copy: Path, look: Variant, original: Path) -> Sign | None:
    """None if it is known to be of another. A name may have its original's folder and kind too."""
    if (recorded := _recorded_source(copy)) and recorded.exists():
        return "this" if _is_same_file(recorded, original) else None
    start, has_look, _ = as_stored(copy.stem).rpartition(as_stored(f"-{look.name}"))
    folder, stem, kind = (
        re.escape(as_stored(part)) for part in (original.parent.name, original.stem, original.suffix[1:])
    )
    if re.fullmatch(rf"({folder}-)?{stem}(-{kind})?", start):
        return "this"
    return "another" if has_look else "none"


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.name == other.name and filecmp.cmp(one, other, shallow=False)
    return False


def _recorded_source(copy: Path) -> Path | None:
    record = record_of(copy)
    return record[0] / record[1].origin.source if record and record[1].origin.source else None


def _order(original: Material, look: Variant, copy: _Seen, language: str) -> Order:
    paper = min(copy.papers, key=lambda paper: paper.name, default=None)
    return Order(original, look, paper, ("docx",), language=language)


def _afresh(order: Order) -> Wording:
    with suppress(HandoutError):
        for file in make(order).files:
            return Wording.of_document(reopen(file.data, to_change=False))
    return Wording(())


def _is_copy(wording: Wording, fresh: Wording, sign: Sign) -> bool:
    return (
        bool(fresh.words)
        and overlap(wording, fresh) >= _LEAST_OVERLAP[sign]
        and sameness(wording, fresh) >= _LEAST_SAMENESS[sign]
        and replaced_facts(fresh, wording) <= _MOST_REPLACED_FACTS
    )


def _not_its_copy(trial: _Trial) -> Problem:
    message = (
        f"it is named like a copy of {trial.original.path.name}, "
        "but too many of its words or numbers differ, so it counts as another worksheet"
    )
    return Problem(message, "if it is left from an earlier sheet, leave it out", str(trial.copy.path))


def _if_outdated(copy: Found, original: Material) -> Sequence[Problem]:
    """An activity's edition is not its file's digest, so only words that its copy lacks show a change."""
    record, source = record_of(copy.path), _recorded_source(copy.path)
    if not (record and source and realpath(source) == realpath(original.file)):
        return ()
    is_activity = not (isinstance(original, Worksheet) or original.imported)
    if is_activity or record[1].origin.edition in ("", digest_of(source)):
        return ()
    message = f"{source.name} has been changed since this copy was made, and the copy lacks those changes"
    return [Problem(message, "make them in the copy too, or leave the copy out", str(copy.path))]
