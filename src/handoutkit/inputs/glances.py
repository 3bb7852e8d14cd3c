"""What a pack must know of every worksheet before it shares any out. Each is opened once for all of it."""

from collections.abc import Iterable
from typing import NamedTuple

from handoutkit.batch import Batch
from handoutkit.inputs.answer_pages import may_have_answers
from handoutkit.inputs.materials import Material
from handoutkit.inputs.teachers_files import Sign, sign_within
from handoutkit.inputs.worksheets import Worksheet


class Glance(NamedTuple):
    sign: Sign  # that it is the teacher's
    is_stamped: bool = False
    may_have_answers: bool = False


def glance_at(materials: Iterable[Material], batch: Batch) -> dict[str, Glance]:
    """By file, for those that are worksheets."""
    worksheets = [material for material in materials if isinstance(material, Worksheet)]
    glances = batch.map(_glance, worksheets, "Reading", lambda _, problem: Glance(Sign(unread=problem)))
    return dict(zip((worksheet.file for worksheet in worksheets), glances, strict=True))


def _glance(worksheet: Worksheet) -> Glance:
    try:
        document = worksheet.open()
    except Exception:  # adapting it will fail in the same way, and say why
        return Glance(Sign())
    return Glance(sign_within(document), document.stamp is not None, may_have_answers(document))
