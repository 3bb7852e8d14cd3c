"""Which of a pack's files are copies that handoutkit made of others, and that someone may have repaired.

A stamp gives a copy's look but not its original. So a copy is held against what each likely original gives
in that look. Its name and its folder's record tell how much of that it must have.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoutkit.batch import Batch
from handoutkit.content.audience import part_for
from handoutkit.content.nodes import plain_text
from handoutkit.handouts.copy_signs import Sign, is_named_as_a_copy, sign_of
from handoutkit.handouts.likeness import (
    Wording,
    overlap,
    replaced_facts,
    replaces_a_passage,
    sameness,
    shared_vocabulary,
)
from handoutkit.handouts.making import make
from handoutkit.handouts.orders import Order
from handoutkit.inputs.finding import Found
from handoutkit.inputs.materials import Material
from handoutkit.inputs.stamped_looks import look_called
from handoutkit.inputs.teachers_words import name_says_so
from handoutkit.inputs.worksheets import Worksheet, is_activity
from handoutkit.marks import Stamp
from handoutkit.office.opening import reopen
from handoutkit.output import Report
from handoutkit.paper import MM_PER_POINT, Paper, nearest_paper
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import Variant

# The least overlap and sameness with which a copy counts as much like its original.
_LEAST_LIKENESS = {Sign.ALIKE: (0.7, 0.5), Sign.NONE: (0.7, 0.5), Sign.ANOTHER: (0.95, 0.8)}
_LEAST_IF_POINTED_TO = (0.5, 0.2)
_LEAST_IF_REWORDED = 0.2  # of the vocabulary; with less, only the name is the same
_MOST_REPLACED_FACTS = 0.3
_LEAST_VOCABULARY = 0.5  # that is shared, for an original to be worth a closer look
_MOST_TRIED = 3  # originals for one copy, besides those that its name points to
_FOR_ALL = "every learner gets it as a sheet of its own"


class Copy(NamedTuple):
    found: Found
    worksheet: Worksheet
    original: Found
    look: Variant
    papers: frozenset[Paper]  # the nearest to its pages
    has_other_words: bool  # than handoutkit gave it
    lacks: list[str]  # words of its original
    is_of_teachers_file: bool
    is_reworded: bool  # so much that only its name or record ties it to its original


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
    stamped: Collection[str],
    language: str,
    report: Report,
    batch: Batch,
) -> list[Copy]:
    """Those whose originals are among the materials. The others stay worksheets like any other.

    `stamped` are the files that handoutkit wrote.
    """
    sheets = {f: m for f, m in materials.items() if isinstance(m, Worksheet) and f not in teachers_own}
    report.warnings += _imported_copies({f: m for f, m in materials.items() if f not in teachers_own})
    if len(materials) == 1 or not any(sheet.file in stamped for sheet in sheets.values()):
        return []
    read = batch.map(_see, list(materials.values()), "Comparing copies", lambda *_: _Seen(Wording(())))
    seen = dict(zip(materials, read, strict=True))
    looks = {f: look for f in sheets if (stamp := seen[f].stamp) and (look := look_called(stamp.look))}
    trials = [
        _Trial(copy, original, sign, _order(materials[original], look, seen[copy], language))
        for copy, look in looks.items()
        for original, sign in _likely_originals(copy, look, seen, materials)
    ]
    made = batch.map(_afresh, [trial.order for trial in trials], "Comparing copies", lambda *_: Wording(()))
    fresh = dict(zip(trials, made, strict=True))
    copies: dict[Found, Copy] = {}
    # An original's name is shorter than its copy's, so a copy of a copy comes after that.
    for found in sorted(looks, key=lambda found: len(found.path.stem)):
        wording, own = seen[found].wording, [trial for trial in trials if trial.copy == found]
        passed = [trial for trial in own if _is_copy(wording, fresh[trial], trial.sign)]
        if len(likeliest := _likeliest(passed, wording, fresh, teachers_own)) != 1:
            near = likeliest or [trial for trial in own if _is_near(wording, fresh[trial], trial.sign)]
            report.warnings += _not_paired(found, seen[found].stamp, looks[found], near, bool(likeliest))
            continue
        (best,) = likeliest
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
            not _is_much_alike(wording, fresh[best], best.sign),
        )
        report.warnings += [_outdated(best)] * (best.sign is Sign.EARLIER)
    return [copies[found] for found in materials if found in copies]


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
    copy: Found, look: Variant, seen: Mapping[Found, _Seen], materials: Mapping[Found, Material]
) -> Iterator[tuple[Found, Sign]]:
    """A file of ours can be an original too, as an edited export is, but only of a copy named for it."""
    others = {Path(material.file): found for found, material in materials.items() if found != copy}
    signs = {f: sign for f in others.values() if (sign := sign_of(copy.path, look, materials[f], others))}
    if _seems_a_key(copy, seen[copy].stamp):  # it has all its worksheet's words, and must not take its place
        yield from (
            (found, sign)
            for found, sign in signs.items()
            if sign is Sign.RECORDED or (sign.points_to_it and name_says_so(found.path.stem))
        )
        return
    yield from ((found, sign) for found, sign in signs.items() if sign.points_to_it)
    shares = {
        found: shared_vocabulary(seen[copy].wording, seen[found].wording)
        for found, sign in signs.items()
        if not (sign.points_to_it or seen[found].stamp)
    }
    likeliest = sorted(shares, key=lambda f: (signs[f] is Sign.ALIKE, shares[f]), reverse=True)[:_MOST_TRIED]
    yield from ((f, signs[f]) for f in likeliest if signs[f] is Sign.ALIKE or shares[f] >= _LEAST_VOCABULARY)


def _seems_a_key(copy: Found, stamp: Stamp | None) -> bool:
    return name_says_so(copy.path.stem) or bool(stamp and stamp.audience == "likely-teacher")


def _order(original: Material, look: Variant, copy: _Seen, language: str) -> Order:
    paper = min(copy.papers, key=lambda paper: paper.name, default=None)
    return Order(original, look, paper, ("docx",), language=language)


def _afresh(order: Order) -> Wording:
    with suppress(HandoutError):
        for file in make(order).files:
            return Wording.of_document(reopen(file.data, to_change=False))
    return Wording(())


def _is_copy(wording: Wording, fresh: Wording, sign: Sign) -> bool:
    """A helper may put a whole sheet in simpler words. Then its name or record must tell whose copy it is."""
    if not fresh.words or sign is Sign.RECORDED:
        return bool(fresh.words)
    if replaced_facts(fresh, wording) > _MOST_REPLACED_FACTS:
        return False
    if sign is Sign.NAMED:
        return shared_vocabulary(wording, fresh) >= _LEAST_IF_REWORDED
    may_be_a_sister = sign in (Sign.NONE, Sign.ANOTHER) and replaces_a_passage(wording, fresh)
    return _is_much_alike(wording, fresh, sign) and not may_be_a_sister


def _is_much_alike(wording: Wording, fresh: Wording, sign: Sign) -> bool:
    least_overlap, least_sameness = _LEAST_LIKENESS.get(sign, _LEAST_IF_POINTED_TO)
    return overlap(wording, fresh) >= least_overlap and sameness(wording, fresh) >= least_sameness


def _is_near(wording: Wording, fresh: Wording, sign: Sign) -> bool:
    """Whether someone may have meant it for a copy."""
    if sign is Sign.NONE:
        return _is_much_alike(wording, fresh, Sign.NAMED)
    return sign is not Sign.ANOTHER


def _likeliest(
    passed: Sequence[_Trial],
    wording: Wording,
    fresh: Mapping[_Trial, Wording],
    teachers_own: Collection[Found],
) -> list[_Trial]:
    """Several, if nothing tells them apart."""
    ranks = {
        t: (sameness(wording, fresh[t]), t.sign.points_to_it, t.original not in teachers_own, -t.sign.value)
        for t in passed
    }
    best = [trial for trial in passed if ranks[trial] == max(ranks.values())]
    if best and best[0].original in teachers_own:
        return best[:1]
    pointed_to = sorted((t for t in passed if t.sign.points_to_it), key=ranks.__getitem__)
    return pointed_to[-1:] or best


def _not_paired(
    copy: Found, stamp: Stamp | None, look: Variant, near: Sequence[_Trial], is_a_tie: bool
) -> Iterator[Problem]:
    file, ending = str(copy.path), f"-{look.name}{copy.path.suffix}"
    if named := next((trial for trial in near if trial.sign.points_to_it), None):
        message = (
            f"it is named like a copy of {named.original.path.name}, "
            "but too many of its words or numbers differ, so it counts as another worksheet"
        )
        yield Problem(message, "if it is left from an earlier sheet, leave it out", file)
    elif near:
        original = near[0].original.path
        names = " or ".join(trial.original.path.name for trial in near)
        doubt = "nothing tells which" if is_a_tie else "its words differ too much to be sure"
        message = f"it may be a copy of {names}, but {doubt}, so {_FOR_ALL}"
        yield Problem(message, f"if it is a copy of {original.name}, call it {original.stem}{ending}", file)
    elif (
        stamp
        and stamp.kind == "adapted"
        and look.name not in copy.path.stem
        and not _seems_a_key(copy, stamp)
    ):
        message = f"it is an adapted copy, but its original was not found, so {_FOR_ALL}"
        yield Problem(message, f"to use it in place of a sheet, give it that one's name and {ending}", file)


def _imported_copies(materials: Mapping[Found, Material]) -> Iterator[Problem]:
    """A PDF has no stamp, and is set afresh for each learner."""
    for found in (f for f, m in materials.items() if not (isinstance(m, Worksheet) or is_activity(m))):
        for original in (f.path for f in materials if is_named_as_a_copy(found.path, f.path)):
            message = f"it is named like a copy of {original.name}, but is no DOCX or ODT, so {_FOR_ALL}"
            advice = f"leave it out, and give the {found.path.stem}.docx or .odt that it was saved from"
            yield Problem(message, advice, str(found.path))


def _outdated(trial: _Trial) -> Problem:
    name = trial.original.path.name
    message = f"{name} has been changed since this copy was made, and the copy lacks those changes"
    return Problem(message, "make them in the copy too, or leave the copy out", str(trial.copy.path))
