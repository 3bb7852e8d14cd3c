"""Copies leave their original's folder behind, so their stamp says if that was the teacher's."""

from handoutkit.handouts.orders import Made
from handoutkit.inputs.teachers_words import name_says_so
from handoutkit.office.opening import SUFFIXES, reopen


def stamp_as_likely_key(made: Made) -> None:
    """A name that says so needs no stamp, and can be changed by a user who disagrees."""
    made.files = [
        file._replace(data=_stamped(file.data))
        if file.name.endswith(SUFFIXES) and not name_says_so(file.name.rpartition(".")[0])
        else file
        for file in made.files
    ]


def _stamped(data: bytes) -> bytes:
    document = reopen(data, to_change=True)
    if not document.stamp or document.stamp.audience == "teacher":
        return data
    document.put_stamp(document.stamp._replace(audience="likely-teacher"))
    return document.save()
