"""Who in a pack gets the same files, and in which folder."""

from dataclasses import dataclass, field
from typing import NamedTuple

from handoutkit.names import distinct, folder_name
from handoutkit.paper import Paper
from handoutkit.readers.classlist.reader import ClassList
from handoutkit.variant import Variant, look


class Member(NamedTuple):
    label: str
    folder: str
    row: int = 0


@dataclass(eq=False)
class PrintSet:
    """Those who get the same files on the same paper."""

    variant: Variant
    paper: Paper
    formats: tuple[str, ...]
    members: list[Member] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


def learners_sets(
    class_list: ClassList, formats: tuple[str, ...], paper: Paper, names: bool
) -> list[PrintSet]:
    learners = class_list.learners
    labels = [learner.name if names else f"Row {learner.row}" for learner in learners]
    sets: dict[object, PrintSet] = {}
    for learner, label, folder in zip(learners, labels, distinct(map(folder_name, labels)), strict=True):
        needs = learner.variant, learner.paper or paper, learner.formats or formats
        sets.setdefault(needs, PrintSet(*needs)).members.append(
            Member(label, f"learners/{folder}", learner.row)
        )
    return list(sets.values())


def teachers_set(formats: tuple[str, ...], paper: Paper) -> PrintSet:
    """In standard print, and always as documents, since PNG sheets hold no notes or keys."""
    documents = tuple(format for format in formats if format != "png") or ("docx",)
    return PrintSet(look(), paper, documents, [Member("The teacher", "teacher")])
