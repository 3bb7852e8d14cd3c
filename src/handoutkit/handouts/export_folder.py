"""Where an export's files go in its folder."""

from collections import defaultdict
from collections.abc import Iterable

from handoutkit.handouts.orders import Handout, Order
from handoutkit.output import OutputFolder


class ExportFolder:
    """An activity's PNG sheets in one look are a group, so that those no longer needed can be removed."""

    def __init__(self, folder: OutputFolder) -> None:
        self._folder = folder
        self._sheets: dict[str, set[str]] = defaultdict(set)

    def write(self, order: Order, files: Iterable[Handout]) -> None:
        place = "teacher" if order.audience == "teacher" else f"players/{order.variant.name}"
        for name, data in files:
            group = _sheet_group(order) if name.endswith(".png") else ""
            self._folder.write(f"{place}/{name}", data, group)
            self._sheets[group].add(f"{place}/{name}")

    def remove_old_sheets(self, orders: Iterable[Order]) -> None:
        for group in dict.fromkeys(_sheet_group(order) for order in orders if "png" in order.formats):
            self._folder.remove_others(group, self._sheets[group])


def _sheet_group(order: Order) -> str:
    """This name is stored in each folder's record. Changing it would leave old sheets behind."""
    return f"{order.material.name} {order.variant.name} sheets"
