"""Where an export's files go in its folder."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from handoutkit.content.audience import part_for
from handoutkit.content.nodes import Content
from handoutkit.handouts.forms import Form
from handoutkit.handouts.orders import Handout, Order, longest_ending
from handoutkit.handouts.origins import earlier_files, edition_of, name_outdated, source_from
from handoutkit.inputs.activities import is_built_in
from handoutkit.marks import Audience
from handoutkit.names import Room, room_in
from handoutkit.output import OutputFolder
from handoutkit.record import Origin
from handoutkit.variant import look


def room_for_names(out: Path, longest_form: str) -> Room:
    ending = longest_ending(replace(look(), name=longest_form), ("png",))
    return room_in(out / "players" / longest_form, ending)


class ExportFolder:
    """An activity's PNG sheets in one look are a group, so that those no longer needed can be removed."""

    def __init__(
        self, folder: OutputFolder, activities: Sequence[Content], forms: Mapping[Order, Form]
    ) -> None:
        self._folder, self._activities, self._forms = folder, activities, forms
        self._sheets: dict[str, set[str]] = defaultdict(set)
        self._origins = {
            (activity.name, audience): Origin(
                "" if is_built_in(activity.file) else source_from(folder.root, activity.file),
                edition_of(part_for(audience, activity)),
            )
            for activity in activities
            for audience in get_args(Audience)
        }

    def write(self, order: Order, files: Iterable[Handout]) -> None:
        place = "teacher" if order.audience == "teacher" else f"players/{self._forms[order].name}"
        origin = self._origins[order.material.name, order.audience]
        for name, data in files:
            group = self._sheet_group(order) if name.endswith(".png") else ""
            self._folder.write(f"{place}/{name}", data, group, origin)
            self._sheets[group].add(f"{place}/{name}")

    def remove_old_sheets(self, orders: Iterable[Order]) -> None:
        for order in (o for o in orders if "png" in o.formats and o.audience == "players"):
            group = self._sheet_group(order)
            self._folder.remove_others(
                group, self._sheets[group], self._origins[order.material.name, "players"]
            )

    def name_outdated(self) -> None:
        """The first release did not record what a file said. That matters only for what a user can change."""
        for activity in self._activities:
            players, teacher = (self._origins[activity.name, audience] for audience in ("players", "teacher"))
            outdated = {
                name: entry
                for name, entry in earlier_files(self._folder, activity.name, players.source).items()
                if entry.origin.edition != (teacher if name.startswith("teacher/") else players).edition
                and name.startswith(("teacher/", "players/"))
                and (entry.origin.source or players.source)
            }
            name_outdated(self._folder, activity.file, outdated)

    def _sheet_group(self, order: Order) -> str:
        """This name is stored in each folder's record. Changing it would leave old sheets behind."""
        return f"{order.material.name} {self._forms[order].name} sheets"
