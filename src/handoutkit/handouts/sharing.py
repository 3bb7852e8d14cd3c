"""Who in a pack gets which materials, and under which names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from handoutkit.content.nodes import Content
from handoutkit.handouts.orders import Order, has_teachers_part, longest_ending
from handoutkit.handouts.print_sets import PrintSet
from handoutkit.handouts.repairs import Repairs
from handoutkit.inputs.activities import is_built_in
from handoutkit.inputs.answer_pages import AnswersOnPaper
from handoutkit.inputs.finding import Found
from handoutkit.inputs.learner_names import LearnerNames
from handoutkit.inputs.materials import Material
from handoutkit.inputs.naming import named_apart
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.marks import Audience
from handoutkit.names import Room, distinct, portable
from handoutkit.problems import LONGEST_WINDOWS_PATH, Problem, listed
from handoutkit.readers.formats import needs_import

_UNPACKED_INTO = 100  # characters allowed for the folder in which someone unpacks the zip


def share_out(
    sets: Sequence[PrintSet],
    materials: Mapping[Found, Material],
    teachers_own: set[Found],
    repairs: Repairs,
    answers: Mapping[str, AnswersOnPaper],
    language: str,
    names: LearnerNames | None,
) -> dict[Order, PrintSet]:
    """Each order, with the set that its files join. `names` are to be kept out of them."""
    *learners, teacher = sets
    originals = {found: m for found, m in materials.items() if not repairs.is_copy(m.file)}
    shared, kept_back = _named(originals, teachers_own, _room_in_zip(sets), names)
    wanted: list[tuple[PrintSet, Material, Audience]] = [
        *((print_set, material, "players") for print_set in learners for material in shared),
        *((teacher, material, "teacher") for material in shared if has_teachers_part(material)),
        *((teacher, activity, "players") for activity in kept_back if isinstance(activity, Content)),
        *((teacher, m, "teacher") for m in kept_back if isinstance(m, Worksheet) or has_teachers_part(m)),
    ]
    orders: dict[Order, PrintSet] = {}
    for to, material, audience in wanted:
        order = Order(material, to.variant, to.paper, to.formats, audience, language, braille=to.braille)
        for each in [order] if to is teacher else repairs.in_place_of(order, to):
            file = each.material.file
            own = replace(each, names_to_hide=None if is_built_in(file) else names)
            if to is not teacher:
                own = replace(
                    own, answers=answers.get(file), bound_on=to.paper_colour * ("pdf" in own.formats)
                )
            orders[own] = to
    return orders


def left_without(sets: Sequence[PrintSet], out: Path) -> list[Problem]:
    """An error if any learner gets nothing. They are known by their rows, since names may be hidden."""
    *learners, _ = sets
    rows = sorted(member.row for print_set in learners if not print_set.files for member in print_set.members)
    if not rows:
        return []
    if any(print_set.files for print_set in learners):
        who = (
            f"the learner in row {rows[0]}"
            if len(rows) == 1
            else f"rows {listed([*map(str, rows)], len(rows))}"
        )
        message, advice = f"there is nothing for {who} of the class list", "check their formats"
    else:
        message = "there is nothing for any learner, only files for the teacher"
        advice = "add the learners' files, or give by its own name any that was wrongly kept back"
    return [Problem(message, advice, str(out))]


def _named(
    materials: Mapping[Found, Material], teachers_own: set[Found], room: Room, names: LearnerNames | None
) -> tuple[list[Material], list[Material]]:
    """The learners' and the teacher's. Where one of each clash, only the teacher's gives way."""

    def cleaned(name: str) -> str:
        return portable(names.hide(name) if names else name)

    for_all = [material for found, material in materials.items() if found not in teachers_own]
    others = [material for found, material in materials.items() if found in teachers_own]
    if names:
        from handoutkit.handouts.no_names import retitled

        for_all, others = ([retitled(m, names) for m in group] for group in (for_all, others))
    shared = named_apart(for_all, room, cleaned)
    kept_back = named_apart(for_all + others, room, cleaned)[len(shared) :]
    rivals = [material for material in shared if not needs_import(material.file)]
    free = distinct(material.name for material in rivals + kept_back)[len(rivals) :]
    return shared, [replace(material, name=name) for material, name in zip(kept_back, free, strict=True)]


def _room_in_zip(sets: Sequence[PrintSet]) -> Room:
    """Windows cannot unpack a long path, wherever the pack was made."""
    rooms = [
        Room.before(
            longest_ending(s.variant, s.formats),
            LONGEST_WINDOWS_PATH - _UNPACKED_INTO - max(len(f"{member.folder}/") for member in s.members),
        )
        for s in sets
    ]
    return Room(min(room.characters for room in rooms), min(room.size for room in rooms))
